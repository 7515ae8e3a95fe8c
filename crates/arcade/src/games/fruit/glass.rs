//! Whose jar a part of the view shows, and where that jar stands.

use bevy::prelude::*;
use pentacade_core::{Player, Seat};
use pentacade_fruit::{Fruit, Jar};

use crate::games::duel::side_of;
use crate::kit::*;

/// The most that the inside of a jar may take.
const ROOM: Rect = area(412.0, 165.0, 456.0, 519.0);
const DUEL_SCALE: f32 = 0.9;

/// A jar is drawn in the middle of a group of its own, which is then put in its place.
#[derive(Component, Clone, Copy, Debug)]
pub(super) struct Glass {
    pub(super) player: Player,
    pub(super) inside: Rect,
    /// Of its group's units to the game's.
    pub(super) scale: f32,
    /// Where its group is on the stage, and that group's scale as z.
    stand: Vec3,
}

impl Glass {
    pub(super) fn of(game: &Fruit, player: Player, seats: &[Seat]) -> Self {
        let size = Vec2::from(game.jar_size());
        let scale = (ROOM.size() / size).min_element();
        let corner = Vec2::new(-size.x * scale / 2.0, ROOM.min.y);
        let inside = Rect::from_corners(corner, corner + size * scale);
        let glass = Self { player, inside, scale, stand: Vec3::Z };
        match game.jars().len() {
            1 => glass,
            _ => glass.standing(Vec2::new(356.0 * side_of(player, seats), ROOM.min.y), DUEL_SCALE),
        }
    }

    /// The jar of a first player who is a person.
    pub(super) fn steered(game: &Fruit) -> Self {
        let rival = if game.is_against_bot() { Seat::Bot } else { Seat::Person };
        Self::of(game, Player::ONE, &[Seat::Person, rival])
    }

    /// The same with the middle of its floor at `foot`.
    pub(super) fn standing(self, foot: Vec2, scale: f32) -> Self {
        Self { stand: (foot - Vec2::Y * ROOM.min.y * scale).extend(scale), ..self }
    }

    pub(super) fn jar(self, game: &Fruit) -> &Jar {
        &game.jars()[self.player.index()]
    }

    /// The components of its group.
    pub(super) fn group(self) -> impl Bundle {
        let (place, scale) = (self.stand.with_z(0.0), self.stand.z);
        let place = Transform::from_translation(place).with_scale(Vec3::new(scale, scale, 1.0));
        (place, ShownScale(scale))
    }

    /// Where a point in the game is in its group.
    pub(super) fn place(self, position: impl Into<Vec2>) -> Vec2 {
        self.inside.min + position.into() * self.scale
    }

    /// As `place`, but further above the rim, so that a fruit hangs clear of it before it falls.
    pub(super) fn place_falling(self, position: impl Into<Vec2>) -> Vec2 {
        let place = self.place(position);
        place + Vec2::Y * 0.6 * (place.y - self.inside.max.y).clamp(0.0, 44.0)
    }

    /// Where a point in its group is on the stage.
    pub(super) fn on_stage(self, point: Vec2) -> Vec2 {
        self.stand.truncate() + point * self.stand.z
    }

    /// Its inside on the stage, with this much room over it.
    pub(super) fn bounds(self, headroom: f32) -> Rect {
        let Rect { min, max } = self.inside;
        Rect { min: self.on_stage(min), max: self.on_stage(max + Vec2::Y * headroom) }
    }

    pub(super) fn spot_map(self) -> SpotMap {
        SpotMap::flat(self.on_stage(self.inside.min), self.scale * self.stand.z)
    }

    pub(super) fn x_of(self, on_stage: Vec2) -> f32 {
        ((on_stage.x - self.stand.x) / self.stand.z - self.inside.min.x) / self.scale
    }
}
