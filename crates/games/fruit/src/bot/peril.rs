//! How a trial stands with the line. A fruit may lie over it for a while, so a drop that leaves
//! one there is not the end, if the next can bring it down in time.

use super::trial::Moment;
use crate::Rules;
use crate::danger::Danger;

/// A fruit that has been over the line for this long is not just passing.
const LINGERING_TICKS: u32 = 15;
/// Trouble, in radii of the biggest tier. A hurried drop is a little worse than a considered one.
const HURRY: f32 = 0.3;
const OVER_LINE: f32 = 3.0;
const LOSS: f32 = 100.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Peril {
    #[default]
    None,
    /// The drop has left a fruit over the line, and the next is due now.
    Pressing,
    Lost,
}

impl Moment {
    /// Counts a tick against the fruit that are over the line, as the game does.
    pub(super) fn watch_line(&mut self, rules: &Rules) {
        if Danger::count(&mut self.pile.bodies, rules).is_fatal(rules) {
            self.peril = Peril::Lost;
        }
    }

    /// Whether the drop has left a fruit over the line and it is too soon to drop again, which
    /// takes `hurried_ticks`. At that tick the peril becomes pressing.
    pub(super) fn awaits_rescue(&mut self, hurried_ticks: u32) -> bool {
        let over_line = self.pile.bodies.iter().map(|body| body.ticks_over_line).max();
        let over_line = over_line.filter(|ticks| (1..=self.ticks_since_drop).contains(ticks));
        let Some(ticks) = over_line.filter(|_| self.peril == Peril::None) else { return false };
        if self.ticks_since_drop == hurried_ticks && ticks >= LINGERING_TICKS {
            self.peril = Peril::Pressing;
        }
        self.ticks_since_drop < hurried_ticks
    }

    /// What the line adds to its trouble.
    pub(super) fn line_trouble(&self) -> f32 {
        let over_line = self.pile.bodies.iter().filter(|body| body.is_over_line()).count();
        match self.peril {
            Peril::None => OVER_LINE * over_line as f32,
            Peril::Pressing => HURRY,
            Peril::Lost => LOSS,
        }
    }
}
