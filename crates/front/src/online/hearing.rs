//! Once a frame, lets the client talk, and acts on what it heard.

use std::time::Duration;

use pentacade_net::protocol::{Answer, Ask, Unranked};
use pentacade_net::{Failure, LinkState, News, Refusal, Wish};

use super::ProfileStep;
use crate::{Front, Notice};

const EMOTE_SHOWN: Duration = Duration::from_secs(3);

impl Front {
    pub(crate) fn advance_online(&mut self) {
        let Some(client) = &mut self.matches.client else { return };
        for news in client.advance(self.uptime) {
            self.hear(news);
        }
        self.note_changes();
        self.advance_search();
        let state = self.matches.client.as_ref().map(|client| client.state().clone());
        if let Some(LinkState::Failed(failure)) = state {
            self.give_up(failure);
        } else if self.visit.as_ref().is_some_and(|visit| visit.note_due <= self.uptime) {
            self.note_room();
        }
    }

    fn hear(&mut self, news: News) {
        match news {
            News::Token(token) => self.keep_token(token),
            News::Began { is_rebuilt } => self.show_online_match(is_rebuilt),
            News::Emote(member, emote) => {
                self.visit.iter_mut().for_each(|it| it.emotes.push((member, emote, self.uptime)));
            }
            News::Refused(refusal) => {
                self.note_refusal(&refusal);
                self.notices.push(refusal.into());
            }
            News::Answer(answer) => {
                let taken = self.take_answer(answer);
                self.notices.extend(taken.err());
            }
            News::Rules => self.follow_rules(),
            News::Entered(_) => self.note_entered(),
            News::Reconnecting => {
                self.unrank(Unranked::Cut);
                self.ask_again();
            }
            News::Reconnected => {
                self.renew_search();
                self.refresh_board();
            }
            News::Ended => {}
        }
        self.revision += 1;
    }

    fn take_answer(&mut self, answer: Answer) -> Result<(), Notice> {
        match answer {
            Answer::Board(page) => self.note_board(page),
            Answer::Replay { run, offset, part, is_last } => {
                self.note_replay_part((run, offset), &part, is_last)?
            }
            Answer::Dealt(deal) => self.note_deal(&deal)?,
            Answer::Ruled(seed, ruling) => self.hear_ruling(seed, ruling),
            Answer::Paired(code) => self.note_paired(code)?,
            Answer::Rated(rating, change) => self.notices.push(Notice::Rated { rating, change }),
            Answer::Profile(profile) => {
                self.visit.iter_mut().for_each(|visit| visit.profile = Some(profile.clone()))
            }
            Answer::MoveCode(code) => self.take_step(Some(ProfileStep::Moving(code))),
            Answer::Claimed => {
                self.notices.push(Notice::PlayerMoved);
                self.ask(Ask::Profile);
            }
            Answer::Export(json) => self.note_export(&json)?,
            Answer::Deleted => self.note_deleted(),
        }
        Ok(())
    }

    fn note_changes(&mut self) {
        let Some((visit, client)) = self.visit.as_mut().zip(self.matches.client.as_ref()) else {
            return;
        };
        let emotes = visit.emotes.len();
        visit.emotes.retain(|emote| self.uptime - emote.2 < EMOTE_SHOWN);
        self.revision += u64::from(visit.emotes.len() != emotes);
        if client.welcome().is_some() && client.welcome() != visit.welcome.as_ref() {
            visit.welcome = client.welcome().cloned();
            self.revision += 1;
        }
        let (state, room, rooms) = &visit.shown;
        if (state.as_ref(), room.as_ref(), &rooms[..])
            == (Some(client.state()), client.room(), client.rooms())
        {
            return;
        }
        let is_connected = *client.state() == LinkState::Connected;
        let has_connected = is_connected && state.as_ref() != Some(client.state());
        let is_replanned = room.as_ref().map(|it| &it.plan) != client.room().map(|it| &it.plan);
        let closes =
            |room: Option<&pentacade_net::RoomView>| room.is_some_and(|it| it.closes.is_some());
        if closes(client.room()) && !closes(room.as_ref()) {
            self.notices.push(Notice::ServerClosing);
        }
        visit.shown =
            (Some(client.state().clone()), client.room().cloned(), client.rooms().to_vec());
        visit.is_guessing &= !is_connected;
        self.revision += 1;
        if is_replanned {
            self.list_pickers();
        }
        if has_connected {
            self.keep_address();
            self.ask(Ask::Profile);
        }
    }

    fn give_up(&mut self, failure: Failure) {
        self.hang_up();
        self.revision += 1;
        let Some(visit) = &mut self.visit else { return };
        (visit.search, visit.step) = (None, None);
        if visit.is_guessing {
            return (visit.address, visit.is_guessing) = (None, false);
        }
        let was_for_a_room = std::mem::take(&mut visit.is_for_a_room);
        let is_there = matches!(&failure, Failure::Refused(refusal)
            if !matches!(refusal, Refusal::Version { .. } | Refusal::Closing));
        if was_for_a_room {
            self.notices.push(failure.clone().into());
            self.forget_room();
        }
        if !(was_for_a_room && is_there && self.call(Wish::Browse).is_ok()) {
            self.visit.iter_mut().for_each(|visit| visit.failure = Some(failure.clone()));
        }
    }
}
