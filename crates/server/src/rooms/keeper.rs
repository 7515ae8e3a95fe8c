//! The task that gives one room its messages and the time, and sends its mail.

use std::collections::HashMap;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use pentacade_net::protocol::{ClientMessage, Listing, ServerMessage};
use pentacade_net::{ConnectionId, Request, Room, RoomCode};
use tokio::sync::mpsc::Receiver;
use tokio::task::block_in_place;
use tokio::time::{Instant, sleep};

use super::rated::Rated;
use super::{Arrival, Event};
use crate::hub::Hub;
use crate::metrics::Counted;
use crate::outbox::Outbox;
use crate::peers::Claim;

/// A room sends its members away only as it is advanced, and the server is waiting for that.
const CLOSING_PACE: Duration = Duration::from_millis(25);

/// Why there is a room.
pub(super) enum Occasion {
    /// Its host made it, and it counts against their address.
    Made {
        _held: Claim,
    },
    Paired(Rated),
}

pub(super) struct Keeper {
    hub: Arc<Hub>,
    code: RoomCode,
    room: Room,
    outboxes: HashMap<ConnectionId, Arc<Outbox>>,
    listing: Option<Listing>,
    playing: Option<Counted>,
    occasion: Occasion,
    _held: Counted,
}

impl Keeper {
    pub(super) fn new(hub: Arc<Hub>, code: RoomCode, room: Room, occasion: Occasion) -> Self {
        let _held = Counted::among(&hub.metrics.rooms);
        Self {
            hub,
            code,
            room,
            outboxes: HashMap::new(),
            listing: None,
            playing: None,
            occasion,
            _held,
        }
    }

    pub(super) async fn run(mut self, mut events: Receiver<(ConnectionId, Event)>) {
        let mut closing = self.hub.closing();
        let mut due = pin!(sleep(self.room.pace()));
        let mut slowest = Duration::MAX;
        if let Ok((connection, host)) = events.try_recv() {
            self.take(connection, host);
            self.send_mail();
        }
        while !self.room.is_empty() {
            tokio::select! {
                Some((connection, event)) = events.recv() => self.take(connection, event),
                () = &mut due => {
                    self.room.advance(self.hub.now());
                    self.publish();
                    due.as_mut().reset(Instant::now() + self.room.pace().min(slowest));
                }
                Ok(()) = closing.changed() => if let Some(deadline) = *closing.borrow() {
                    self.room.close_by(deadline);
                    slowest = CLOSING_PACE;
                },
            }
            self.send_mail();
            // A message can start a match, which quickens the pace.
            let next = Instant::now() + self.room.pace().min(slowest);
            if next < due.deadline() {
                due.as_mut().reset(next);
            }
        }
    }

    fn take(&mut self, connection: ConnectionId, event: Event) {
        let now = self.hub.now();
        match event {
            Event::Arrived(arrival) => {
                let Arrival { guest, role, back, outbox, if_stranger } = *arrival;
                match if_stranger.filter(|_| !self.room.has_seat_for(guest.player)) {
                    Some(refusal) => outbox.end(refusal),
                    None => {
                        if let Occasion::Paired(rated) = &mut self.occasion {
                            rated.note_arrival(guest.player, &outbox);
                        }
                        self.outboxes.insert(connection, outbox);
                        self.room.enter(connection, guest, role, back, now);
                    }
                }
            }
            Event::Said(message, read) => {
                if is_tried_out(&message) {
                    // Other rooms move to another thread meanwhile.
                    block_in_place(|| self.room.hear(connection, message, now));
                } else {
                    self.room.hear(connection, message, now);
                }
                self.hub.metrics.relay.observe(read.elapsed().as_secs_f64());
            }
            Event::Alive => self.room.note_alive(connection, now),
            Event::Gone => {
                self.outboxes.remove(&connection);
                self.room.hang_up(connection, now);
            }
        }
    }

    fn send_mail(&mut self) {
        for (connection, message) in self.room.take_mail() {
            // First, so that whoever has heard of a change can look it up.
            if let ServerMessage::Room(room) = &message {
                self.hub.rooms.show(room);
            }
            self.outboxes.get(&connection).inspect(|outbox| outbox.post(&message));
        }
        if self.room.is_playing() != self.playing.is_some() {
            self.note_start_or_end();
        }
    }

    fn note_start_or_end(&mut self) {
        let Some(table) = self.room.table() else { return };
        let (game, kind, players) = (table.game().name(), table.kind(), table.entrants().len());
        match &mut self.occasion {
            Occasion::Paired(rated) if self.playing.is_some() => {
                rated.note_end(&self.hub, &self.room)
            }
            Occasion::Paired(rated) => rated.note_start(&self.room),
            Occasion::Made { .. } => {}
        }
        if self.playing.take().is_some() {
            self.hub.metrics.matches_ended.inc();
            tracing::info!(game, ?kind, players, end = ?table.end(), "a match ended");
        } else {
            self.playing = Some(Counted::among(&self.hub.metrics.matches));
            tracing::info!(game, ?kind, players, "a match started");
        }
    }

    fn publish(&mut self) {
        let listing = self.room.listing();
        if listing != self.listing {
            self.hub.rooms.list(self.code, listing.clone());
            self.listing = listing;
        }
    }
}

/// Custom rules are tried out as they are planned, which can take tens of milliseconds.
fn is_tried_out(message: &ClientMessage) -> bool {
    matches!(message, ClientMessage::Request(Request::Plan(plan)) if plan.is_custom)
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.hub.rooms.remove(self.code);
    }
}
