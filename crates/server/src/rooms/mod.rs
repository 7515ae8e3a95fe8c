//! The open rooms, and the way in to each.

mod keeper;

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex};

use pentacade_core::Seed;
use pentacade_net::protocol::{Back, ClientMessage, Listing};
use pentacade_net::{ConnectionId, Guest, Refusal, Role, Room, RoomCode};
use tokio::sync::{mpsc, watch};
use tokio::time::Instant;

use self::keeper::Keeper;
use crate::hub::{Hub, lock};
use crate::outbox::Outbox;
use crate::peers::Claim;

/// Past this many, a room's sockets wait to be read.
const WAITING_EVENTS: usize = 64;

/// What a room hears from a socket.
pub(crate) enum Event {
    Arrived(Box<Arrival>),
    Said(ClientMessage, Instant),
    Alive,
    Gone,
}

pub(crate) struct Arrival {
    pub(crate) guest: Guest,
    pub(crate) role: Role,
    pub(crate) back: Option<Back>,
    pub(crate) outbox: Arc<Outbox>,
    /// What they are told unless they have a seat there already.
    pub(crate) if_stranger: Option<Refusal>,
}

pub(crate) type Door = mpsc::Sender<(ConnectionId, Event)>;
pub(crate) type Listings = BTreeMap<RoomCode, Listing>;

#[derive(Default)]
pub(crate) struct Rooms {
    doors: Mutex<HashMap<RoomCode, Door>>,
    listings: watch::Sender<Listings>,
}

impl Rooms {
    pub(crate) fn door(&self, code: RoomCode) -> Option<Door> {
        lock(&self.doors).get(&code).cloned()
    }

    pub(crate) fn listings(&self) -> watch::Receiver<Listings> {
        self.listings.subscribe()
    }

    /// Opens a room for `game`, which lasts as long as anyone has a seat in it.
    pub(crate) fn make(
        hub: &Arc<Hub>,
        game: &str,
        claim: Claim,
        connection: ConnectionId,
        host: Box<Arrival>,
    ) -> Result<Door, Refusal> {
        let (door, events) = mpsc::channel(WAITING_EVENTS);
        // Before the room has a code, so that it is never empty and nobody else can be first.
        _ = door.try_send((connection, Event::Arrived(host)));
        let code = hub.rooms.reserve(&door);
        let (catalog, limits) = (Arc::clone(&hub.catalog), hub.options.limits.room);
        let room = Room::new(code, game, catalog, limits, Box::new(|| Seed(rand::random())));
        let room = room.inspect_err(|_| hub.rooms.remove(code))?;
        tokio::spawn(Keeper::new(Arc::clone(hub), code, room, claim).run(events));
        Ok(door)
    }

    fn reserve(&self, door: &Door) -> RoomCode {
        let mut doors = lock(&self.doors);
        loop {
            if let Entry::Vacant(free) = doors.entry(RoomCode::generated(rand::random())) {
                return *free.insert_entry(door.clone()).key();
            }
        }
    }

    fn list(&self, code: RoomCode, listing: Option<Listing>) {
        self.listings.send_if_modified(|listings| match listing {
            Some(listing) => listings.insert(code, listing.clone()) != Some(listing),
            None => listings.remove(&code).is_some(),
        });
    }

    fn remove(&self, code: RoomCode) {
        lock(&self.doors).remove(&code);
        self.list(code, None);
    }
}
