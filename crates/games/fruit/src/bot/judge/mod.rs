//! How bad a pile is: the sum of what is wrong with each of its fruit.

mod traits;
pub(super) mod weights;

use crate::danger::is_over_line;
use crate::{Body, Rules, Stone};
use traits::traits;
pub(crate) use traits::{cover, obstruction};
use weights::{SIZES, WEIGHTS};

/// Enough to outweigh all else.
const OVER_LINE: f32 = 10.0;
/// The trouble of a stone, for each unit of its radius, and the share of it left once it cracks.
const STONE: f32 = 0.9;
const CRACKED: f32 = 0.6;

/// In radii of the biggest tier.
pub(crate) fn trouble(bodies: &[Body], rules: &Rules) -> f32 {
    let over_line = bodies.iter().filter(|body| is_over_line(body, rules)).count();
    untidiness(bodies, rules) + OVER_LINE * over_line as f32
}

/// The trouble, apart from that of being over the line.
pub(super) fn untidiness(bodies: &[Body], rules: &Rules) -> f32 {
    let each = |body: &Body| {
        let sum = match body.stone {
            Some(Stone::Whole) => STONE,
            Some(Stone::Cracked) => STONE * CRACKED,
            None => weighed_traits(body, bodies, rules),
        };
        sum * (body.radius / rules.biggest_radius())
    };
    bodies.iter().map(each).sum()
}

fn weighed_traits(body: &Body, bodies: &[Body], rules: &Rules) -> f32 {
    let (size, beyond) = size(body, rules);
    let weights =
        WEIGHTS.iter().map(|by_size| by_size[size] + (by_size[size + 1] - by_size[size]) * beyond);
    weights.zip(traits(body, bodies, rules)).map(|(a, b)| a * b).sum()
}

/// What [`trouble`] multiplies each weight by, row after row, if there are no stones.
pub(super) fn terms(bodies: &[Body], rules: &Rules) -> Vec<f32> {
    let mut terms = vec![0.0; WEIGHTS.len() * SIZES];
    for body in bodies {
        let ((size, beyond), share) = (size(body, rules), body.radius / rules.biggest_radius());
        for (row, amount) in terms.chunks_mut(SIZES).zip(traits(body, bodies, rules)) {
            row[size] += amount * share * (1.0 - beyond);
            row[size + 1] += amount * share * beyond;
        }
    }
    terms
}

/// The work of [`trouble`], which looks at every pair, counted in fruit moved by one simulated tick.
pub(crate) fn trouble_work(bodies: &[Body]) -> usize {
    bodies.len() * bodies.len() / 32
}

/// The column of weights at or below a fruit's tier, and how far that is towards the next column.
fn size(body: &Body, rules: &Rules) -> (usize, f32) {
    let place = (body.tier.index() * (SIZES - 1)) as f32 / (rules.tiers.len() - 1).max(1) as f32;
    let size = (place as usize).min(SIZES - 2);
    (size, place - size as f32)
}
