//! One room and its clients, joined by streams that delay, stall and break as TCP's do.

use std::collections::VecDeque;
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

use pentacade_catalog::{Catalog, World};
use pentacade_core::{Control, Outcome, Player, Rng, Seed};
use pentacade_net::protocol::{Afterwards, ClientMessage, ServerMessage, Welcome, encode};
use pentacade_net::{
    Client, ConnectionId, Dialer, Failure, Guest, Identity, Invitation, Limits, LinkState,
    LiveMatch, News, Plan, PlayerId, Request, Role, Room, RoomCode, Sitter, Socket, SocketEvent,
    Table, Token, Wish,
};

pub(crate) const FRAME: Duration = Duration::from_micros(16_667);
pub(crate) static CATALOG: LazyLock<Arc<Catalog>> = LazyLock::new(|| Arc::new(Catalog::built_in()));

pub(crate) const fn millis(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

/// One socket. Each message has the time at which it arrives.
#[derive(Default)]
struct Stream {
    up: VecDeque<(Duration, Option<Vec<u8>>)>,
    down: VecDeque<(Duration, SocketEvent)>,
    /// Nothing more crosses it, and neither end is told.
    is_dead: bool,
    is_in_room: bool,
}

/// The way from one client to the server.
pub(crate) struct Route {
    now: Duration,
    pub(crate) one_way: Duration,
    pub(crate) jitter_millis: u32,
    /// Until then nothing arrives, and no call gets through.
    pub(crate) stalled_until: Duration,
    pub(crate) bytes_up: usize,
    pub(crate) bytes_down: usize,
    rng: Rng,
    streams: Vec<Stream>,
}

impl Route {
    fn arrival(&mut self) -> Duration {
        self.now + self.one_way + millis(self.rng.below(self.jitter_millis + 1).into())
    }

    /// Breaks its sockets, and lets both ends know.
    pub(crate) fn cut(&mut self) {
        for stream in &mut self.streams {
            stream.up = [(self.now, None)].into();
            stream.down = [(self.now, SocketEvent::Closed("cut".to_owned()))].into();
            stream.is_dead = true;
        }
    }

    /// Breaks its sockets without a word, and stays down for a time.
    pub(crate) fn go_dark(&mut self, time: Duration) {
        self.stalled_until = self.now + time;
        for stream in self.streams.iter_mut().filter(|stream| !stream.is_dead) {
            *stream = Stream { is_dead: true, ..Stream::default() };
        }
    }
}

#[derive(Clone)]
struct SharedRoute(Arc<Mutex<Route>>);

struct End(SharedRoute, usize);

impl Dialer for SharedRoute {
    fn dial(&self, _: &str) -> Box<dyn Socket> {
        let mut route = self.0.lock().unwrap();
        let (opens, is_dead) = (route.arrival() + route.one_way, route.now < route.stalled_until);
        let down = (!is_dead).then_some((opens, SocketEvent::Opened)).into_iter().collect();
        route.streams.push(Stream { down, is_dead, ..Stream::default() });
        Box::new(End(self.clone(), route.streams.len() - 1))
    }
}

impl End {
    fn push(&self, message: Option<Vec<u8>>) {
        let mut route = self.0.0.lock().unwrap();
        route.bytes_up += message.as_ref().map_or(0, Vec::len);
        let arrival = route.arrival();
        let stream = &mut route.streams[self.1];
        stream.up.extend((!stream.is_dead).then_some((arrival, message)));
    }
}

impl Socket for End {
    fn send(&mut self, message: Vec<u8>) {
        assert!(message.len() <= 4096, "a message of {} bytes", message.len());
        self.push(Some(message));
    }

    fn poll(&mut self) -> Option<SocketEvent> {
        let mut route = self.0.0.lock().unwrap();
        let now = Some(route.now).filter(|now| *now >= route.stalled_until)?;
        route.streams[self.1].down.pop_front_if(|(due, _)| *due <= now).map(|(_, event)| event)
    }
}

impl Drop for End {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.push(None);
        }
    }
}

pub(crate) struct Party {
    pub(crate) client: Client,
    route: SharedRoute,
    identity: Identity,
    /// Its own clock is this far from the server's.
    clock_offset: Duration,
    /// Until then it has no frames, though its socket lives.
    pub(crate) hidden_until: Duration,
    pub(crate) news: Vec<News>,
}

impl Party {
    pub(crate) fn route(&self) -> std::sync::MutexGuard<'_, Route> {
        self.route.0.lock().unwrap()
    }

    pub(crate) fn game(&self) -> &dyn LiveMatch {
        self.client.game().expect("it has a match")
    }

    pub(crate) fn control(&mut self, control: Control<u8>) {
        if let Some(game) = self.client.game_mut()
            && let Some(&own) = game.own().first()
        {
            game.control(own, control);
        }
    }

    pub(crate) fn tap(&mut self, game: &str, action: &str) {
        let number = CATALOG.find(game).unwrap().describe().action_numbers[action];
        self.control(Control::Press(number));
        self.control(Control::Release(number));
    }

    /// Closes its program and starts it again, with only its token.
    pub(crate) fn restart(&mut self) {
        self.client = client(&self.route, &self.identity, Role::Player);
    }
}

fn code() -> RoomCode {
    RoomCode::generated(1)
}

fn client(route: &SharedRoute, identity: &Identity, role: Role) -> Client {
    let address = Invitation::parse("localhost:1").unwrap().address;
    let wish = Wish::Join { code: code(), role, back: None };
    Client::new(CATALOG.clone(), Arc::new(route.clone()), address, identity.clone(), wish)
}

pub(crate) struct Network {
    pub(crate) now: Duration,
    pub(crate) room: Room,
    pub(crate) parties: Vec<Party>,
    /// Every refusal that the room has sent.
    pub(crate) refusals: Vec<pentacade_net::Refusal>,
    room_due: Duration,
    seed: Seed,
}

impl Network {
    pub(crate) fn new(seed: u64, limits: Limits) -> Self {
        let mut rng = Rng::new(Seed(seed), "seeds", Player::ONE);
        let seeds = Box::new(move || Seed(rng.next_u32().into()));
        let room = Room::new(code(), "blocks", CATALOG.clone(), limits, seeds).unwrap();
        let (now, parties, refusals, room_due) = Default::default();
        Self { now, room, parties, refusals, room_due, seed: Seed(seed) }
    }

    /// A room whose match has just been started, with a round trip of `trip` for everyone.
    pub(crate) fn playing(plan: Plan, sitters: &[Sitter], trip: Duration) -> Self {
        let mut network = Self::new(0, Limits::default());
        sitters.iter().for_each(|sitter| network.join(sitter.clone(), Role::Player, trip));
        network.ask(0, Request::Plan(plan));
        network.ask(0, Request::Start);
        network
            .run_until(|network| network.parties.iter().all(|it| it.game().countdown().is_none()));
        network
    }

    /// Adds a client, and waits until it is in the room or has failed.
    pub(crate) fn join(&mut self, sitter: Sitter, role: Role, trip: Duration) {
        let index = self.parties.len() as u8;
        let route = SharedRoute(Arc::new(Mutex::new(Route {
            now: self.now,
            one_way: trip / 2,
            jitter_millis: 0,
            stalled_until: Duration::ZERO,
            bytes_up: 0,
            bytes_down: 0,
            rng: Rng::new(self.seed, "jitter", Player(index)),
            streams: Vec::new(),
        })));
        let identity = Identity { token: Some(Token([index; 16])), sitter };
        let (client, clock_offset) = (client(&route, &identity, role), millis(7919) * index.into());
        let (hidden_until, news) = Default::default();
        self.parties.push(Party { client, route, identity, clock_offset, hidden_until, news });
        self.run_until(|network| {
            *network.parties[usize::from(index)].client.state() != LinkState::Connecting
        });
    }

    /// Has a client ask for something, and waits for any answer.
    pub(crate) fn ask(&mut self, party: usize, request: Request) {
        self.parties[party].client.request(request);
        let slowest = self.parties.iter().map(|party| party.route().one_way).max().unwrap();
        self.run(2 * slowest + 3 * FRAME);
    }

    pub(crate) fn table(&self) -> &Table {
        self.room.table().expect("a match has been started")
    }

    pub(crate) fn run(&mut self, time: Duration) {
        let end = self.now + time;
        self.run_until(|network| network.now >= end);
    }

    pub(crate) fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let limit = self.now + Duration::from_secs(600);
        while !is_done(self) {
            assert!(self.now < limit, "it never happened, with seed {}", self.seed);
            self.frame();
        }
    }

    /// Runs until the match is over for everyone who is still in the room.
    pub(crate) fn finish(&mut self) {
        let has_ended =
            |party: &Party| party.client.game().is_some_and(|it| it.table().end().is_some());
        self.run_until(|network| network.parties.iter().all(has_ended));
    }

    pub(crate) fn frame(&mut self) {
        self.now += FRAME;
        for index in 0..self.parties.len() {
            self.parties[index].route().now = self.now;
        }
        for index in 0..self.parties.len() {
            self.serve(index);
        }
        if self.room_due <= self.now {
            self.room.advance(self.now);
            self.room_due = self.now + self.room.pace();
        }
        self.room_due = self.room_due.min(self.now + self.room.pace());
        for (connection, message) in self.room.take_mail() {
            self.deliver(connection, &message);
        }
        for party in self.parties.iter_mut().filter(|party| party.hidden_until <= self.now) {
            party.news.extend(party.client.advance(self.now + party.clock_offset));
            // Its player tries again, if the network was down for all of a restart's first calls.
            if let LinkState::Failed(Failure::Unreachable(_)) = party.client.state() {
                party.restart();
            }
        }
    }

    fn serve(&mut self, index: usize) {
        let route = self.parties[index].route.clone();
        let mut route = route.0.lock().unwrap();
        let is_stalled = self.now < route.stalled_until;
        for (number, stream) in route.streams.iter_mut().enumerate().filter(|_| !is_stalled) {
            let connection = ConnectionId((index as u64) << 32 | number as u64);
            if stream.is_in_room && !stream.is_dead {
                self.room.note_alive(connection, self.now);
            }
            while let Some((_, bytes)) = stream.up.pop_front_if(|(due, _)| *due <= self.now) {
                match bytes.map(|bytes| ClientMessage::decode(&bytes).unwrap()) {
                    Some(ClientMessage::Hello(hello)) => {
                        let Wish::Join { role, back, .. } = hello.wish else { panic!("{hello:?}") };
                        let (name, seat) = (format!("Party {index}"), hello.seat);
                        let (token, takes_names, public_url) = Default::default();
                        let welcome = Welcome {
                            token,
                            name: name.clone(),
                            avatar: 0,
                            takes_names,
                            public_url,
                        };
                        let welcome =
                            SocketEvent::Message(encode(&ServerMessage::Welcome(welcome)));
                        stream.down.push_back((self.now, welcome));
                        let guest = Guest { player: PlayerId(index as i64), name, avatar: 0, seat };
                        self.room.enter(connection, guest, role, back, self.now);
                        stream.is_in_room = true;
                    }
                    Some(message) => self.room.hear(connection, message, self.now),
                    None => {
                        stream.is_dead = true;
                        self.room.hang_up(connection, self.now);
                    }
                }
            }
        }
    }

    fn deliver(&mut self, connection: ConnectionId, message: &ServerMessage) {
        let mut route = self.parties[(connection.0 >> 32) as usize].route();
        let (arrival, bytes) = (route.arrival(), encode(message));
        route.bytes_down += bytes.len();
        let stream = &mut route.streams[connection.0 as u32 as usize];
        stream.down.extend((!stream.is_dead).then_some((arrival, SocketEvent::Message(bytes))));
        if let ServerMessage::Refused(refusal) = message {
            stream.is_dead |= refusal.afterwards() != Afterwards::CarryOn;
            self.refusals.push(refusal.clone());
        }
    }
}

pub(crate) fn outcomes(table: &Table) -> Vec<Outcome> {
    table.ids().map(|id| table.world_of(id).outcome()).collect()
}

pub(crate) fn elapsed(world: &dyn World) -> Duration {
    world.tick_rate().duration(world.tick())
}
