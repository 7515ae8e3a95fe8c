//! A match that a server referees, as one client has it.

use std::time::Duration;

use pentacade_catalog::{Catalog, Move};
use pentacade_core::{Control, EntrantId, InputError, MatchKind, Seed, Tick};

use super::Sitter;
use super::guess::Guess;
use super::playout::{Effort, Playout};
use super::seat::OwnSeat;
use crate::feed::{Feed, Meter};
use crate::protocol::{ClientMessage, Cursor, Timed};
use crate::{Entry, InputLimits, LiveMatch, Refusal, Request, Shown, Table, Targeting, Terms};

/// It says how much of the log it has each time it has read this much more.
const ACKNOWLEDGE_BYTES: u32 = 16 << 10;

/// The log's worlds, each a little behind, and the client's own a little ahead.
pub struct OnlineMatch {
    number: u32,
    begins: Duration,
    table: Table,
    seat: Option<OwnSeat>,
    playouts: Vec<Playout>,
    /// The start of an entry whose end has not come.
    unread: Vec<u8>,
    received: u32,
    acknowledged: u32,
    countdown: Option<Duration>,
    frames: usize,
    said: Vec<ClientMessage>,
}

impl OnlineMatch {
    pub(super) fn new(
        catalog: &Catalog,
        number: u32,
        terms: &Terms,
        begins: Duration,
        seat: Option<(EntrantId, &Sitter, InputLimits)>,
    ) -> Result<Self, InputError> {
        let (table, count) = (Table::new(catalog, terms)?, terms.entrants.len());
        let sit = |(id, sitter, limits): (EntrantId, &Sitter, InputLimits)| {
            InputError::check_range("seat", id.index(), 0..=count - 1)?;
            let world = table.game().world(terms.rules.for_match(), count, terms.seed)?;
            let player = table.kind().seat_of(id).1;
            let pilot = sitter.pilot(&*world, player, Seed(id.0.into()))?;
            let feed = Feed::new(pilot, Meter::new(limits, table.tick_rate()));
            let guess = Guess::new(world, player, table.kind() == MatchKind::Shared);
            Ok::<_, InputError>(OwnSeat::new(id, guess, feed))
        };
        Ok(Self {
            number,
            begins,
            seat: seat.map(sit).transpose()?,
            playouts: table.boards.iter().map(|_| Playout::default()).collect(),
            table,
            unread: Vec::new(),
            received: 0,
            acknowledged: 0,
            countdown: None,
            frames: 0,
            said: vec![ClientMessage::Have(Cursor { number, bytes: 0 })],
        })
    }

    /// Which of its room's matches it is.
    pub fn number(&self) -> u32 {
        self.number
    }

    pub(super) fn cursor(&self) -> Cursor {
        Cursor { number: self.number, bytes: self.received }
    }

    pub(super) fn is_all_read(&self) -> bool {
        self.table.is_closed()
    }

    /// Whether a jump of the clock would be seen.
    pub(super) fn is_running(&self) -> bool {
        self.countdown.is_none() && !self.table.is_closed()
    }

    pub(super) fn note_lost(&mut self) {
        self.seat.iter_mut().for_each(OwnSeat::note_lost);
    }

    pub(super) fn note_resumed(&mut self, log_bytes: u32, heard: Tick) {
        if let Some(seat) = &mut self.seat {
            seat.note_resumed(log_bytes, heard);
            seat.note_read(self.received - self.unread.len() as u32);
        }
    }

    /// Takes in the next bytes of the log.
    pub(super) fn read(&mut self, bytes: &[u8]) -> Result<(), Refusal> {
        self.received = self.received.checked_add(bytes.len() as u32).ok_or(Refusal::Malformed)?;
        let mut unread = std::mem::take(&mut self.unread);
        unread.extend(bytes);
        let mut rest = unread.as_slice();
        loop {
            let (entry, after) = match postcard::take_from_bytes(rest) {
                Ok(taken) => taken,
                Err(postcard::Error::DeserializeUnexpectedEnd) => break,
                Err(_) => return Err(Refusal::Malformed),
            };
            rest = after;
            self.apply(entry)?;
            self.seat.iter_mut().for_each(|seat| seat.note_read(self.received - rest.len() as u32));
        }
        self.unread = rest.to_vec();
        Ok(())
    }

    /// Plays a frame that ends at `server_time`, and returns what to tell the server.
    pub(super) fn advance(
        &mut self,
        frame: Duration,
        server_time: Option<Duration>,
        round_trip: Duration,
    ) -> Vec<ClientMessage> {
        let (kind, mut effort) = (self.table.kind(), Effort::OF_A_FRAME);
        let lead = self.seat.as_ref().map_or(Duration::ZERO, |seat| seat.lead(kind, round_trip));
        let now = server_time.map(|time| time + lead);
        self.countdown = now.and_then(|now| self.begins.checked_sub(now));
        if let Some(seat) = &mut self.seat {
            let elapsed = now.and_then(|now| now.checked_sub(self.begins));
            seat.advance(&mut self.table, elapsed, round_trip, &mut effort, &mut self.said);
        }
        // Each world in turn has first call on the frame's effort.
        self.frames += 1;
        let count = self.playouts.len();
        for world in (0..count).map(|index| (index + self.frames) % count) {
            if self.seat_in(world).is_none() {
                self.playouts[world].advance(&mut self.table.boards[world], frame, &mut effort);
            }
        }
        let unacknowledged = self.received - self.acknowledged;
        if unacknowledged >= ACKNOWLEDGE_BYTES || (unacknowledged > 0 && self.table.is_closed()) {
            self.acknowledged = self.received;
            self.said.push(ClientMessage::Have(self.cursor()));
        }
        std::mem::take(&mut self.said)
    }

    fn seat_in(&self, world: usize) -> Option<&OwnSeat> {
        self.seat.as_ref().filter(|seat| self.table.kind().seat_of(seat.id).0 == world)
    }

    fn apply(&mut self, entry: Entry) -> Result<(), Refusal> {
        let kind = self.table.kind();
        let Some(seat) = &mut self.seat else { return self.table.apply(entry) };
        let own_world = kind.seat_of(seat.id).0;
        let settled = self.table.boards[own_world].settled;
        match &entry {
            Entry::Moves { entrant, moves } if kind.seat_of(*entrant).0 == own_world => {
                for (tick, act) in Timed::unpack(settled, moves.clone()) {
                    seat.guess.note_move(tick, kind.seat_of(*entrant).1, &act);
                }
            }
            Entry::Played { world, ticks } if usize::from(*world) == own_world => {
                seat.guess.note_settled(Tick(settled.0 + u64::from(*ticks)));
            }
            Entry::TakenOver(entrant) if *entrant == seat.id => seat.note_taken_over(),
            Entry::Ended(_) => seat.guess.drop_unconfirmed(),
            _ => {}
        }
        self.table.apply(entry)
    }
}

impl LiveMatch for OnlineMatch {
    fn table(&self) -> &Table {
        &self.table
    }

    fn own(&self) -> &[EntrantId] {
        self.seat.as_ref().map_or(&[], |seat| std::slice::from_ref(&seat.id))
    }

    fn shown(&self, id: EntrantId) -> Shown<'_> {
        let index = self.table.kind().seat_of(id).0;
        if let Some(OwnSeat { guess, moment, .. }) = self.seat_in(index) {
            let world = &*guess.world;
            return Shown { world, blend: moment.blend(world), has_jumped: guess.has_jumped };
        }
        let (board, playout) = (&self.table.boards[index], &self.playouts[index]);
        Shown { world: &*board.world, blend: playout.blend(board), has_jumped: playout.has_jumped }
    }

    fn countdown(&self) -> Option<Duration> {
        self.countdown.filter(|_| !self.table.is_closed())
    }

    fn control(&mut self, id: EntrantId, control: Control<u8>) {
        let is_known = |seat: &OwnSeat| seat.guess.world.check(Move::Control(control)).is_ok();
        if let Some(seat) = self.seat.as_mut().filter(|seat| seat.id == id && is_known(seat)) {
            seat.has_press |= matches!(control, Control::Press(_));
            seat.feed.hands.push(control);
        }
    }

    fn release_all(&mut self) {
        self.seat.iter_mut().for_each(|seat| seat.feed.hands.release_all());
    }

    fn set_handling(&mut self, keys: &toml::Table) -> Result<(), InputError> {
        let json = self.table.game().tuning(keys)?;
        self.seat.iter_mut().for_each(|seat| seat.feed.tune(json.clone()));
        Ok(())
    }

    fn aim(&mut self, _: EntrantId, targeting: Targeting) {
        self.said.push(ClientMessage::Request(Request::Aim(targeting)));
    }
}
