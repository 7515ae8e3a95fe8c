//! Finesse: placing a piece with the fewest keys.

use std::sync::OnceLock;

use crate::field::{Field, WIDTH};
use crate::moves::{Motion, OPEN_SKY_HEIGHT, Step, route};
use crate::pose::Pose;
use crate::turning::Turning;
use crate::{Spin, Turn};

/// A half turn is left out, so that a player with no key for it is not marked down.
const STEPS: [Step; 6] = [
    Step::Shift(-1),
    Step::Shift(1),
    Step::Wall(-1),
    Step::Wall(1),
    Step::Turn(Turn::Clockwise),
    Step::Turn(Turn::Anticlockwise),
];

type ByColumn = [OnceLock<Option<u32>>; WIDTH];

/// The answers so far, by kicks, shape and facing. Under an open sky nothing else bears on them.
static FEWEST: [[[ByColumn; 4]; 7]; 2] =
    [const { [const { [const { [const { OnceLock::new() }; WIDTH] }; 4] }; 7] }; 2];

/// The fewest moves and turns that bring a new piece over `locked`. There is no answer for a tuck,
/// or where the stack is high enough to be in the way.
pub(crate) fn fewest_keys(field: &Field, locked: Pose, turning: Turning) -> Option<u32> {
    if field.height() > OPEN_SKY_HEIGHT || field.covers(locked) {
        return None;
    }
    let Pose { shape, facing, x, .. } = locked;
    let known = &FEWEST[turning.kicks as usize][shape as usize][facing as usize][x as usize];
    *known.get_or_init(|| {
        let empty = Field::default();
        let start = (Pose::enter(shape, &empty)?, Spin::None);
        let goal = (locked.landed(&empty), Spin::None);
        route(&empty, Motion::Free, turning, &STEPS, start, goal).map(|steps| steps.len() as u32)
    })
}
