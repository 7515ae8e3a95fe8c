//! What the network is shown of each fruit. A pile and its mirror image look alike.

use std::f32::consts::PI;

use super::neighbours::{Nearest, Neighbours};
use super::skyline::{Access, Skyline};
use crate::bot::judge::obstruction;
use crate::{Body, Rules, Tier};

/// How many numbers describe a fruit.
pub(super) const INPUTS: usize = 50;
/// The tiers that `orchard` has, and those that it deals.
pub(super) const TIERS: usize = 11;
pub(in crate::bot) const DEALT_TIERS: usize = 5;
/// The gap at which two fruit count as half near, and the depth at which one is half buried.
const NEAR: f32 = 25.0;
/// The share of the height under the line in which fruit are a worry.
const WORRY_BAND: f32 = 0.3;

/// Neighbours hear each other less and less up to this gap.
const EARSHOT: f32 = 40.0;
/// A neighbour is heard for being near, for being above, and for lying towards the big fruit.
pub(super) const WAYS: usize = 3;

/// A pile, as the network sees it.
#[derive(Clone, Default)]
pub struct Scene {
    pub(super) fruit: Vec<Sight>,
    pub(super) touches: Vec<Touch>,
}

/// Two fruit within earshot, by their places in the scene.
#[derive(Clone, Copy)]
pub(super) struct Touch {
    pair: [u16; 2],
    /// How the first hears the second.
    loudness: [f32; WAYS],
}

impl Touch {
    /// For each of the two: itself, the other, and how it hears the other.
    #[inline]
    pub(super) fn both_ways(&self) -> [(usize, usize, [f32; WAYS]); 2] {
        let ([a, b], [near, above, inward]) = (self.pair.map(usize::from), self.loudness);
        [(a, b, self.loudness), (b, a, [near, -above, -inward])]
    }
}

/// One fruit.
#[derive(Clone)]
pub(super) struct Sight {
    pub(super) tier: usize,
    /// Each is about -1 to 1.
    pub(super) inputs: [f32; INPUTS],
}

impl Sight {
    /// Its radius, in those of the biggest tier.
    #[inline]
    pub(super) fn size(&self) -> f32 {
        self.inputs[0]
    }

    /// How much it counts in what is heard from the whole pile.
    #[inline]
    pub(super) fn voice(&self) -> f32 {
        0.25 * self.size()
    }
}

/// How a fruit stands in a chain of merges.
#[derive(Clone, Copy)]
struct Link {
    access: Access,
    /// How readily a drop reaches it, directly or up a run of smaller tiers, from 0 to 1.
    fed: f32,
    /// About how many bigger tiers follow on from it.
    leads_to: f32,
}

/// What is the same for every fruit.
struct Whole {
    /// Towards which wall the big fruit lie, from -1 to 1.
    lean: f32,
    /// For each tier: how many fruit there are of it, and how many all the smaller ones would make.
    tiers: [[f32; 2]; TIERS + 1],
    inputs: [f32; 6],
}

/// Working memory.
#[derive(Clone, Default)]
pub(in crate::bot) struct Survey {
    /// In order of tier.
    bodies: Vec<Body>,
    neighbours: Vec<Neighbours>,
    links: Vec<Link>,
    scene: Scene,
}

impl Survey {
    pub(in crate::bot) fn of(&mut self, bodies: &[Body], rules: &Rules) -> &Scene {
        self.bodies.clear();
        for tier in (0..rules.tiers.len()).map(Tier::from_index) {
            self.bodies.extend(bodies.iter().filter(|body| body.tier == tier));
        }
        Neighbours::list(&self.bodies, &mut self.neighbours);
        let skylines = std::array::from_fn(|tier| {
            Skyline::of(bodies, rules.radius(Tier::from_index(tier)), rules)
        });
        self.link(&skylines);
        let whole = Whole::of(bodies, &skylines[DEALT_TIERS - 1], rules);
        self.scene.fruit.clear();
        for index in 0..bodies.len() {
            self.scene.fruit.push(self.sight(index, &whole, rules));
        }
        self.list_touches(whole.lean);
        &self.scene
    }

    fn list_touches(&mut self, lean: f32) {
        self.scene.touches.clear();
        for (first, body) in (0..).zip(&self.bodies) {
            for (second, other) in (0..first).zip(&self.bodies) {
                let (offset, radii) = (other.position - body.position, body.radius + other.radius);
                if offset.dot(offset) < (radii + EARSHOT) * (radii + EARSHOT) {
                    let (way, distance) = offset.split();
                    let near = 0.5 * (1.0 - (distance - radii).max(0.0) / EARSHOT);
                    let loudness = [0.5 * near, near * way.y, near * way.x * lean];
                    self.scene.touches.push(Touch { pair: [first, second], loudness });
                }
            }
        }
    }

    fn link(&mut self, skylines: &[Skyline; DEALT_TIERS]) {
        self.links.clear();
        for (body, neighbours) in self.bodies.iter().zip(&self.neighbours) {
            let access = skylines[body.tier.index().min(DEALT_TIERS - 1)].access(body);
            let direct = if body.tier.index() < DEALT_TIERS { nearness(access.depth) } else { 0.0 };
            let by_smaller =
                neighbours.kin[0].map_or(0.0, |it| nearness(it.gap) * self.links[it.index].fed);
            self.links.push(Link { access, fed: direct.max(by_smaller), leads_to: 0.0 });
        }
        for (index, neighbours) in self.neighbours.iter().enumerate().rev() {
            let through =
                |next: Nearest| nearness(next.gap) * (1.0 + self.links[next.index].leads_to);
            self.links[index].leads_to = neighbours.kin[2].map_or(0.0, through);
        }
    }

    fn sight(&self, index: usize, whole: &Whole, rules: &Rules) -> Sight {
        let (body, around, link) =
            (&self.bodies[index], &self.neighbours[index], self.links[index]);
        let [smaller, twin, next, after_next] = around.kin;
        let other = |it: Nearest| &self.bodies[it.index];
        let kin = |found: Option<Nearest>| {
            found.map_or([0.0; 4], |it| {
                let rise = (other(it).position.y - body.position.y)
                    / (body.radius + other(it).radius + it.gap);
                [1.0, nearness(it.gap), 2.0 * it.gap / rules.width, rise]
            })
        };
        let clear_way = |found: Option<Nearest>| {
            found.map_or(0.0, |it| 1.0 - obstruction(body, other(it), &self.bodies))
        };
        let child_to_next = twin.zip(next).map_or(0.0, |(twin, next)| {
            let (child, next) = (body.position.midpoint(other(twin).position), other(next));
            nearness(((next.position - child).length() - 2.0 * next.radius).max(0.0))
        });
        let (across, floor_gap) = (off_centre(body, rules), body.position.y - body.radius);
        let wall_gap = (1.0 - across.abs()) * rules.width / 2.0 - body.radius;
        let [[alike, from_smaller], [of_next, _]] =
            [0, 1].map(|up| whole.tiers[body.tier.index() + up]);
        let own = [
            body.radius / rules.biggest_radius(),
            2.0 * floor_gap / rules.danger_line() - 0.5,
            nearness(floor_gap.max(0.0)),
            worry(body.position.y + body.radius, rules),
            4.0 * wall_gap / rules.width - 0.5,
            nearness(wall_gap.max(0.0)),
            across * whole.lean,
            around.under_bigger.min(1.0),
            (around.under_bigger - 1.0).clamp(0.0, 2.0) / 2.0,
            around.under_smaller.min(3.0) / 2.0,
            around.beside_giants / 2.0,
            around.beside_dwarfs / 3.0,
            around.pinned,
            link.access.opening / (2.0 * body.radius + 60.0),
            nearness(link.access.depth),
            link.fed,
            link.leads_to / 3.0,
            clear_way(twin),
            clear_way(next),
            child_to_next,
            twin.map_or(0.0, |it| nearness(self.links[it.index].access.depth)),
            next.map_or(0.0, |it| nearness(self.links[it.index].access.depth)),
            next.map_or(0.0, |it| (off_centre(other(it), rules) - across) * whole.lean),
            (alike - 1.0).min(4.0) / 2.0,
            of_next.min(3.0) / 2.0,
            from_smaller.min(1.0),
            (from_smaller - 1.0).clamp(0.0, 1.5),
            (body.velocity.length() / 2.0).min(1.0),
        ];
        let (mut inputs, kin) =
            ([0.0; INPUTS], [kin(smaller), kin(twin), kin(next), kin(after_next)]);
        let (first, rest) = inputs.split_at_mut(own.len());
        let (middle, last) = rest.split_at_mut(kin.as_flattened().len());
        first.copy_from_slice(&own);
        middle.copy_from_slice(kin.as_flattened());
        last.copy_from_slice(&whole.inputs);
        Sight { tier: body.tier.index(), inputs }
    }
}

impl Whole {
    fn of(bodies: &[Body], biggest_dealt: &Skyline, rules: &Rules) -> Self {
        let (mut area, mut bulk, mut moment, mut top, mut biggest) =
            (0.0, 0.0, 0.0, 0.0_f32, 0.0_f32);
        let mut tiers = [[0.0_f32; 2]; TIERS + 1];
        for body in bodies {
            tiers[body.tier.index()][0] += 1.0;
            let square = body.radius * body.radius;
            area += PI * square;
            bulk += square * square;
            moment += square * square * off_centre(body, rules);
            top = top.max(body.position.y + body.radius);
            biggest = biggest.max(body.radius);
        }
        for tier in 0..TIERS {
            tiers[tier + 1][1] = tiers[tier][0].midpoint(tiers[tier][1]);
        }
        let inputs = [
            2.0 * tiers[TIERS][1] - 1.0,
            4.0 * area / (rules.width * rules.danger_line()) - 2.0,
            worry(top, rules),
            2.0 * biggest_dealt.lowest_top() / rules.danger_line() - 1.3,
            2.0 * biggest / rules.biggest_radius() - 1.5,
            6.0 / (bodies.len() + 3) as f32 - 0.3,
        ];
        Self { lean: (5.0 * moment / bulk.max(1.0)).clamp(-1.0, 1.0), tiers, inputs }
    }
}

/// From -1 at the left wall to 1 at the right.
fn off_centre(body: &Body, rules: &Rules) -> f32 {
    2.0 * body.position.x / rules.width - 1.0
}

fn nearness(gap: f32) -> f32 {
    NEAR / (NEAR + gap)
}

/// 0 for a `top` well under the line, and 1 at it.
fn worry(top: f32, rules: &Rules) -> f32 {
    ((top / rules.danger_line() - 1.0) / WORRY_BAND + 1.0).max(0.0)
}
