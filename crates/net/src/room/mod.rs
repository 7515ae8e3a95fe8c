//! A room: its members, their host's plan, and one match after another.

mod bout;
mod membership;
mod pair;
mod planning;
mod requests;

use std::sync::Arc;
use std::time::Duration;

use pentacade_catalog::Catalog;
use pentacade_core::{Seat, Seed};

use self::bout::Bout;
use self::membership::Presence;
use self::pair::Pair;
use self::planning::Planned;
use crate::protocol::{Afterwards, ClientMessage, Listing, ServerMessage};
use crate::{Limits, Member, MemberId, Refusal, Role, RoomCode, RoomView, Table};

const PINGS_EVERY: Duration = Duration::from_secs(2);
/// How often a room must be advanced when nothing in it goes by the clock.
const IDLE_PACE: Duration = Duration::from_millis(250);

/// A socket, by a number that the server gives to no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConnectionId(pub u64);

/// A player, by a number that stands for their token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub i64);

/// Someone who asks to enter a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guest {
    /// Who they are.
    pub player: PlayerId,
    /// Their name.
    pub name: String,
    /// The number of their picture.
    pub avatar: u8,
    /// Who is at their controls.
    pub seat: Seat,
}

/// Where a room gets numbers that nobody can foresee.
pub type Seeds = Box<dyn FnMut() -> Seed + Send>;

/// One room. `now` is always the server's clock, which never goes back.
///
/// After any call, [`take_mail`](Self::take_mail) has what to send. Once a connection has been sent
/// a refusal that it cannot [carry on](Afterwards::CarryOn) from, the room has forgotten it.
pub struct Room {
    code: RoomCode,
    catalog: Arc<Catalog>,
    limits: Limits,
    seeds: Seeds,
    planned: Planned,
    /// The parts of custom rules that the host has sent so far.
    upload: Vec<u8>,
    places: Vec<Place>,
    members_made: u32,
    host: MemberId,
    /// The players of a quick match.
    pair: Option<Pair>,
    /// Those whom the host has removed.
    barred: Vec<PlayerId>,
    /// The latest match, which is kept for those who have yet to read its end.
    bout: Option<Bout>,
    next_match: Option<Duration>,
    closes: Option<Duration>,
    is_changed: bool,
    pings_due: Duration,
    mail: Vec<(ConnectionId, ServerMessage)>,
}

/// A member, and unless they are the house's bot, their client.
struct Place {
    member: Member,
    presence: Option<Presence>,
}

impl Place {
    fn connection(&self) -> Option<ConnectionId> {
        self.presence.as_ref()?.connection
    }
}

impl Room {
    /// An empty room for `game`. The first to enter is its host.
    pub fn new(
        code: RoomCode,
        game: &str,
        catalog: Arc<Catalog>,
        limits: Limits,
        seeds: Seeds,
    ) -> Result<Self, Refusal> {
        Ok(Self {
            planned: Planned::usual(&catalog, game, &limits)?,
            code,
            catalog,
            limits,
            seeds,
            upload: Vec::new(),
            places: Vec::new(),
            members_made: 0,
            host: MemberId(0),
            pair: None,
            barred: Vec::new(),
            bout: None,
            next_match: None,
            closes: None,
            is_changed: false,
            pings_due: Duration::ZERO,
            mail: Vec::new(),
        })
    }

    /// Takes a message that is not a connection's first.
    pub fn hear(&mut self, connection: ConnectionId, message: ClientMessage, now: Duration) {
        let Some(place) = self.place_of(connection) else { return };
        self.note_alive(connection, now);
        let is_report = matches!(message, ClientMessage::Report(_));
        if let Err(refusal) = self.answer(place, message, now) {
            self.refuse(connection, refusal);
        }
        self.settle(now);
        if !is_report {
            self.feed(None);
        } else if self.relays_at_once() {
            // The sender has played its moves already, and can hear of them with the next news.
            self.feed(Some(connection).filter(|_| !self.is_shared()));
        }
    }

    /// Lets time pass. It is to be called again within [`pace`](Self::pace).
    pub fn advance(&mut self, now: Duration) {
        self.mind_the_absent(now);
        self.reunite(now);
        self.mind_the_pair(now);
        self.advance_match(now);
        if self.pings_due <= now {
            self.pings_due = now + PINGS_EVERY;
            let ping = |it: &Place| Some((it.member.id, it.presence.as_ref()?.round_trip));
            self.tell_all(&ServerMessage::Pings(self.places.iter().filter_map(ping).collect()));
        }
        self.settle(now);
        self.feed(None);
    }

    /// How often it must be advanced, as things stand.
    pub fn pace(&self) -> Duration {
        self.match_pace().unwrap_or(IDLE_PACE)
    }

    /// Starts no more matches, and sends everyone away once the one that is on has ended, which it
    /// does by `deadline` at the latest.
    pub fn close_by(&mut self, deadline: Duration) {
        (self.closes, self.next_match, self.is_changed) = (Some(deadline), None, true);
    }

    /// What is to be sent, in order.
    pub fn take_mail(&mut self) -> Vec<(ConnectionId, ServerMessage)> {
        std::mem::take(&mut self.mail)
    }

    /// Whether it has no client, and holds a seat for none.
    pub fn is_empty(&self) -> bool {
        self.places.iter().all(|place| place.presence.is_none())
            && self.pair.as_ref().is_none_or(|pair| pair.due.is_none())
    }

    /// The latest match.
    pub fn table(&self) -> Option<&Table> {
        self.bout.as_ref().map(|bout| bout.referee.table())
    }

    /// Whether a match is on.
    pub fn is_playing(&self) -> bool {
        self.bout.as_ref().is_some_and(|bout| !bout.is_counted)
    }

    /// Its row in the list of open rooms, if it is one.
    pub fn listing(&self) -> Option<Listing> {
        let host = self.places.iter().find(|place| place.member.id == self.host)?;
        let Planned { plan, rules, players, .. } = &self.planned;
        (plan.is_listed && self.closes.is_none()).then(|| Listing {
            code: self.code,
            host: host.member.profile.name.clone(),
            avatar: host.member.profile.avatar,
            game: rules.game.clone(),
            mode: rules.mode.clone(),
            kind: rules.kind,
            players: self.players().count() as u8,
            most: *players.end(),
            is_playing: self.is_playing(),
        })
    }

    fn view(&self) -> RoomView {
        RoomView {
            code: self.code,
            host: self.host,
            plan: self.planned.plan.clone(),
            fewest: *self.planned.players.start(),
            most: *self.planned.players.end(),
            members: self.places.iter().map(|place| place.member.clone()).collect(),
            is_playing: self.is_playing(),
            next_match: self.next_match.map(Into::into),
            closes: self.closes.map(Into::into),
            seat_hold: self.limits.seat_hold.as_secs() as u32,
            is_rated: self.pair.is_some(),
        }
    }

    /// Counts a match that has ended, and tells everyone of any change.
    fn settle(&mut self, now: Duration) {
        self.count_result(now);
        if std::mem::take(&mut self.is_changed) {
            self.tell_all(&ServerMessage::Room(self.view()));
        }
    }

    fn players(&self) -> impl Iterator<Item = &Member> {
        self.places.iter().map(|place| &place.member).filter(|member| member.plays())
    }

    fn count_of(&self, role: Role) -> usize {
        self.places.iter().filter(|place| place.member.role == role).count()
    }

    fn place_of(&self, connection: ConnectionId) -> Option<usize> {
        self.places.iter().position(|place| place.connection() == Some(connection))
    }

    fn tell(&mut self, place: usize, message: ServerMessage) {
        self.mail.extend(self.places[place].connection().map(|connection| (connection, message)));
    }

    fn tell_all(&mut self, message: &ServerMessage) {
        let connections = self.places.iter().filter_map(Place::connection);
        self.mail.extend(connections.map(|connection| (connection, message.clone())));
    }

    fn refuse(&mut self, connection: ConnectionId, refusal: Refusal) {
        if refusal.afterwards() != Afterwards::CarryOn {
            self.forget(connection);
        }
        self.mail.push((connection, ServerMessage::Refused(refusal)));
    }
}
