//! A match with no network.

use std::time::Duration;

use pentacade_catalog::Catalog;
use pentacade_core::{Control, EntrantId, InputError, Replay, ReplayError, Seat, Seed, Tick};

use crate::live::Moment;
use crate::{Driver, InputLimits, LiveMatch, Referee, Shown, Table, Targeting, Terms};

/// A match of people at this machine and bots, which goes by frames and so can be paused.
pub struct LocalMatch {
    referee: Referee,
    own: Vec<EntrantId>,
    countdown: Duration,
    elapsed: Duration,
    has_press: bool,
}

impl LocalMatch {
    /// A match that begins after `countdown`. Each entrant who is a person plays here.
    pub fn new(catalog: &Catalog, terms: &Terms, countdown: Duration) -> Result<Self, InputError> {
        Ok(Self::of(Table::new(catalog, terms)?, terms.seed, countdown))
    }

    /// Plays on from `tick` of a match's replay, in the seat that it is seen from, against bots.
    pub fn taken_over(
        catalog: &Catalog,
        replay: &Replay,
        tick: Tick,
        countdown: Duration,
    ) -> Result<Self, ReplayError> {
        let mut table = Table::resumed(catalog, replay, tick)?;
        let own = replay.header.contest.as_ref().map(|contest| contest.own);
        for (id, entrant) in table.ids().zip(table.entrants_mut()) {
            entrant.seat = if Some(id) == own { Seat::Person } else { Seat::Bot };
        }
        Ok(Self::of(table, Seed(tick.0), countdown))
    }

    fn of(table: Table, seed: Seed, countdown: Duration) -> Self {
        let is_here = |id: &EntrantId| table.entrants()[id.index()].seat == Seat::Person;
        let own = table.ids().filter(is_here).collect();
        let driver = |id| if is_here(&id) { Driver::Here } else { Driver::Bot };
        let drivers: Vec<_> = table.ids().map(driver).collect();
        let rate = table.tick_rate();
        let referee = Referee::new(table, &drivers, InputLimits::default(), seed);
        Self { elapsed: rate.duration(referee.clock()), referee, own, countdown, has_press: false }
    }

    /// Forgets the last frame's events, and plays the ticks that are due in this one.
    pub fn advance(&mut self, frame: Duration) {
        self.elapsed += frame.saturating_sub(self.countdown);
        self.countdown = self.countdown.saturating_sub(frame);
        if self.countdown.is_zero() && !frame.is_zero() {
            let due = self.moment().due(self.referee.clock(), std::mem::take(&mut self.has_press));
            self.referee.advance(due);
        }
        for board in &mut self.referee.table_mut().boards {
            board.world.forget_events();
            board.world.gather_events(board.settled);
        }
    }

    /// Holds it still for `countdown`, as after a pause.
    pub fn count_down(&mut self, countdown: Duration) {
        self.countdown = countdown;
    }

    /// Ends it as it stands.
    pub fn stop(&mut self) {
        self.referee.stop();
    }

    fn moment(&self) -> Moment {
        Moment::after(self.elapsed, self.table().tick_rate())
    }
}

impl LiveMatch for LocalMatch {
    fn table(&self) -> &Table {
        self.referee.table()
    }

    fn own(&self) -> &[EntrantId] {
        &self.own
    }

    fn shown(&self, id: EntrantId) -> Shown<'_> {
        let world = self.table().world_of(id);
        Shown { world, blend: self.moment().blend(world), has_jumped: false }
    }

    fn countdown(&self) -> Option<Duration> {
        Some(self.countdown).filter(|left| !left.is_zero())
    }

    fn control(&mut self, id: EntrantId, control: Control<u8>) {
        if self.own.contains(&id) {
            self.has_press |= matches!(control, Control::Press(_));
            self.referee.control(id, control);
        }
    }

    fn release_all(&mut self) {
        self.own.iter().for_each(|&id| self.referee.release_all(id));
    }

    fn set_handling(&mut self, keys: &toml::Table) -> Result<(), InputError> {
        let json = self.table().game().tuning(keys)?;
        self.own.iter().for_each(|&id| self.referee.tune(id, json.clone()));
        Ok(())
    }

    fn aim(&mut self, id: EntrantId, targeting: Targeting) {
        if self.own.contains(&id) {
            self.referee.aim(id, targeting);
        }
    }
}
