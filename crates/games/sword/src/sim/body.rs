//! The components that most systems share.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::Vector;
use crate::rulebook::{Clip, Fighter, Key};

use super::Activity;

/// Tells one body, projectile or mark from every other in its run. Later ones have higher ids.
#[derive(
    Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Id(pub u32);

/// Whose side something is on. It can hurt only the other side.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Team {
    /// The hero, and arrows that it has slashed back.
    Hero = 0,
    /// Everything else.
    Enemy = 1,
}

/// Which of the rules' enemies this is.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Kind(pub(crate) Key<Fighter>);

#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Position(pub(crate) Vector);

/// The position at the start of this tick.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Previous(pub(crate) Vector);

#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Velocity(pub(crate) Vector);

/// A unit vector.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Facing(pub(crate) Vector);

#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Radius(pub(crate) f32);

#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Health {
    pub(crate) left: u32,
    pub(crate) full: u32,
}

impl Health {
    /// Returns how much was regained. The dead regain nothing.
    pub(super) fn heal(&mut self, amount: u32) -> u32 {
        let regained = if self.left == 0 { 0 } else { amount.min(self.full - self.left) };
        self.left += regained;
        regained
    }
}

/// What a body wants this tick. The pad fills the hero's and a brain fills an enemy's; the systems
/// that read it cannot tell which.
#[derive(Component, Clone, Copy, Debug, Default)]
pub(super) struct Intent {
    /// A share of its top speed, no longer than 1.
    pub(super) walk: Vector,
    /// The way that it wants to face, if it cares.
    pub(super) aim: Option<Vector>,
    pub(super) play: Option<(Key<Clip>, Activity)>,
}

#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Gait {
    pub(super) speed: f32,
    /// Degrees a tick, or instant.
    pub(super) turn: Option<f32>,
}
