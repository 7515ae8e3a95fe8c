//! What playing a replay may cost.

use std::fmt;

use crate::Tick;

/// What the core charges for a tick, and for each of its inputs and events.
const TICK: u64 = 10;
const INPUT: u64 = 20;
const EVENT: u64 = 5;
/// The budget is spread over at least this many ticks. With the usual one, what is let through can
/// then be played about as fast as it is watched.
const LEAST_SPREAD: u64 = 20_000;

/// The most work that a replay may take, in the units of [`Game::tick_within`](crate::Game::tick_within).
///
/// A hundredth of it is there from the start and the rest comes evenly over the run's length, so
/// that a run which would take far more is refused early. A short run gets only part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkBudget(pub u64);

impl WorkBudget {
    /// The budget for a replay from anyone.
    pub const USUAL: Self = Self(20_000_000_000);
    /// No limit.
    pub const UNLIMITED: Self = Self(u64::MAX);

    /// The most for one tick, which also bounds the memory that a tick takes.
    pub(crate) fn for_one_tick(self) -> u64 {
        self.0 / 500
    }

    /// The most for the first `ticks` of a run of `length`.
    pub(crate) fn up_to(self, ticks: Tick, length: Tick) -> u64 {
        let at_start = self.0 / 100;
        let spread = u128::from(self.0 - at_start) * u128::from(ticks.0);
        at_start + (spread / u128::from(length.0.max(LEAST_SPREAD))) as u64
    }
}

impl fmt::Display for WorkBudget {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&crate::figures::grouped(self.0))
    }
}

/// The work of a tick in any game, besides what the game counts itself.
pub(crate) fn common_work(inputs: usize, events: usize) -> u64 {
    TICK + INPUT * inputs as u64 + EVENT * events as u64
}
