//! How long and how hard to think about a drop.

use std::f32::consts::PI;

use crate::rules::ticks;
use crate::{Body, Rules};

#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// From one drop to the next.
    pub(super) ticks: u32,
    /// The work done in each, counted in fruit moved by one simulated tick.
    pub(super) work: usize,
    /// Where the held fruit is tried.
    pub(super) held: Places,
    /// Each tries the next fruit on fewer outcomes than the last.
    pub(super) heats: &'static [Heat],
}

/// How many of the best guesses, and how many others across the jar.
#[derive(Clone, Copy)]
pub(super) struct Places {
    pub(super) guesses: usize,
    pub(super) across: usize,
}

/// On how many of the best outcomes the next fruit is tried, and where.
#[derive(Clone, Copy)]
pub(super) struct Heat {
    pub(super) finalists: usize,
    pub(super) places: Places,
}

const fn heat(finalists: usize, guesses: usize, across: usize) -> Heat {
    Heat { finalists, places: Places { guesses, across } }
}

const AGAINST_A_CLOCK: Effort = Effort { ticks: 45, ..NEARLY_EMPTY };
const NEARLY_EMPTY: Effort = Effort {
    ticks: 60,
    work: 1700,
    held: Places { guesses: 4, across: 20 },
    heats: &[heat(4, 3, 6)],
};
const ROOMY: Effort = Effort {
    ticks: 100,
    work: 1700,
    held: Places { guesses: 4, across: 36 },
    heats: &[heat(10, 3, 4), heat(4, 0, 12)],
};
const CROWDED: Effort = Effort {
    ticks: 150,
    work: 3000,
    held: Places { guesses: 6, across: 64 },
    heats: &[heat(16, 4, 5), heat(6, 0, 14), heat(3, 0, 24)],
};
const BRIMMING: Effort = Effort {
    ticks: 270,
    work: 3000,
    held: Places { guesses: 6, across: 100 },
    heats: &[heat(24, 4, 7), heat(10, 0, 18), heat(4, 0, 40)],
};
/// While a fruit is over the line. It has time for the planned place, and a few more.
const HURRIED: Effort = Effort { ticks: 45, ..CROWDED };
pub(super) const MAX_FINALISTS: usize = BRIMMING.heats[0].finalists;

impl Effort {
    /// For an answer that somebody is waiting on.
    pub(super) const AT_ONCE: Self = ROOMY;

    /// Games are lost in a crowded jar, so that is where the time goes.
    pub(super) fn on(bodies: &[Body], rules: &Rules) -> Self {
        let area: f32 = bodies.iter().map(|body| PI * body.radius * body.radius).sum();
        let effort = match area / (rules.width * rules.danger_line()) {
            _ if rules.minutes > 0 => AGAINST_A_CLOCK,
            _ if bodies.iter().any(Body::is_over_line) => HURRIED,
            ..0.1 => NEARLY_EMPTY,
            ..0.35 => ROOMY,
            ..0.58 => CROWDED,
            _ => BRIMMING,
        };
        effort.under(rules)
    }

    pub(super) fn hurried(rules: &Rules) -> Self {
        HURRIED.under(rules)
    }

    fn under(self, rules: &Rules) -> Self {
        Self { ticks: self.ticks.max(ticks(rules.drop_ms)), ..self }
    }
}
