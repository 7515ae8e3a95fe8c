//! Where the floor is on the stage.

use bevy::prelude::*;
use pentacade_sword::{Block, Scene, Vector};

use super::Sight;
use crate::kit::*;

const ROOM: Rect = area(40.0, 100.0, 1200.0, 540.0);
const WALL_HEIGHT: f32 = 40.0;
/// Things that stand on the floor are on layers between these, the lower on screen in front.
const STANDING: [f32; 2] = [40.0, 10.0];

/// Where a floor is on the stage.
#[derive(Clone, Copy)]
pub(super) struct Arena {
    pub(super) floor: Rect,
    /// The floor and the wall.
    pub(super) bounds: Rect,
    pub(super) scale: f32,
}

impl Arena {
    pub(super) fn of(scene: &Scene) -> Self {
        let wall = Vec2::Y * if Sight::is_plain(scene) { 0.0 } else { WALL_HEIGHT };
        let size = Vec2::new(scene.floor.width, scene.floor.height);
        let scale = ((ROOM.size() - wall) / size).min_element();
        let bounds = Rect::from_center_size(ROOM.center(), size * scale + wall);
        Self { floor: Rect { max: bounds.max - wall, ..bounds }, bounds, scale }
    }

    pub(super) fn place(self, position: Vector) -> Vec2 {
        self.floor.min + vec(position) * self.scale
    }

    pub(super) fn block(self, block: &Block) -> Rect {
        Rect::from_corners(self.place(block.min), self.place(block.max))
    }

    /// Where something is between its last two ticks.
    pub(super) fn between(self, previous: Vector, position: Vector, blend: f32) -> Vec2 {
        self.place(previous).lerp(self.place(position), blend)
    }

    pub(super) fn layer_at(self, place: Vec2) -> f32 {
        STANDING[0].lerp(STANDING[1], (place.y - self.floor.min.y) / self.floor.height())
    }
}

pub(super) fn vec(vector: Vector) -> Vec2 {
    Vec2::new(vector.x, vector.y)
}
