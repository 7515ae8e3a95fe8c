//! Timers that turn milliseconds into ticks.

use pentacade_core::{Game, Hasher};

use crate::Snake;

/// Goes off every so many milliseconds, on the first tick that is not early. What a wait overshoots
/// by comes off the next, so a pace between two whole numbers of ticks holds on average.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Timer {
    ticks: u32,
    /// In thousandths of a tick.
    overshoot: u64,
}

impl Timer {
    /// Ticks since it last went off.
    pub(crate) fn elapsed(self) -> u32 {
        self.ticks
    }

    /// How many ticks the present wait lasts in all: at least one.
    pub(crate) fn wait(self, millis: u32) -> u32 {
        thousandths(millis).saturating_sub(self.overshoot).div_ceil(1000).max(1) as u32
    }

    /// In how many ticks it goes off: at least one.
    pub(crate) fn left(self, millis: u32) -> u32 {
        self.wait(millis).saturating_sub(self.ticks).max(1)
    }

    /// Lets fewer ticks pass than are [`left`](Self::left).
    pub(crate) fn pass(&mut self, ticks: u32) {
        self.ticks += ticks;
    }

    /// Lets a tick pass, and says whether the timer went off.
    pub(crate) fn tick(&mut self, millis: u32) -> bool {
        self.ticks += 1;
        let is_due = self.ticks >= self.wait(millis);
        if is_due {
            let waited = self.overshoot + u64::from(self.ticks) * 1000;
            *self = Self { ticks: 0, overshoot: (waited - thousandths(millis)) % 1000 };
        }
        is_due
    }

    pub(crate) fn add_to(self, hasher: &mut Hasher) {
        hasher.u32(self.ticks).u64(self.overshoot);
    }
}

/// The whole ticks that cover `millis`.
pub(crate) fn ticks(millis: u32) -> u32 {
    Snake::TICK_RATE.ticks_in_millis(millis) as u32
}

fn thousandths(millis: u32) -> u64 {
    u64::from(millis) * u64::from(Snake::TICK_RATE.hertz())
}
