//! How long and how hard to think about a drop.

use std::f32::consts::PI;

use crate::rules::ticks;
use crate::{Body, Rules};

#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// From one drop to the next.
    pub(super) ticks: u32,
    /// Where the held fruit is tried.
    pub(super) held: Places,
    /// On how many of the best outcomes the next fruit is tried, and where.
    pub(super) finalists: usize,
    pub(super) next: Places,
}

/// How many of the best guesses, and how many others across the jar.
#[derive(Clone, Copy)]
pub(super) struct Places {
    pub(super) guesses: usize,
    pub(super) across: usize,
}

const AGAINST_A_CLOCK: Effort = Effort { ticks: 45, ..ROOMY };
const NEARLY_EMPTY: Effort = Effort { ticks: 60, ..ROOMY };
const ROOMY: Effort = Effort {
    ticks: 100,
    held: Places { guesses: 4, across: 20 },
    finalists: 4,
    next: Places { guesses: 3, across: 6 },
};
const CROWDED: Effort = Effort {
    ticks: 150,
    held: Places { guesses: 6, across: 40 },
    finalists: 6,
    next: Places { guesses: 4, across: 9 },
};
pub(super) const MAX_FINALISTS: usize = CROWDED.finalists;

impl Effort {
    /// Games are lost in a crowded jar, so that is where the time goes.
    pub(super) fn on(bodies: &[Body], rules: &Rules) -> Self {
        let area: f32 = bodies.iter().map(|body| PI * body.radius * body.radius).sum();
        let effort = match area / (rules.width * rules.danger_line()) {
            _ if rules.minutes > 0 => AGAINST_A_CLOCK,
            ..0.1 => NEARLY_EMPTY,
            ..0.35 => ROOMY,
            _ => CROWDED,
        };
        Self { ticks: effort.ticks.max(ticks(rules.drop_ms)), ..effort }
    }
}
