//! How high a dropped fruit first meets the pile, all across the jar.

use wide::{CmpGt, CmpLt, f32x4};

use crate::{Body, Rules};

const PLACES: usize = 32;
/// A fruit counts as met first if it is met this soon after another.
const GRAZE: f32 = 2.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Skyline {
    radius: f32,
    spacing: f32,
    /// The dropped fruit's centre as it meets something, from wall to wall.
    places: [f32x4; PLACES / 4],
    heights: [f32x4; PLACES / 4],
}

/// How a dropped fruit can get at one in the pile.
#[derive(Clone, Copy, Default)]
pub(super) struct Access {
    /// The width over which it is met first.
    pub(super) opening: f32,
    /// The least that a dropped fruit is stopped short of it.
    pub(super) depth: f32,
}

impl Skyline {
    /// For a dropped fruit of `radius`.
    pub(super) fn of(bodies: &[Body], radius: f32, rules: &Rules) -> Self {
        let spacing = (rules.width - 2.0 * radius) / (PLACES - 1) as f32;
        let four =
            |four: usize| (f32x4::new([0.0, 1.0, 2.0, 3.0]) + 4.0 * four as f32) * spacing + radius;
        let (places, heights) = (std::array::from_fn(four), [f32x4::splat(radius); _]);
        let mut skyline = Self { radius, spacing, places, heights };
        for body in bodies {
            for (height, x) in skyline.heights.iter_mut().zip(places) {
                *height = height.fast_max(meeting(body, radius, x));
            }
        }
        skyline
    }

    pub(super) fn access(&self, body: &Body) -> Access {
        let (mut open, mut least) = (f32x4::ZERO, f32x4::splat(f32::MAX));
        for (height, x) in self.heights.into_iter().zip(self.places) {
            let depth = height - meeting(body, self.radius, x);
            open += depth.cmp_lt(f32x4::splat(GRAZE)) & f32x4::ONE;
            least = least.fast_min(depth);
        }
        Access { opening: open.to_array().iter().sum::<f32>() * self.spacing, depth: lowest(least) }
    }

    /// The top of the dropped fruit, where that is lowest.
    pub(super) fn lowest_top(&self) -> f32 {
        lowest(self.heights.into_iter().fold(self.heights[0], f32x4::fast_min)) + self.radius
    }
}

/// The height at which a fruit of `radius` that falls at `x` meets `body`, or 0 if it passes.
#[inline]
fn meeting(body: &Body, radius: f32, x: f32x4) -> f32x4 {
    let (reach, across) = (radius + body.radius, x - body.position.x);
    let rise_squared = reach * reach - across * across;
    rise_squared.cmp_gt(f32x4::ZERO) & (rise_squared.fast_max(f32x4::ZERO).sqrt() + body.position.y)
}

fn lowest(four: f32x4) -> f32 {
    four.to_array().into_iter().fold(f32::MAX, f32::min)
}
