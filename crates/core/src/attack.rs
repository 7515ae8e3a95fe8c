//! What crosses from one world of a battle to another.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

/// A blow from another world, whose strength is in the game's own unit, such as rows of garbage.
///
/// It is an input to the world that it hits, so that world's recording verifies alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Attack(NonZeroU16);

impl Attack {
    /// An attack of `strength`, or of the most that there can be. There is none of 0.
    pub fn of(strength: u32) -> Option<Self> {
        NonZeroU16::new(strength.try_into().unwrap_or(u16::MAX)).map(Self)
    }

    /// How strong it is.
    pub fn strength(self) -> u32 {
        self.0.get().into()
    }
}
