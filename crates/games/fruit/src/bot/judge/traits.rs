//! What the judge notices about one fruit.

use crate::{Body, Rules};

/// More bigger fruit than this on top of one make it no worse.
const MAX_COVER: f32 = 2.5;
/// The share of the height under the line in which fruit are a worry.
const WORRY_BAND: f32 = 0.3;

pub(crate) const TRAITS: usize = 19;

/// The nearest fruit of some tier.
#[derive(Clone, Copy)]
struct Nearest<'a> {
    body: &'a Body,
    gap: f32,
}

/// Each is about 0 to 1, in the order of [`WEIGHTS`](super::weights::WEIGHTS).
pub(super) fn traits(body: &Body, bodies: &[Body], rules: &Rules) -> [f32; TRAITS] {
    let nearness = |gap: f32| body.radius / (body.radius + gap);
    let (mut under_bigger, mut under_smaller, mut misfit) = (0.0_f32, 0.0_f32, 0.0);
    // Of its own tier and the next two.
    let mut nearest = [None::<Nearest>; 3];
    for other in bodies.iter().filter(|other| other.id != body.id) {
        if other.position.y > body.position.y && other.tier != body.tier {
            let under = if other.tier > body.tier { &mut under_bigger } else { &mut under_smaller };
            *under += cover(body, other);
        }
        if let Some(step) = other.tier.index().checked_sub(body.tier.index()) {
            let gap = body.gap_to(other).max(0.0);
            match nearest.get_mut(step) {
                Some(slot) if slot.is_none_or(|best| gap < best.gap) => {
                    *slot = Some(Nearest { body: other, gap });
                }
                Some(_) => {}
                None => misfit += (1.0 - gap / body.radius).max(0.0),
            }
        }
    }

    let near = |found: Option<Nearest>| found.map_or(0.0, |found| nearness(found.gap));
    let far =
        |found: Option<Nearest>| found.map_or(0.0, |found| (found.gap / rules.width).min(1.0));
    let parted =
        |found: Option<Nearest>| found.map_or(0.0, |found| obstruction(body, found.body, bodies));
    let rise = |to: &Body| (to.position.y - body.position.y) / (body.radius + to.radius);
    let [twin, next, after_next] = nearest;
    let (left, right) =
        (body.position.x - body.radius, rules.width - body.position.x - body.radius);
    let into_band = ((body.top() / rules.danger_line() - 1.0) / WORRY_BAND + 1.0).max(0.0);
    [
        1.0,
        under_bigger.min(1.0),
        (under_bigger.min(MAX_COVER) - 1.0).max(0.0),
        under_smaller.min(MAX_COVER),
        misfit,
        f32::from(twin.is_some()),
        near(twin),
        far(twin),
        parted(twin),
        f32::from(next.is_some()),
        near(next),
        far(next),
        parted(next),
        next.map_or(0.0, |next| rise(next.body).clamp(0.0, 1.0)),
        near(after_next),
        (body.position.y - body.radius) / rules.height,
        left / rules.width,
        left.min(right) / rules.width,
        into_band * into_band,
    ]
}

/// The share of the width of `body` that `above` hides.
pub(crate) fn cover(body: &Body, above: &Body) -> f32 {
    let across = (above.position.x - body.position.x).abs();
    let shared = (body.radius + above.radius - across) / (2.0 * body.radius);
    shared.clamp(0.0, (above.radius / body.radius).min(1.0))
}

/// How much other fruit stand in the way of `body` rolling straight to `goal`, from 0 to 1.
pub(crate) fn obstruction(body: &Body, goal: &Body, bodies: &[Body]) -> f32 {
    let (way, length) = (goal.position - body.position).split();
    let depth = |other: &Body| {
        let offset = other.position - body.position;
        let (along, aside) = (offset.dot(way), (offset.x * way.y - offset.y * way.x).abs());
        let is_between = along > 0.0 && along < length && other.id != goal.id;
        let depth = (body.radius + other.radius - aside).min(2.0 * other.radius);
        if is_between { depth.max(0.0) } else { 0.0 }
    };
    (bodies.iter().map(depth).sum::<f32>() / (2.0 * body.radius)).min(1.0)
}
