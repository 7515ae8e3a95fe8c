//! The player's own pictures, in the fruit's place.

use pentacade_front::games::fruit::kind;
use pentacade_fruit::{Fruit, Tier};

use crate::kit::*;

/// One for each kind of fruit.
pub(super) const SLOTS: usize = 11;

/// Covers a fruit's flesh with its picture, if it has one.
pub(super) fn paint(
    seen: &Seen<Fruit>,
    tier: Tier,
    (centre, radius): (Point, f32),
    canvas: &mut Canvas,
) {
    if let Some(picture) = seen.picture(kind(seen.game, tier)) {
        canvas.picture(centre, radius, picture);
    }
}

/// The mean colour of a fruit's picture, if it has one.
pub(super) fn colour(seen: &Seen<Fruit>, tier: Tier) -> Option<Color> {
    seen.picture(kind(seen.game, tier)).map(|picture| rgb(picture.colour()))
}
