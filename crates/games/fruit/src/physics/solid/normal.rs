//! The direction in which two fruit push each other, which is never quite upright.

use super::lanes::{CmpEq, CmpLe, Lanes, Vectors};
use crate::vec2::Vec2;

/// The least slope between two fruit. Perfect circles would balance in a tower; real fruit do not.
const MIN_SLOPE: f32 = 0.03;

/// The normal of centres that are `offset`, or `distance`, apart. `leans` gives each lane's [`lean`].
#[inline(always)]
pub(super) fn along(offset: Vectors, distance: Lanes, leans: impl Fn() -> Lanes) -> Vectors {
    let shortest = Lanes::splat(Vec2::SHORTEST);
    let shrink = Lanes::ONE / distance.fast_max(shortest);
    let (x, y) = (offset.x * shrink, offset.y * shrink);
    let sloped = x.abs().fast_max(Lanes::splat(MIN_SLOPE)) | (x & Lanes::splat(-0.0));
    let (is_upright, shares_centre) = (x.cmp_eq(Lanes::ZERO), distance.cmp_le(shortest));
    if (is_upright | shares_centre).any() {
        std::hint::cold_path();
        // Two fruit on one centre part sideways.
        return Vectors {
            x: shares_centre.blend(Lanes::ONE, is_upright.blend(leans(), sloped)),
            y,
        };
    }
    Vectors { x: sloped, y }
}

/// The slope of a pair that stands exactly upright, from the place of its newer fruit.
pub(super) fn lean(newer: u16) -> f32 {
    if newer.is_multiple_of(2) { -MIN_SLOPE } else { MIN_SLOPE }
}
