//! What a client does when the server speaks.

use std::time::Duration;

use super::{Client, Failure, LinkState, News, OnlineMatch};
use crate::protocol::{Afterwards, ServerMessage};
use crate::{LiveMatch, Wish};

impl Client {
    pub(super) fn hear(&mut self, bytes: &[u8], now: Duration) -> Result<(), Failure> {
        match ServerMessage::decode(bytes).map_err(|_| Failure::Garbled)? {
            ServerMessage::Refused(refusal) => match refusal.afterwards() {
                Afterwards::CarryOn if self.state == LinkState::Connected => {
                    self.news.push(News::Refused(refusal));
                }
                Afterwards::Reconnect if self.state != LinkState::Connecting => {
                    self.line.hang_up();
                    self.note_lost();
                }
                _ => return Err(Failure::Refused(refusal)),
            },
            ServerMessage::Log(bytes) => {
                let game = self.game.as_mut().ok_or(Failure::Garbled)?;
                game.read(&bytes).map_err(|_| Failure::Garbled)?;
            }
            ServerMessage::Pong { sent, now: server } => {
                self.clock.sample(sent.into(), server.into(), now);
            }
            ServerMessage::Welcome(welcome) => {
                self.identity.token = welcome.token.or(self.identity.token);
                self.news.extend(welcome.token.map(News::Token));
                self.welcome = Some(welcome);
            }
            ServerMessage::Rooms(rooms) => {
                self.rooms = rooms;
                self.note_connected();
            }
            ServerMessage::Entered(member) => self.own = Some(member),
            ServerMessage::Rules(rules) => {
                rules.game_in(&self.catalog).map_err(Failure::Unplayable)?;
                if self.rules.replace(rules.clone()) != Some(rules) {
                    self.news.push(News::Rules);
                }
            }
            ServerMessage::Room(room) => {
                let own = self.own.and_then(|own| room.member(own)).ok_or(Failure::Garbled)?;
                self.wish = Wish::Join { code: room.code, role: own.role, back: None };
                // Its seat was given up, and the match ended without it.
                let is_lost = |game: &mut OnlineMatch| {
                    !game.own().is_empty() && own.entrant.is_none() && !game.is_all_read()
                };
                self.game.take_if(is_lost);
                if self.room.is_none() {
                    self.news.push(News::Entered(room.code));
                }
                self.room = Some(room);
                self.note_connected();
            }
            ServerMessage::Pings(pings) => self.pings = pings,
            ServerMessage::Emote(member, emote) => self.news.push(News::Emote(member, emote)),
            ServerMessage::Match { number, terms, begins, own, limits } => {
                let seat = own.map(|own| (own, &self.identity.sitter, limits));
                let game = OnlineMatch::new(&self.catalog, number, &terms, begins.into(), seat);
                let earlier = self.game.replace(game.map_err(Failure::Unplayable)?);
                let is_rebuilt = earlier.is_some_and(|earlier| {
                    earlier.number() == number && earlier.own() == own.as_slice()
                });
                self.news.push(News::Began { is_rebuilt });
            }
            ServerMessage::Resumed { log_bytes, heard } => {
                self.game.iter_mut().for_each(|game| game.note_resumed(log_bytes, heard));
            }
            ServerMessage::Answer(answer) => self.news.push(News::Answer(answer)),
        }
        Ok(())
    }

    fn note_connected(&mut self) {
        self.line.note_working();
        if std::mem::replace(&mut self.state, LinkState::Connected) == LinkState::Reconnecting {
            self.news.push(News::Reconnected);
        }
        std::mem::take(&mut self.unasked).into_iter().for_each(|ask| self.ask(ask));
    }
}
