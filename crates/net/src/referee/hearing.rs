//! What the referee does about clients: their reports, their lateness and their silence.

use pentacade_core::{EntrantId, MatchKind, Tick, TickRate};

use super::Referee;
use crate::feed::Meter;
use crate::protocol::{Report, Timed};
use crate::{Entry, InputLimits, Refusal};

/// How far ahead of the referee's clock a client's may be.
const LEAD_MILLIS: u32 = 500;
const SILENCE_MILLIS: u32 = 3000;
/// A shared world waits this long for any seat,
const PUNCTUAL_MILLIS: u32 = 50;
/// and this long for one that has grace left.
const PATIENCE_MILLIS: u32 = 200;
/// The most grace, which lateness spends. It comes back this many times more slowly.
const GRACE_MILLIS: u32 = 2000;
const GRACE_REGAINED: u64 = 10;

pub(super) struct Remote {
    /// Where its next report starts.
    heard: Tick,
    pub(super) is_taken_over: bool,
    pub(super) is_away: bool,
    meter: Meter,
    /// The grace that it has spent, in parts of a tick, as of `minded`.
    lateness: u64,
    minded: Tick,
}

impl Remote {
    pub(super) fn new(limits: InputLimits, rate: TickRate) -> Self {
        let (heard, minded, meter) = (Tick(0), Tick(0), Meter::new(limits, rate));
        Self { heard, is_taken_over: false, is_away: false, meter, lateness: 0, minded }
    }

    /// How far its world may be played.
    pub(super) fn allows(&self, kind: MatchKind, clock: Tick, rate: TickRate) -> Tick {
        if kind != MatchKind::Shared {
            return self.heard;
        }
        let has_grace = self.lateness < rate.ticks_in_millis(GRACE_MILLIS) * GRACE_REGAINED;
        let wait = rate.ticks_in_millis(if has_grace { PATIENCE_MILLIS } else { PUNCTUAL_MILLIS });
        self.heard.max(Tick(clock.0.saturating_sub(wait))).min(clock)
    }

    fn ration_grace(&mut self, clock: Tick, rate: TickRate) {
        let passed = clock.0 - std::mem::replace(&mut self.minded, clock).0;
        self.lateness = if self.heard.0 + rate.ticks_in_millis(PUNCTUAL_MILLIS) < clock.0 {
            let all = rate.ticks_in_millis(GRACE_MILLIS) * GRACE_REGAINED;
            (self.lateness + passed * GRACE_REGAINED).min(all)
        } else {
            self.lateness.saturating_sub(passed)
        };
    }
}

impl Referee {
    /// Takes a client's report at `clock`, and plays what it allows. A refused one changes nothing
    /// in the match.
    pub fn hear(&mut self, id: EntrantId, report: Report, clock: Tick) -> Result<(), Refusal> {
        self.clock = self.clock.max(clock);
        let (rate, world) = (self.table.tick_rate(), self.table.world_of(id));
        let chair = &mut self.chairs[id.index()];
        let remote = chair.remote.as_mut().ok_or(Refusal::OutOfTurn)?;
        // Its client cannot have known of these yet.
        if remote.is_taken_over || self.table.is_closed() {
            return Ok(());
        }
        if report.from != remote.heard {
            return Err(Refusal::OutOfTurn);
        }
        let until = Tick(report.from.0 + u64::from(report.ticks));
        if until.0 > self.clock.0 + rate.ticks_in_millis(LEAD_MILLIS) {
            return Err(Refusal::Future);
        }
        let moves: Vec<_> = Timed::unpack(report.from, report.moves).collect();
        for (tick, act) in &moves {
            if *tick >= until || act.is_too_long() || world.check(act.as_move()).is_err() {
                return Err(Refusal::Malformed);
            }
            remote.meter.admit(*tick, act)?;
        }
        remote.heard = until;
        if !world.is_at_end() {
            chair.reported.extend(moves);
            self.play(self.table.kind().seat_of(id).0);
        }
        self.end_if_decided();
        Ok(())
    }

    /// Whether a client's hash for a tick of its world is not the referee's.
    pub fn is_astray(&self, id: EntrantId, tick: Tick, hash: u32) -> bool {
        let hashes = &self.watches[self.table.kind().seat_of(id).0].hashes;
        hashes.iter().any(|&(then, own)| then == tick && own != hash)
    }

    /// Plays a remote seat with nothing held, until it is resumed.
    pub fn take_over(&mut self, id: EntrantId) {
        let chair = &mut self.chairs[id.index()];
        if let Some(remote) = chair.remote.as_mut().filter(|remote| !remote.is_taken_over) {
            remote.is_taken_over = true;
            chair.reported.clear();
            chair.feed.hands.release_all();
            self.write(Entry::TakenOver(id));
        }
    }

    /// Waits for a seat's client again, and returns the tick that its next report starts at.
    pub fn resume(&mut self, id: EntrantId) -> Option<Tick> {
        if self.table.tally(id).has_left {
            return None;
        }
        let world = self.table.kind().seat_of(id).0;
        self.play(world);
        let remote = self.chairs[id.index()].remote.as_mut()?;
        if std::mem::take(&mut remote.is_taken_over) {
            remote.heard = self.table.boards[world].settled;
            remote.meter = Meter::new(self.limits, self.table.tick_rate());
        }
        Some(remote.heard)
    }

    /// Says whether a seat is being held for a client that is reconnecting.
    pub fn set_away(&mut self, id: EntrantId, is_away: bool) {
        if let Some(remote) = &mut self.chairs[id.index()].remote {
            remote.is_away = is_away;
        }
    }

    pub(super) fn mind_the_silent(&mut self) {
        let rate = self.table.tick_rate();
        for id in self.table.ids() {
            let Some(remote) = &mut self.chairs[id.index()].remote else { continue };
            remote.ration_grace(self.clock, rate);
            let is_silent = remote.heard.0 + rate.ticks_in_millis(SILENCE_MILLIS) < self.clock.0;
            if is_silent && !self.table.world_of(id).is_at_end() {
                self.take_over(id);
            }
        }
    }
}
