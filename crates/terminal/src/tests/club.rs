//! A server of one room with no sockets, whose names, code and clock are the same every time.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use pentacade_catalog::Catalog;
use pentacade_core::Seed;
use pentacade_net::protocol::{Answer, Ask, ClientMessage, Hello, ServerMessage, Welcome, encode};
use pentacade_net::{
    Client, ConnectionId, Dialer, Guest, Identity, Invitation, Limits, PlayerId, Refusal, Request,
    Role, Room, Sitter, Socket, SocketEvent, Token, Wish, names,
};

pub(super) const ADDRESS: &str = "192.0.2.7:7480";
pub(super) const CODE: &str = "KQ7M-3XPD";

/// The server, and the other people on it.
#[derive(Default)]
pub(super) struct Club {
    pub(super) door: Door,
    pub(super) others: Vec<Client>,
}

#[derive(Clone, Default)]
pub(super) struct Door(Arc<Mutex<Server>>);

#[derive(Default)]
pub(super) struct Server {
    /// What the next player is called, in place of a generated name.
    pub(super) next_name: Option<String>,
    /// While it is set, nothing gets through.
    pub(super) is_cut_off: bool,
    /// For each call that there has been, what it has yet to read.
    pub(super) calls: Vec<VecDeque<SocketEvent>>,
    /// What has been asked outside the room. The test gives the answers.
    pub(super) asks: Vec<Ask>,
    room: Option<Room>,
    players: Vec<(String, u8)>,
    now: Duration,
}

impl Club {
    /// Someone who gets ready and then does nothing, unless the bot plays for them.
    pub(super) fn admit(&mut self, wish: Wish, sitter: Sitter) {
        let (catalog, door) = (Arc::new(Catalog::built_in()), Arc::new(self.door.clone()));
        let address = Invitation::parse(ADDRESS).unwrap().address;
        self.others.push(Client::new(
            catalog,
            door,
            address,
            Identity { token: None, sitter },
            wish,
        ));
        (0..5).for_each(|_| self.advance(Duration::from_millis(10)));
        self.others.last_mut().unwrap().request(Request::Ready(true));
    }

    pub(super) fn add_guest(&mut self, sitter: Sitter) {
        self.admit(
            Wish::Join { code: CODE.parse().unwrap(), role: Role::Player, back: None },
            sitter,
        );
    }

    pub(super) fn advance(&mut self, time: Duration) {
        let now = self.door.server().pass(time);
        self.others.iter_mut().for_each(|other| drop(other.advance(now)));
    }
}

impl Door {
    pub(super) fn server(&self) -> MutexGuard<'_, Server> {
        self.0.lock().unwrap()
    }
}

impl Dialer for Door {
    fn dial(&self, _: &str) -> Box<dyn Socket> {
        let mut server = self.server();
        server.calls.push([SocketEvent::Opened].into());
        Box::new(Call { door: self.clone(), number: server.calls.len() - 1, is_in_the_room: false })
    }
}

impl Server {
    /// To the latest call.
    pub(super) fn answer(&mut self, answer: Answer) {
        self.tell(self.calls.len() - 1, &ServerMessage::Answer(answer));
    }

    fn pass(&mut self, time: Duration) -> Duration {
        self.now += time;
        let Some(room) = &mut self.room else { return self.now };
        room.advance(self.now);
        for (ConnectionId(number), message) in room.take_mail() {
            self.tell(number as usize, &message);
        }
        self.now
    }

    fn tell(&mut self, number: usize, message: &ServerMessage) {
        self.calls[number].push_back(SocketEvent::Message(encode(message)));
    }

    /// Says whether the call is now the room's.
    fn greet(&mut self, number: usize, Hello { token, seat, wish, .. }: Hello) -> bool {
        let player = token.map_or(self.players.len(), |token| token.0[0].into());
        if token.is_none() {
            let (name, avatar) = names::generated(12 + 37 * player as u32);
            self.players.push((self.next_name.take().unwrap_or(name), avatar));
        }
        let ((name, avatar), token) =
            (self.players[player].clone(), Some(Token([player as u8; 16])));
        let welcome =
            Welcome { token, name: name.clone(), avatar, takes_names: false, public_url: None };
        self.tell(number, &ServerMessage::Welcome(welcome));
        let (role, back) = match wish {
            Wish::Browse => {
                let rooms = self.room.iter().filter_map(Room::listing).collect();
                self.tell(number, &ServerMessage::Rooms(rooms));
                return false;
            }
            Wish::Join { code, .. } if code.to_string() != CODE => {
                self.tell(number, &ServerMessage::Refused(Refusal::NoSuchRoom));
                return false;
            }
            Wish::Join { role, back, .. } => (role, back),
            Wish::Make(game) => {
                let (catalog, mut seeds) =
                    (Arc::new(Catalog::built_in()), (100..).step_by(38).map(Seed));
                let seeds = Box::new(move || seeds.next().unwrap());
                self.room =
                    Room::new(CODE.parse().unwrap(), &game, catalog, Limits::default(), seeds).ok();
                (Role::Player, None)
            }
        };
        let guest = Guest { player: PlayerId(player as i64), name, avatar, seat };
        self.room.as_mut().unwrap().enter(ConnectionId(number as u64), guest, role, back, self.now);
        true
    }
}

struct Call {
    door: Door,
    number: usize,
    is_in_the_room: bool,
}

impl Socket for Call {
    fn send(&mut self, message: Vec<u8>) {
        let server = &mut *self.door.server();
        match (ClientMessage::decode(&message).unwrap(), &mut server.room) {
            _ if server.is_cut_off => {}
            (ClientMessage::Hello(hello), _) => {
                self.is_in_the_room = server.greet(self.number, hello)
            }
            (message, Some(room)) if self.is_in_the_room => {
                room.hear(ConnectionId(self.number as u64), message, server.now);
            }
            (ClientMessage::Ping { sent, .. }, _) => {
                server.tell(self.number, &ServerMessage::Pong { sent, now: server.now.into() });
            }
            (ClientMessage::Ask(ask), _) => server.asks.push(ask),
            _ => {}
        }
    }

    fn poll(&mut self) -> Option<SocketEvent> {
        let mut server = self.door.server();
        match server.is_cut_off {
            true => Some(SocketEvent::Closed("cut off".to_owned())),
            false => server.calls[self.number].pop_front(),
        }
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        let Ok(mut server) = self.door.0.lock() else { return };
        let now = server.now;
        server.room.iter_mut().for_each(|room| room.hang_up(ConnectionId(self.number as u64), now));
    }
}
