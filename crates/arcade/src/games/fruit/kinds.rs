//! Which fruit each tier is drawn as.

use bevy::prelude::*;
use pentacade_core::Game;
use pentacade_front::Picture;
pub(super) use pentacade_front::games::fruit::name;
use pentacade_front::games::fruit::{self, kind};
use pentacade_fruit::{Fruit, Tier};

use crate::kit::*;

pub(super) const PICTURES: [&str; 11] = [
    "fruit-01", "fruit-02", "fruit-03", "fruit-04", "fruit-05", "fruit-06", "fruit-07", "fruit-08",
    "fruit-09", "fruit-10", "fruit-11",
];

/// A picture is this many radii wide, to leave room for leaves.
pub(super) const RADII_WIDE: f32 = 2.56;

pub(super) fn art(game: &Fruit, tier: Tier, radius: f32) -> Art {
    art_of(kind(game, tier), radius * RADII_WIDE)
}

pub(super) fn art_of(kind: usize, width: f32) -> Art {
    Art::new(PICTURES[kind], width).or_own(Fruit::NAME, kind, (200.0 / RADII_WIDE).ceil() as u8)
}

pub(super) fn stone(radius: f32) -> Art {
    Art::new("fruit-stone", radius * RADII_WIDE)
}

/// The player's picture that is shown for a tier, if one is.
pub(super) fn own<'a>(game: &Fruit, tier: Tier, pictures: &'a OwnPictures) -> Option<&'a Picture> {
    pictures.get(Fruit::NAME, kind(game, tier))
}

pub(super) fn juice(game: &Fruit, tier: Tier, pictures: &OwnPictures) -> Color {
    rgb(own(game, tier, pictures).map_or_else(|| fruit::juice(game, tier), Picture::colour))
}
