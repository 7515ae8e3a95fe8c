//! How fast a level is. Every tick asks, so it is worked out only as the level changes.

use pentacade_core::Game;

use crate::rules::ticks_in;
use crate::{Blocks, Rules};

#[derive(Clone, Copy)]
pub(super) struct Pace {
    pub(super) level: u32,
    /// How long a row takes, in millionths of a tick.
    pub(super) row_time: u64,
    pub(super) lock_delay_ticks: u64,
}

impl Pace {
    pub(super) fn at(level: u32, rules: &Rules) -> Self {
        let lock_ms = rules.section(level).map_or(rules.lock_delay_ms, |section| section.lock_ms);
        let row_time = rules.row_micros(level) * u64::from(Blocks::TICK_RATE.hertz());
        Self { level, row_time, lock_delay_ticks: ticks_in(lock_ms) }
    }
}
