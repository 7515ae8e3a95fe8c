//! When the jar has overflowed.

use crate::rules::{Model, ticks};
use crate::{Body, Jar, Rules};

/// How long the worst-placed fruit has been over the line.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Danger {
    ticks: u32,
}

impl Danger {
    /// Counts a tick against each fruit that is over the line. Each has its own count, so a stream
    /// of fruit that each pass briefly over it adds up to nothing.
    pub(crate) fn count(bodies: &mut [Body], rules: &Rules) -> Self {
        let mut worst = 0;
        for body in bodies {
            let is_over = is_over_line(body, rules);
            body.ticks_over_line = if is_over { body.ticks_over_line + 1 } else { 0 };
            worst = worst.max(body.ticks_over_line);
        }
        Self { ticks: worst }
    }

    pub(crate) fn is_fatal(self, rules: &Rules) -> bool {
        self.ticks >= limit(rules)
    }

    /// From 0 to 1. It stays 0 for the first eighth of the time, so that a fruit which lands high
    /// and rolls off raises no alarm.
    pub(crate) fn progress(self, rules: &Rules) -> f32 {
        let quiet = limit(rules) / 8;
        self.ticks.saturating_sub(quiet) as f32 / (limit(rules) - quiet) as f32
    }
}

impl Jar {
    /// While there is [danger](Self::danger): the fruit or stone that has been over the line
    /// longest, and the ticks until it ends the game.
    pub fn culprit(&self) -> Option<(&Body, u32)> {
        let worst = self.bodies().iter().max_by_key(|body| body.ticks_over_line)?;
        (self.danger() > 0.0)
            .then(|| (worst, limit(&self.rules).saturating_sub(worst.ticks_over_line)))
    }
}

pub(crate) fn is_over_line(body: &Body, rules: &Rules) -> bool {
    let counts = rules.model == Model::Springs || !body.is_falling();
    counts && height(body, rules) > rules.danger_line()
}

/// The height of the part of `body` that must stay under the line.
pub(crate) fn height(body: &Body, rules: &Rules) -> f32 {
    match rules.model {
        Model::Solid => body.top(),
        Model::Springs => body.position.y,
    }
}

fn limit(rules: &Rules) -> u32 {
    match rules.model {
        Model::Solid => ticks(rules.danger_ms).max(1),
        Model::Springs => 1,
    }
}
