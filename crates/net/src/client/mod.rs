//! One party to a server: its socket, its room and its match.

mod clock;
mod guess;
mod hearing;
mod line;
mod online_match;
mod playout;
mod seat;

use std::mem::discriminant;
use std::sync::Arc;
use std::time::Duration;

use pentacade_catalog::{Badge, Catalog, Inviter, Pilot, World};
use pentacade_core::{InputError, Player, Seat, Seed, TextFile, printable};

use self::clock::Clock;
pub use self::line::{Dialer, Socket, SocketEvent};
use self::line::{Hope, Line, LineEvent};
pub use self::online_match::OnlineMatch;
use crate::protocol::{
    Answer, Ask, Back, ClientMessage, Emote, Hello, Listing, VERSION, Welcome, encode,
};
use crate::{
    Address, Invitation, LiveMatch, Member, MemberId, Plan, Refusal, Request, RoomCode, RoomView,
    Ruleset, Token, Wish,
};

const PING_EVERY: Duration = Duration::from_millis(500);
/// With the rest of its message, a part is within the usual limit of 4 KB.
const RULES_PART_BYTES: usize = 4000;

/// Who plays a client's seat.
#[derive(Clone, Debug, Default)]
pub enum Sitter {
    /// Whoever calls [`LiveMatch::control`].
    #[default]
    Person,
    /// The game's bot.
    Bot,
    /// A script.
    Script(TextFile),
    /// An outside bot, which writes on this badge.
    Guest(Arc<dyn Inviter>, Badge),
}

impl Sitter {
    /// What a replay says of them.
    pub fn seat(&self) -> Seat {
        match self {
            Self::Person => Seat::Person,
            Self::Bot | Self::Guest(..) => Seat::Bot,
            Self::Script(_) => Seat::Script,
        }
    }

    pub(crate) fn pilot(
        &self,
        world: &dyn World,
        player: Player,
        seed: Seed,
    ) -> Result<Option<Box<dyn Pilot>>, InputError> {
        match self {
            Self::Person => Ok(None),
            Self::Bot => Ok(Some(world.bot(player, seed))),
            Self::Script(file) => world.script(file).map(Some),
            Self::Guest(inviter, badge) => world.guest(player, &**inviter, badge.clone()).map(Some),
        }
    }
}

/// Who a client is.
#[derive(Clone, Debug, Default)]
pub struct Identity {
    /// What the server gave it before.
    pub token: Option<Token>,
    /// Who plays its seat.
    pub sitter: Sitter,
}

/// Why a client has stopped for good.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// No socket could be opened, for this cause.
    #[error("the server cannot be reached: {}", printable(.0))]
    Unreachable(String),
    /// The server said no.
    #[error("{0}")]
    Refused(Refusal),
    /// The server said something that cannot be read.
    #[error("the server does not speak Pentacade's protocol")]
    Garbled,
    /// The room's rules, or the client's script, cannot be played here.
    #[error("{0}")]
    Unplayable(InputError),
}

/// How a client's socket stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkState {
    /// The server has not let it in yet.
    Connecting,
    /// It is in.
    Connected,
    /// It was, and is dialling again.
    Reconnecting,
    /// It has given up.
    Failed(Failure),
}

/// Something that a client's user may want to hear of once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// The server gave it a token, to be kept for next time.
    Token(Token),
    /// It is in a room for the first time.
    Entered(RoomCode),
    /// The room's rules are others.
    Rules,
    /// It has a match, or has built the same one again.
    Began {
        /// Whether it is the same one.
        is_rebuilt: bool,
    },
    /// The match is over, and played to its end here.
    Ended,
    /// It has lost its socket.
    Reconnecting,
    /// It is back.
    Reconnected,
    /// A member showed an emote.
    Emote(MemberId, Emote),
    /// The server would not do something, and all else goes on.
    Refused(Refusal),
    /// The server has answered an [`Ask`].
    Answer(Answer),
}

/// Looks at a server's rooms, or is a member of one. It does nothing between calls of
/// [`advance`](Self::advance), whose `now` is any clock that never goes back.
pub struct Client {
    catalog: Arc<Catalog>,
    dialer: Arc<dyn Dialer>,
    address: Address,
    identity: Identity,
    wish: Wish,
    line: Line,
    state: LinkState,
    clock: Clock,
    now: Option<Duration>,
    ping_due: Duration,
    welcome: Option<Welcome>,
    rooms: Vec<Listing>,
    own: Option<MemberId>,
    room: Option<RoomView>,
    rules: Option<Ruleset>,
    pings: Vec<(MemberId, u16)>,
    game: Option<OnlineMatch>,
    /// What was asked while it had no socket.
    unasked: Vec<Ask>,
    news: Vec<News>,
}

impl Client {
    /// A client that dials when it is first advanced.
    pub fn new(
        catalog: Arc<Catalog>,
        dialer: Arc<dyn Dialer>,
        address: Address,
        identity: Identity,
        wish: Wish,
    ) -> Self {
        let may_have_a_seat = identity.token.is_some() && matches!(wish, Wish::Join { .. });
        Self {
            catalog,
            dialer,
            address,
            identity,
            wish,
            line: Line::new(if may_have_a_seat { Hope::Remembered } else { Hope::Untried }),
            state: LinkState::Connecting,
            clock: Clock::default(),
            now: None,
            ping_due: Duration::ZERO,
            welcome: None,
            rooms: Vec::new(),
            own: None,
            room: None,
            rules: None,
            pings: Vec::new(),
            game: None,
            unasked: Vec::new(),
            news: Vec::new(),
        }
    }

    /// Reads its socket, plays the ticks that are due, and reports them. Call it once a frame.
    pub fn advance(&mut self, now: Duration) -> Vec<News> {
        let frame = now.saturating_sub(self.now.replace(now).unwrap_or(now));
        if !self.has_failed() {
            let room = if let Wish::Join { code, .. } = self.wish { Some(code) } else { None };
            self.line.pass(frame, || self.dialer.dial(&self.address.socket_url(room)));
        }
        while !self.has_failed()
            && let Some(event) = self.line.poll()
        {
            let heard = match event {
                LineEvent::Opened => {
                    self.say_hello(now);
                    continue;
                }
                LineEvent::Lost => {
                    self.note_lost();
                    continue;
                }
                LineEvent::Message(bytes) => self.hear(&bytes, now),
                LineEvent::Failed(cause) => Err(Failure::Unreachable(cause)),
            };
            if let Err(failure) = heard {
                self.line.hang_up();
                self.state = LinkState::Failed(failure);
            }
        }
        let is_running = self.game.as_ref().is_some_and(OnlineMatch::is_running);
        self.clock.pass(frame, !is_running);
        self.advance_match(frame, now);
        if self.line.is_open() && self.ping_due <= now {
            self.ping_due = now + PING_EVERY;
            let round_trip = self.round_trip().as_millis().try_into().unwrap_or(u16::MAX);
            self.say(&ClientMessage::Ping { sent: now.into(), round_trip });
        }
        std::mem::take(&mut self.news)
    }

    /// Asks something of its room. Nothing is asked while it has no socket.
    pub fn request(&mut self, request: Request) {
        if self.state == LinkState::Connected && self.own.is_some() {
            self.say(&ClientMessage::Request(request));
        }
    }

    /// As the host, plans a match by `json`, the whole rules of `plan`'s mode.
    pub fn plan_custom(&mut self, plan: Plan, json: &str) -> Result<(), Refusal> {
        let most = crate::Limits::default().rules_bytes;
        if json.len() > most as usize {
            return Err(Refusal::RulesTooLarge(most));
        }
        for (index, part) in json.as_bytes().chunks(RULES_PART_BYTES).enumerate() {
            let offset = (index * RULES_PART_BYTES) as u32;
            self.request(Request::Rules { offset, part: part.to_vec() });
        }
        self.request(Request::Plan(Plan { is_custom: true, ..plan }));
        Ok(())
    }

    /// Outside a room, asks for a typed name, or with none for another generated one.
    pub fn rename(&mut self, name: Option<String>) {
        self.tell(&ClientMessage::Rename(name));
    }

    /// Outside a room, asks something as soon as it has a socket. Only the latest of each kind
    /// waits for one, and an answer is lost with its socket.
    pub fn ask(&mut self, ask: Ask) {
        if self.state == LinkState::Connected {
            return self.tell(&ClientMessage::Ask(ask));
        }
        self.unasked.retain(|earlier| discriminant(earlier) != discriminant(&ask));
        self.unasked.push(ask);
    }

    /// Forgets a ranked run that it has had no socket to ask for yet.
    pub fn withdraw_deal(&mut self) {
        self.unasked.retain(|ask| !matches!(ask, Ask::Deal { .. }));
    }

    /// Outside a room, sends a message now or not at all, as those of a ranked run must be.
    pub fn tell(&mut self, message: &ClientMessage) {
        if self.state == LinkState::Connected && self.wish == Wish::Browse {
            self.say(message);
        }
    }

    /// How its socket stands.
    pub fn state(&self) -> &LinkState {
        &self.state
    }

    /// Its server.
    pub fn address(&self) -> &Address {
        &self.address
    }

    /// Who the server takes it to be.
    pub fn welcome(&self) -> Option<&Welcome> {
        self.welcome.as_ref()
    }

    /// The open rooms, if it is looking at them.
    pub fn rooms(&self) -> &[Listing] {
        &self.rooms
    }

    /// Its room.
    pub fn room(&self) -> Option<&RoomView> {
        self.room.as_ref()
    }

    /// The link that others join its room by.
    pub fn link(&self) -> Option<String> {
        Some(self.public_address().link(self.room.as_ref()?.code))
    }

    /// Its server, as others reach it.
    pub fn public_address(&self) -> Address {
        let public = self.welcome.as_ref().and_then(|welcome| welcome.public_url.as_deref());
        let public = public.and_then(|url| Invitation::parse(url).ok());
        public.map_or_else(|| self.address.clone(), |public| public.address)
    }

    /// Itself, in its room.
    pub fn own(&self) -> Option<&Member> {
        self.room.as_ref()?.member(self.own?)
    }

    /// Whether it is its room's host.
    pub fn is_host(&self) -> bool {
        self.room.as_ref().is_some_and(|room| Some(room.host) == self.own)
    }

    /// The rules of its room's next match.
    pub fn rules(&self) -> Option<&Ruleset> {
        self.rules.as_ref()
    }

    /// Its own round trip.
    pub fn round_trip(&self) -> Duration {
        self.clock.round_trip()
    }

    /// A member's round trip.
    pub fn ping_of(&self, member: MemberId) -> Option<Duration> {
        let ping = self.pings.iter().find(|ping| ping.0 == member);
        let theirs = ping.map(|ping| Duration::from_millis(ping.1.into()));
        if Some(member) == self.own { Some(self.round_trip()) } else { theirs }
    }

    /// The server's clock, as of the last advance.
    pub fn server_time(&self) -> Option<Duration> {
        self.clock.server_time(self.now?)
    }

    /// Its room's latest match, if it was sent it.
    pub fn game(&self) -> Option<&OnlineMatch> {
        self.game.as_ref()
    }

    /// Likewise, to be played.
    pub fn game_mut(&mut self) -> Option<&mut OnlineMatch> {
        self.game.as_mut()
    }

    fn has_failed(&self) -> bool {
        matches!(self.state, LinkState::Failed(_))
    }

    fn say(&mut self, message: &ClientMessage) {
        self.line.send(encode(message));
    }

    fn say_hello(&mut self, now: Duration) {
        if let Wish::Join { back, .. } = &mut self.wish {
            let have = self.game.as_ref().map(OnlineMatch::cursor);
            *back = self.own.map(|member| Back { member, have });
        }
        let seat = self.identity.sitter.seat();
        let (token, wish) = (self.identity.token, self.wish.clone());
        self.say(&ClientMessage::Hello(Hello { version: VERSION, token, seat, wish }));
        self.ping_due = now;
    }

    fn note_lost(&mut self) {
        self.game.iter_mut().for_each(OnlineMatch::note_lost);
        if std::mem::replace(&mut self.state, LinkState::Reconnecting) == LinkState::Connected {
            self.news.push(News::Reconnecting);
        }
    }

    fn advance_match(&mut self, frame: Duration, now: Duration) {
        let Some(game) = &mut self.game else { return };
        let was_over = game.table().end().is_some();
        let said = game.advance(frame, self.clock.server_time(now), self.clock.round_trip());
        if !was_over && game.table().end().is_some() {
            self.news.push(News::Ended);
        }
        if self.state == LinkState::Connected {
            said.iter().for_each(|message| self.say(message));
        }
    }
}
