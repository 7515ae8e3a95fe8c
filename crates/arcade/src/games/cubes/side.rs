//! Whose well a part of the view shows, and where that well's window stands.

use bevy::prelude::*;
use pentacade_core::Player;
use pentacade_cubes::{Cubes, Event};

use super::CubesView;
use super::layout::WINDOW;
use crate::games::duel::side_of;
use crate::kit::*;

/// Of each of two windows on a desk.
const DUEL_SCALE: f32 = 0.84;

#[derive(Component, Clone, Copy, Debug)]
pub(super) struct Side {
    pub(super) player: Player,
    offset: Vec2,
    scale: f32,
}

impl Side {
    pub(super) const ALONE: Self = Self { player: Player::ONE, offset: Vec2::ZERO, scale: 1.0 };
    /// On a phone it is a small picture in the first player's window.
    pub(super) const SMALL_RIVAL: Self = Self { player: Player::TWO, ..Self::ALONE };

    pub(super) fn in_duel(player: Player, stage: &Stage<CubesView>) -> Self {
        let centre = at(640.0 + 290.0 * side_of(player, stage.seats), 372.0);
        Self { player, offset: centre - WINDOW.center() * DUEL_SCALE, scale: DUEL_SCALE }
    }

    pub(super) fn of(self, game: &Cubes) -> &Cubes {
        game.well_of(self.player)
    }

    pub(super) fn events(self, all: &[Event]) -> impl Iterator<Item = &Event> {
        all.iter().filter_map(move |event| event.in_well_of(self.player))
    }

    /// Where a point of its window is on the stage.
    pub(super) fn place(self, point: Vec2) -> Vec2 {
        self.offset + point * self.scale
    }

    pub(super) fn bounds(self) -> Rect {
        Rect { min: self.place(WINDOW.min), max: self.place(WINDOW.max) }
    }

    /// The components of the group that holds its window.
    pub(super) fn group(self) -> impl Bundle {
        let place = Transform::from_translation(self.offset.extend(0.0));
        (place.with_scale(Vec3::new(self.scale, self.scale, 1.0)), ShownScale(self.scale))
    }
}
