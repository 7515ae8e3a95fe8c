//! The open rooms, and the way in to each.

mod keeper;
mod rated;

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use pentacade_core::Seed;
use pentacade_net::protocol::{Back, ClientMessage, Listing};
use pentacade_net::{ConnectionId, Guest, Refusal, Role, Room, RoomCode, RoomView};
use tokio::sync::{mpsc, watch};
use tokio::time::Instant;

use self::keeper::{Keeper, Occasion};
use self::rated::Rated;
use crate::Node;
use crate::database::Waiter;
use crate::hub::{Hub, lock};
use crate::outbox::Outbox;
use crate::peers::Claim;

/// Past this many, a room's sockets wait to be read.
const WAITING_EVENTS: usize = 64;
const MOST_LISTED: usize = 50;
const SHARE_EVERY: Duration = Duration::from_secs(1);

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
type Listings = BTreeMap<RoomCode, Listing>;

#[derive(Default)]
pub(crate) struct Rooms {
    doors: Mutex<HashMap<RoomCode, Door>>,
    /// Each room as its members last heard of it.
    views: Mutex<HashMap<RoomCode, RoomView>>,
    listings: watch::Sender<Listings>,
}

impl Rooms {
    pub(crate) fn door(&self, code: RoomCode) -> Option<Door> {
        lock(&self.doors).get(&code).cloned()
    }

    pub(crate) fn view(&self, code: RoomCode) -> Option<RoomView> {
        lock(&self.views).get(&code).cloned()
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
        let (code, room) = Self::open(hub, game, &door)?;
        let occasion = Occasion::Made { _held: claim };
        tokio::spawn(Keeper::new(Arc::clone(hub), code, room, occasion).run(events));
        Ok(door)
    }

    /// Opens a room for a quick match, which waits a while for its two players.
    pub(crate) fn reserve_for(hub: &Arc<Hub>, pair: [&Waiter; 2]) -> Result<RoomCode, Refusal> {
        let (door, events) = mpsc::channel(WAITING_EVENTS);
        let (code, mut room) = Self::open(hub, &pair[0].game, &door)?;
        room.reserve(pair.map(|waiter| waiter.device), hub.now());
        let occasion = Occasion::Paired(Rated::new(pair));
        tokio::spawn(Keeper::new(Arc::clone(hub), code, room, occasion).run(events));
        Ok(code)
    }

    /// Lists the open rooms of the other nodes with its own, and its own on them.
    pub(crate) async fn keep_sharing(hub: Arc<Hub>, node: Node) {
        let is_own = |code: RoomCode| node.own(code) == code;
        loop {
            let own =
                most_inviting(hub.rooms.listings.borrow().values().filter(|it| is_own(it.code)));
            let swap = hub.database.swap_listings(node, own, pentacade_store::now());
            let others = hub.consult(swap).await.unwrap_or_default();
            hub.rooms.listings.send_if_modified(|listings| {
                let before: Listings = listings.extract_if(.., |code, _| !is_own(*code)).collect();
                let after: Listings = others.into_iter().map(|room| (room.code, room)).collect();
                listings.extend(after.clone());
                before != after
            });
            tokio::time::sleep(SHARE_EVERY).await;
        }
    }

    fn open(hub: &Hub, game: &str, door: &Door) -> Result<(RoomCode, Room), Refusal> {
        let code = hub.rooms.free_code(door, hub.options.node);
        let (catalog, limits) = (Arc::clone(&hub.catalog), hub.options.limits.room);
        let room = Room::new(code, game, catalog, limits, Box::new(|| Seed(rand::random())));
        Ok((code, room.inspect_err(|_| hub.rooms.remove(code))?))
    }

    fn free_code(&self, door: &Door, node: Option<Node>) -> RoomCode {
        let mut doors = lock(&self.doors);
        loop {
            let code = RoomCode::generated(rand::random());
            if let Entry::Vacant(free) = doors.entry(node.map_or(code, |node| node.own(code))) {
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

    fn show(&self, room: &RoomView) {
        let mut views = lock(&self.views);
        if views.get(&room.code) != Some(room) {
            views.insert(room.code, room.clone());
        }
    }

    fn remove(&self, code: RoomCode) {
        lock(&self.views).remove(&code);
        lock(&self.doors).remove(&code);
        self.list(code, None);
    }
}

/// Those that can be played in soonest, and of them the fullest.
pub(crate) fn most_inviting<'a>(rooms: impl Iterator<Item = &'a Listing>) -> Vec<Listing> {
    let mut rooms: Vec<_> = rooms.collect();
    rooms.sort_by_key(|room| (room.players >= room.most, room.is_playing, u8::MAX - room.players));
    rooms.into_iter().take(MOST_LISTED).cloned().collect()
}
