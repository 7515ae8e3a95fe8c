//! What a socket is for: its hello, and then the list of rooms or a room.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use pentacade_core::Seat;
use pentacade_net::protocol::{Back, ClientMessage, Hello, ServerMessage, Welcome};
use pentacade_net::{ConnectionId, Guest, Refusal, Role, RoomCode, Token, Wish};
use tokio::time::{Instant, timeout};

use super::reader::{Heard, Reader};
use super::{Caller, Parting};
use crate::Naming;
use crate::hub::Hub;
use crate::outbox::Outbox;
use crate::peers::Holding;
use crate::players::Player;
use crate::rooms::{Arrival, Door, Event, Rooms};

const HELLO_WAIT: Duration = Duration::from_secs(10);

static CONNECTIONS: AtomicU64 = AtomicU64::new(0);

pub(super) struct Visit {
    pub(super) hub: Arc<Hub>,
    pub(super) outbox: Arc<Outbox>,
    caller: Caller,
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
            Wish::Browse => return self.browse(self.identify(hello.token).await?, reader).await,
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

    pub(super) fn welcome(&self, player: &Player, token: Option<Token>) {
        self.outbox.post(&ServerMessage::Welcome(Welcome {
            token,
            name: player.name.clone(),
            avatar: player.avatar,
            takes_names: self.hub.options.naming == Naming::Typed,
            public_url: self.caller.public_url.clone(),
        }));
    }

    async fn make(&self, game: &str, hello: &Hello) -> Result<Door, Refusal> {
        if self.hub.is_closing() {
            return Err(Refusal::Closing);
        }
        let claim = self.hub.peers.claim(self.caller.peer, Holding::Room)?;
        let host = self.arrival(self.identify(hello.token).await?, hello.seat);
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
        let arrival = self.arrival(self.identify(hello.token).await?, hello.seat);
        let arrival = Box::new(Arrival { role, back, if_stranger, ..arrival });
        door.send((self.connection, Event::Arrived(arrival))).await.or(Err(Refusal::NoSuchRoom))?;
        Ok(door)
    }

    /// Welcomes the player that `token` stands for, or else a new one.
    async fn identify(&self, token: Option<Token>) -> Result<Player, Refusal> {
        if let Some(token) = token
            && let Some(player) = self.hub.players.find(token).await?
        {
            self.welcome(&player, None);
            return Ok(player);
        }
        self.hub.peers.pace_new_player(self.caller.peer).await;
        let (player, token) = self.hub.players.add().await?;
        self.welcome(&player, Some(token));
        Ok(player)
    }

    fn arrival(&self, Player { id, name, avatar }: Player, seat: Seat) -> Arrival {
        let (guest, outbox) = (Guest { player: id, name, avatar, seat }, Arc::clone(&self.outbox));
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
