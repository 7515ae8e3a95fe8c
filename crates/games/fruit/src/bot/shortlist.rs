//! The few places worth a trial, guessed by rolling the fruit down a pile that is held still.
//!
//! All the guesses for a drop cost less than one trial.

use pentacade_core::Aim;

use super::judge::trouble;
use crate::body::Stage;
use crate::pile::Pile;
use crate::vec2::Vec2;
use crate::{Body, Rules, Tier};

/// How many places are looked at, from wall to wall.
const PLACES: usize = 40;
/// A fruit rolls in steps of this share of its radius, and for no more of them than this.
const STEP: f32 = 0.4;
const MOST_STEPS: usize = 16;
/// Twins this near each other are taken to meet.
const REACH: f32 = 3.0;
/// Neighbouring places count as one if the fruit ends within this share of its radius.
const ALIKE: f32 = 0.6;

/// A place, and the trouble that a drop there is likely to leave.
#[derive(Clone, Copy)]
pub(crate) struct Guess {
    pub(crate) x: f32,
    pub(crate) trouble: f32,
}

/// Places side by side from which a fruit ends alike.
#[derive(Clone)]
struct Stretch {
    from: f32,
    to: f32,
    rest: Vec2,
    meets_twin: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Shortlist {
    pile: Pile,
    /// The pile after the drop that is being weighed.
    outcome: Pile,
    unweighed: Vec<(Tier, Stretch)>,
    /// The best first.
    guesses: Vec<Guess>,
}

impl Shortlist {
    /// Starts on a drop of `tier` onto `pile`.
    pub(crate) fn begin(&mut self, pile: &Pile, tier: Tier, rules: &Rules) {
        self.pile.copy_from(pile);
        self.guesses.clear();
        self.unweighed.clear();
        let radius = rules.radius(tier);
        for place in 0..PLACES {
            let x = radius + place as f32 / (PLACES - 1) as f32 * (rules.width - 2.0 * radius);
            let rest = roll(pile, tier, x, rules);
            let meets_twin = twin_at(&pile.bodies, tier, rest, rules).is_some();
            match self.unweighed.last_mut() {
                Some((_, last))
                    if last.meets_twin == meets_twin
                        && (last.rest - rest).length() < ALIKE * radius =>
                {
                    last.to = x;
                }
                _ => self.unweighed.push((tier, Stretch { from: x, to: x, rest, meets_twin })),
            }
        }
    }

    /// Weighs one more place, if any is left.
    pub(crate) fn weigh_next(&mut self, rules: &Rules) {
        self.weigh_next_by(rules, |bodies| trouble(bodies, rules));
    }

    /// Likewise, with another `judge` of a pile's trouble.
    pub(super) fn weigh_next_by(&mut self, rules: &Rules, judge: impl FnOnce(&[Body]) -> f32) {
        let Some((tier, Stretch { from, to, rest, .. })) = self.unweighed.pop() else { return };
        self.outcome.copy_from(&self.pile);
        settle(&mut self.outcome, tier, rest, rules);
        // The middle of a stretch is the furthest from ending otherwise.
        let x = rules.between_walls(Aim::from_units(from.midpoint(to)).units(), rules.radius(tier));
        let trouble = judge(&self.outcome.bodies);
        let rank = self.guesses.partition_point(|other| other.trouble <= trouble);
        self.guesses.insert(rank, Guess { x, trouble });
    }

    /// At least one guess, the best first, once all are weighed.
    pub(crate) fn guesses(&self) -> Option<&[Guess]> {
        self.unweighed.is_empty().then_some(&self.guesses)
    }
}

/// Where a fruit let go at `x` stops, or meets a twin.
fn roll(pile: &Pile, tier: Tier, x: f32, rules: &Rules) -> Vec2 {
    let radius = rules.radius(tier);
    let [x, y] = pile.first_touch(rules, x, radius).centre;
    let (mut centre, step) = (Vec2::new(x, y), STEP * radius);
    for _ in 0..MOST_STEPS {
        if twin_at(&pile.bodies, tier, centre, rules).is_some() {
            break;
        }
        let mut next = Vec2::new(centre.x, centre.y - step);
        for _ in 0..3 {
            for body in &pile.bodies {
                let (offset, reach) = (next - body.position, radius + body.radius);
                if offset.dot(offset) < reach * reach && !body.is_falling() {
                    next = body.position + offset.split().0 * reach;
                }
            }
            next = Vec2::new(rules.between_walls(next.x, radius), next.y.max(radius));
        }
        if next.y > centre.y - step / 50.0 {
            break;
        }
        centre = next;
    }
    centre
}

/// Puts a fruit at `centre`, and merges it for as long as it meets a twin.
fn settle(pile: &mut Pile, mut tier: Tier, mut centre: Vec2, rules: &Rules) {
    while let Some(twin) = twin_at(&pile.bodies, tier, centre, rules) {
        centre = centre.midpoint(pile.bodies.remove(twin).position);
        let Some(next) = rules.tier_after(tier) else { return };
        tier = next;
        centre.x = rules.between_walls(centre.x, rules.radius(tier));
    }
    pile.add(rules, tier, centre).stage = Stage::Landed;
}

fn twin_at(bodies: &[Body], tier: Tier, centre: Vec2, rules: &Rules) -> Option<usize> {
    let reach = 2.0 * rules.radius(tier) + REACH;
    bodies.iter().position(|body| body.tier == tier && (body.position - centre).length() < reach)
}
