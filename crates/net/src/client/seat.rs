//! A client's own seat: fixing its moves to ticks, and reporting them.

use std::time::Duration;

use pentacade_core::{EntrantId, MatchKind, Tick, TickRate};

use super::guess::Guess;
use super::playout::Effort;
use crate::Table;
use crate::feed::Feed;
use crate::live::Moment;
use crate::protocol::{Act, ClientMessage, Report};

/// How often a seat of its own world reports, and how often one of a shared world does at least.
const REPORT_MILLIS: u32 = 65;
const SHARED_REPORT_MILLIS: u32 = 30;
/// How far a shared world is guessed past the log.
const PREDICTION_MILLIS: u32 = 400;
/// A shared world's input is delayed by a tick for each of these that the round trip passes.
const DELAY_STEPS: [Duration; 2] = [Duration::from_millis(60), Duration::from_millis(140)];

/// Whether the referee is listening to the seat.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Hearing {
    /// It will say so by itself, or has been asked to.
    Awaited,
    /// It is, from `heard` on, once the log has been read to `log_bytes`.
    Granted {
        log_bytes: u32,
        heard: Tick,
    },
    Heard,
    /// It has taken the seat over, and must be asked.
    Unasked,
}

pub(super) struct OwnSeat {
    pub(super) id: EntrantId,
    pub(super) guess: Guess,
    pub(super) feed: Feed,
    pub(super) has_press: bool,
    hearing: Hearing,
    /// Whether the referee has played ticks for it, so that it can only follow the log.
    is_displaced: bool,
    /// The first tick whose moves are not fixed.
    fixed: Tick,
    reported: Tick,
    /// The ticks from a control to its move, and how far the seat runs ahead of the server so that
    /// its reports arrive in time. Both are chosen as the match begins.
    timing: Option<(u64, Duration)>,
    /// The time by which it was last played.
    pub(super) moment: Moment,
}

impl OwnSeat {
    pub(super) fn new(id: EntrantId, guess: Guess, feed: Feed) -> Self {
        Self {
            id,
            guess,
            feed,
            has_press: false,
            hearing: Hearing::Awaited,
            is_displaced: false,
            fixed: Tick(0),
            reported: Tick(0),
            timing: None,
            moment: Moment::default(),
        }
    }

    pub(super) fn note_lost(&mut self) {
        self.hearing = Hearing::Awaited;
    }

    pub(super) fn note_resumed(&mut self, log_bytes: u32, heard: Tick) {
        self.hearing = Hearing::Granted { log_bytes, heard };
    }

    pub(super) fn note_taken_over(&mut self) {
        self.guess.drop_unconfirmed();
        self.is_displaced = true;
        if self.hearing == Hearing::Heard {
            self.hearing = Hearing::Unasked;
        }
    }

    /// The log has been read to `bytes`, which is the end of an entry.
    pub(super) fn note_read(&mut self, bytes: u32) {
        if let Hearing::Granted { log_bytes, heard } = self.hearing
            && bytes >= log_bytes
        {
            if std::mem::take(&mut self.is_displaced) || heard > self.fixed {
                self.feed.forget();
                self.fixed = heard;
            }
            (self.hearing, self.reported) = (Hearing::Heard, heard);
        }
    }

    /// How far ahead of the server's clock it plays.
    pub(super) fn lead(&self, kind: MatchKind, round_trip: Duration) -> Duration {
        self.timing.unwrap_or_else(|| self.timing_for(kind, round_trip)).1
    }

    /// Plays to `elapsed` since the match began, or with `None` only as far as the log.
    pub(super) fn advance(
        &mut self,
        table: &mut Table,
        elapsed: Option<Duration>,
        round_trip: Duration,
        effort: &mut Effort,
        said: &mut Vec<ClientMessage>,
    ) {
        let (kind, rate) = (table.kind(), table.tick_rate());
        let world = kind.seat_of(self.id).0;
        let is_near = self.guess.catch_up(&mut table.boards[world], effort);
        let is_done = table.is_closed() || table.tally(self.id).has_left;
        let board = &table.boards[world];
        match elapsed.filter(|_| !is_done && !self.is_displaced && !board.world.is_at_end()) {
            _ if !is_near => {}
            Some(elapsed) => {
                self.moment = Moment::after(elapsed, rate);
                let timing = self.timing_for(kind, round_trip);
                let delay = self.timing.get_or_insert(timing).0;
                self.drive(table, delay, effort);
                self.report(kind, rate, said);
            }
            None => self.guess.play_to(board.settled, board, effort),
        }
        let check = self.guess.confirm(&mut table.boards[world]);
        said.extend(check.map(|(tick, hash)| ClientMessage::Check(tick, hash)));
        if self.hearing == Hearing::Unasked && is_near && !is_done {
            self.hearing = Hearing::Awaited;
            said.push(ClientMessage::Resume);
        }
    }

    fn timing_for(&self, kind: MatchKind, round_trip: Duration) -> (u64, Duration) {
        if kind != MatchKind::Shared {
            return (0, Duration::ZERO);
        }
        // A pilot decides from the very tick that its moves are for.
        let is_delayed = |step: &&Duration| round_trip > **step && !self.feed.has_pilot();
        let most_lead = Duration::from_millis(PREDICTION_MILLIS.into()) / 2;
        (DELAY_STEPS.iter().filter(is_delayed).count() as u64, (round_trip / 2).min(most_lead))
    }

    /// Fixes the moves of each tick that has come, and plays them.
    fn drive(&mut self, table: &Table, delay: u64, effort: &mut Effort) {
        let board = &table.boards[table.kind().seat_of(self.id).0];
        let flights = &table.tally(self.id).flights;
        let played = Tick(self.fixed.0.saturating_sub(delay));
        let due = self.moment.due(played, std::mem::take(&mut self.has_press));
        let furthest = match table.kind() {
            MatchKind::Shared => {
                Tick(board.settled.0 + table.tick_rate().ticks_in_millis(PREDICTION_MILLIS))
            }
            _ => Tick(u64::MAX),
        };
        let (mut is_first, mut moves) = (true, Vec::new());
        while self.fixed.0 < due.0 + delay && (effort.is_left() || is_first) {
            let tick = self.fixed;
            self.guess.play_to(Tick(tick.0.saturating_sub(delay)).min(furthest), board, effort);
            if std::mem::take(&mut is_first) && !flights.all().is_empty() {
                let untaken = self.guess.untaken(flights, board.settled);
                moves.extend(untaken.all().iter().map(|it| Act::Hit(it.number, it.attack)));
            }
            let world = Some(&*self.guess.world).filter(|world| world.tick() == tick);
            self.feed.take_tick(tick, world, |act| moves.push(act));
            moves.drain(..).for_each(|act| self.guess.add_move(tick, act));
            self.fixed.0 += 1;
        }
        let played = Tick(self.fixed.0.saturating_sub(delay)).max(board.settled);
        self.guess.play_to(played.min(furthest), board, effort);
    }

    fn report(&mut self, kind: MatchKind, rate: TickRate, said: &mut Vec<ClientMessage>) {
        let is_shared = kind == MatchKind::Shared;
        let gap =
            rate.ticks_in_millis(if is_shared { SHARED_REPORT_MILLIS } else { REPORT_MILLIS });
        let first = self.guess.unconfirmed.partition_point(|&(tick, _)| tick < self.reported);
        let mut moves = self.guess.unconfirmed.range(first..).peekable();
        let is_urgent = moves.peek().is_some() && is_shared;
        let is_due = is_urgent || self.reported.0 + gap <= self.fixed.0;
        if self.hearing == Hearing::Heard && is_due && self.reported < self.fixed {
            let ticks = std::mem::replace(&mut self.reported, self.fixed)..self.fixed;
            said.extend(Report::covering(ticks, moves).into_iter().map(ClientMessage::Report));
        }
    }
}
