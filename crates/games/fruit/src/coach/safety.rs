//! How safe a pile is.

use pentacade_core::review::Safety;

use crate::bot::MAX_SEARCHED_FRUIT;
use crate::bot::judge::trouble;
use crate::danger::height;
use crate::{Body, Rules};

/// The trouble at which a jar has no room left, for each square of the biggest radius that it holds.
const FULL: f32 = 0.6;
/// What a jar with no room is still worth while its pile is low.
const NO_ROOM: f32 = 0.2;
/// Height costs safety once less than this share of it is left.
const WORRY: f32 = 0.35;

const OVER_LINE: Safety = Safety(1);
/// Room that is lost late in a run is never won back, so it is enough to have nothing over the line.
pub(super) const CLEAR: Safety = Safety(2);

/// From 1 with a fruit over the line, to 100 for an empty jar.
pub(super) fn of(bodies: &[Body], rules: &Rules) -> Safety {
    Safety(exactly(bodies, rules) as u8)
}

/// [`of`] a pile, before it is rounded down.
pub(super) fn exactly(bodies: &[Body], rules: &Rules) -> f32 {
    let headroom = headroom(bodies, rules);
    if headroom < 0.0 {
        return f32::from(OVER_LINE.0);
    }
    let room = if bodies.len() > MAX_SEARCHED_FRUIT {
        headroom
    } else {
        let landed: Vec<_> = bodies.iter().filter(|body| !body.is_falling()).copied().collect();
        let biggest = rules.biggest_radius();
        let squares = rules.width * rules.danger_line() / (biggest * biggest);
        (1.0 - trouble(&landed, rules) / (FULL * squares)).clamp(0.0, 1.0)
    };
    let worry = (1.0 - headroom / WORRY).max(0.0);
    let share = (NO_ROOM + (1.0 - NO_ROOM) * room) * (1.0 - worry * worry);
    let least = f32::from(CLEAR.0);
    least + (100.0 - least) * share
}

/// The share of the height under the line that the pile leaves free. It is negative over the line.
pub(crate) fn headroom(bodies: &[Body], rules: &Rules) -> f32 {
    let landed = bodies.iter().filter(|body| !body.is_falling());
    1.0 - landed.map(|body| height(body, rules)).fold(0.0, f32::max) / rules.danger_line()
}
