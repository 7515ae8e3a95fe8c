//! What a socket is for: its hello, and then the list of rooms or a room.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use pentacade_net::protocol::{Back, ClientMessage, Hello};
use pentacade_net::{ConnectionId, Guest, Refusal, Role, RoomCode, Wish};
use tokio::time::{Instant, timeout};

use super::clerk::Clerk;
use super::reader::{Heard, Reader};
use super::{Caller, Parting};
use crate::hub::Hub;
use crate::outbox::Outbox;
use crate::peers::Holding;
use crate::rooms::{Arrival, Door, Event, Rooms};

const HELLO_WAIT: Duration = Duration::from_secs(10);

static CONNECTIONS: AtomicU64 = AtomicU64::new(0);

pub(super) struct Visit {
    pub(super) hub: Arc<Hub>,
    pub(super) outbox: Arc<Outbox>,
    pub(super) caller: Caller,
    connection: ConnectionId,
    /// The room that has been told of it.
    door: Option<Door>,
}

impl Visit {
    pub(super) fn new(hub: Arc<Hub>, caller: Caller, outbox: Arc<Outbox>) -> Self {
        let connection = ConnectionId(CONNECTIONS.fetch_add(1, Ordering::Relaxed));
        Self { hub, outbox, caller, connection, door: None }
    }

    pub(super) async fn run(&mut self, reader: &mut Reader) -> Result<Infallible, Parting> {
        let hello = timeout(HELLO_WAIT, read_hello(reader)).await.or(Err(Parting::Gone))??;
        let door = match &hello.wish {
            Wish::Browse => {
                let welcomed = self.identify(&hello).await;
                let (hub, outbox) = (Arc::clone(&self.hub), Arc::clone(&self.outbox));
                let clerk = Clerk::new(hub, outbox, self.caller.clone(), welcomed);
                return self.browse(clerk, reader).await;
            }
            Wish::Make(game) => self.make(game, &hello).await?,
            &Wish::Join { code, role, back } => self.join(code, role, back, &hello).await?,
        };
        let door = self.door.insert(door);
        loop {
            let event = match reader.next().await? {
                Heard::Message(message) => Event::Said(message, Instant::now()),
                Heard::SignOfLife => Event::Alive,
            };
            // If the room emptied just as they came, or has failed, another try will say so.
            door.send((self.connection, event)).await.or(Err(Parting::Gone))?;
        }
    }

    pub(super) async fn leave(self) {
        if let Some(door) = self.door {
            _ = door.send((self.connection, Event::Gone)).await;
        }
    }

    async fn make(&self, game: &str, hello: &Hello) -> Result<Door, Refusal> {
        if self.hub.is_closing() {
            return Err(Refusal::Closing);
        }
        let claim = self.hub.peers.claim(self.caller.peer, Holding::Room)?;
        let host = self.arrival(self.identify(hello).await.guest);
        Rooms::make(&self.hub, game, claim, self.connection, Box::new(host))
    }

    async fn join(
        &self,
        code: RoomCode,
        role: Role,
        back: Option<Back>,
        hello: &Hello,
    ) -> Result<Door, Refusal> {
        let (peers, peer) = (&self.hub.peers, self.caller.peer);
        // Nobody loses their seat to the wrong codes of someone else at their address.
        let if_stranger = peers.may_try_a_code(peer).err();
        let Some(door) = self.hub.rooms.door(code) else {
            return Err(if_stranger.unwrap_or_else(|| {
                peers.note_wrong_code(peer);
                Refusal::NoSuchRoom
            }));
        };
        let arrival = self.arrival(self.identify(hello).await.guest);
        let arrival = Box::new(Arrival { role, back, if_stranger, ..arrival });
        door.send((self.connection, Event::Arrived(arrival))).await.or(Err(Refusal::NoSuchRoom))?;
        Ok(door)
    }

    fn arrival(&self, guest: Guest) -> Arrival {
        let outbox = Arc::clone(&self.outbox);
        Arrival { guest, role: Role::Player, back: None, outbox, if_stranger: None }
    }
}

async fn read_hello(reader: &mut Reader) -> Result<Hello, Parting> {
    loop {
        match reader.next().await? {
            Heard::Message(ClientMessage::Hello(hello)) => return Ok(hello),
            Heard::Message(_) => return Err(Refusal::OutOfTurn.into()),
            Heard::SignOfLife => {}
        }
    }
}
