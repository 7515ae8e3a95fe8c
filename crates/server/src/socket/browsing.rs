//! A socket that looks at the open rooms.

use std::convert::Infallible;
use std::time::Duration;

use pentacade_net::Refusal;
use pentacade_net::protocol::{ClientMessage, Listing, ServerMessage};
use tokio::time::{MissedTickBehavior, interval};

use super::Parting;
use super::reader::{Heard, Reader};
use super::visit::Visit;
use crate::players::Player;
use crate::rooms::Listings;

const REFRESH: Duration = Duration::from_millis(500);
const MOST_LISTED: usize = 50;

impl Visit {
    pub(super) async fn browse(
        &self,
        mut player: Player,
        reader: &mut Reader,
    ) -> Result<Infallible, Parting> {
        let (mut listings, mut closing) = (self.hub.rooms.listings(), self.hub.closing());
        let mut refresh = interval(REFRESH);
        refresh.set_missed_tick_behavior(MissedTickBehavior::Delay);
        listings.mark_changed();
        loop {
            tokio::select! {
                biased;
                () = async { _ = closing.wait_for(Option::is_some).await } => {
                    return Err(Refusal::Closing.into());
                }
                _ = refresh.tick() => if listings.has_changed().unwrap_or_default() {
                    let rooms = most_inviting(&listings.borrow_and_update());
                    self.outbox.post(&ServerMessage::Rooms(rooms));
                },
                heard = reader.next() => if let Heard::Message(message) = heard? {
                    self.answer(&mut player, message).await;
                },
            }
        }
    }

    async fn answer(&self, player: &mut Player, message: ClientMessage) {
        match message {
            ClientMessage::Ping { sent, .. } => {
                self.outbox.post(&ServerMessage::Pong { sent, now: self.hub.now().into() });
            }
            ClientMessage::Rename(typed) => {
                match self.hub.players.rename(player, typed.as_deref()).await {
                    Ok(renamed) => {
                        *player = renamed;
                        self.welcome(player, None);
                    }
                    Err(refusal) => self.outbox.post(&ServerMessage::Refused(refusal)),
                }
            }
            _ => self.outbox.end(Refusal::OutOfTurn),
        }
    }
}

/// Those that can be played in soonest, and of them the fullest.
fn most_inviting(listings: &Listings) -> Vec<Listing> {
    let mut rooms: Vec<_> = listings.values().collect();
    rooms.sort_by_key(|room| (room.players >= room.most, room.is_playing, u8::MAX - room.players));
    rooms.into_iter().take(MOST_LISTED).cloned().collect()
}
