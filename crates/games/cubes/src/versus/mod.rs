//! Playing against a rival: its rules, and the layers that it sends.

mod rising;

use pentacade_core::InputError;
pub(crate) use pentacade_core::Rival;

pub use self::rising::Incoming;
pub(crate) use self::rising::Rising;
use crate::Rules;
use crate::rules::{MAX_MILLIS, ticks};

pub(crate) const MAX_STRENGTH: u8 = 3;

impl Rules {
    pub(crate) fn strength(&self) -> u8 {
        self.strength.unwrap_or(2)
    }

    pub(crate) fn rounds(&self) -> u8 {
        self.rounds.unwrap_or(1)
    }

    fn rise_ms(&self) -> u32 {
        self.rise_ms.unwrap_or(3000)
    }

    fn rise_holes(&self) -> u8 {
        self.rise_holes.unwrap_or(1)
    }

    fn surge_ms(&self) -> u32 {
        self.surge_ms.unwrap_or(60_000)
    }

    /// The layers that a clear sends beyond its own, once a round has lasted `elapsed` ticks.
    pub(crate) fn surge_after(&self, elapsed: u32) -> u32 {
        elapsed.checked_div(ticks(self.surge_ms())).unwrap_or(0)
    }

    /// Writes out the keys of a rival, or leaves them all out if there is none.
    pub(crate) fn spell_versus(&mut self) {
        let is_used = !self.rival.is_none();
        self.strength = is_used.then_some(self.strength());
        self.rounds = is_used.then_some(self.rounds());
        self.rise_ms = is_used.then_some(self.rise_ms());
        self.rise_holes = is_used.then_some(self.rise_holes());
        self.surge_ms = is_used.then_some(self.surge_ms());
    }

    pub(crate) fn check_versus(&self) -> Result<(), InputError> {
        InputError::check_range("strength", self.strength(), 1..=MAX_STRENGTH)?;
        InputError::check_range("rounds", self.rounds(), 1..=99)?;
        InputError::check_range("rise_ms", self.rise_ms(), 0..=MAX_MILLIS)?;
        InputError::check_range("rise_holes", self.rise_holes(), 1..=8)?;
        InputError::check_range("surge_ms", self.surge_ms(), 0..=10 * MAX_MILLIS)?;
        let refuse = |key, cause| Err(InputError::at_key(key, cause));
        if self.rounds() > 1 && !self.rival.has_board() {
            refuse("rounds", "`rounds` must be 1 unless `rival` is `bot` or `person`")
        } else if self.rival.is_none() {
            Ok(())
        } else if self.practice {
            refuse("practice", "`practice` must be false when there is a `rival`")
        } else if !self.gravity {
            refuse("gravity", "`gravity` must be on when there is a `rival`")
        } else {
            Ok(())
        }
    }

    /// These rules against another kind of `rival`, if they have one at all.
    pub(crate) fn against(&self, rival: Rival) -> Option<Self> {
        let rounds = if rival.has_board() { self.rounds } else { self.rounds.map(|_| 1) };
        (!self.rival.is_none()).then(|| Self { rival, rounds, ..self.clone() })
    }
}
