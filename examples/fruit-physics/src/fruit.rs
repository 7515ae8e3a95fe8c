//! A fruit, and the sizes of things.

use crate::vec2::Vec2;

/// The jar's inside, with (0, 0) at the bottom left and y up.
pub const WIDTH: f32 = 300.0;
pub const HEIGHT: f32 = 540.0;

pub const RADII: [f32; 6] = [20.0, 35.0, 50.0, 65.0, 80.0, 95.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fruit {
    /// Its size, as an index into `RADII`.
    pub tier: usize,
    pub position: Vec2,
    /// How far it moves in a tick.
    pub velocity: Vec2,
    /// Whether a merge has used it.
    pub is_spent: bool,
}

impl Fruit {
    pub fn new(tier: usize, x: f32, y: f32) -> Fruit {
        Fruit { tier, position: Vec2 { x, y }, velocity: Vec2::ZERO, is_spent: false }
    }

    pub fn radius(&self) -> f32 {
        RADII[self.tier]
    }
}
