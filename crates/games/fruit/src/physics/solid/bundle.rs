//! Four contacts that share no fruit, solved at once.

use super::contact::{Contact, Impulse, MIN_SLOPE, Surface, lean};
use super::lanes::{CmpEq, CmpGt, CmpLt, LANES, Lanes, Vectors, within};
use super::motion::Motion;
use super::tuning::Tuning;
use super::wall::Wall;
use crate::vec2::Vec2;

/// The fastest that an overlap is undone.
const MAX_PUSH_SPEED: f32 = 4.0;
/// How hard the floor resists rolling, as a share of the load on it.
const ROLLING_RESISTANCE: f32 = 0.03;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pass {
    Push,
    Relax,
}

/// Each field is that of [`Contact`], a lane for each. A spare lane joins the jar to itself.
#[derive(Clone)]
pub(super) struct Bundle {
    pairs: [[u16; LANES]; 2],
    /// All bits are set in the lanes that join two fruit.
    joins_fruit: Lanes,
    offset: Vectors,
    radii: Lanes,
    lean: Lanes,
    mass: Lanes,
    friction: Lanes,
    rolling_resistance: Lanes,
    normal: Vectors,
    gap: Lanes,
    impulse: Impulse<Lanes>,
    /// The largest normal impulse so far.
    hardest: Lanes,
}

/// One side of each contact.
#[derive(Clone)]
struct Side {
    velocity: Vectors,
    spin: Lanes,
    inverse_mass: Lanes,
}

impl Bundle {
    #[inline]
    pub(super) fn of(contacts: [&Contact; LANES]) -> Self {
        let [a, b, c, d] = contacts;
        let each =
            |field: fn(&Contact) -> f32| Lanes::from([field(a), field(b), field(c), field(d)]);
        let side = |side: usize| contacts.map(|contact| contact.pair.indices()[side] as u16);
        Self {
            pairs: [side(0), side(1)],
            joins_fruit: each(|contact| contact.radii).cmp_gt(Lanes::ZERO),
            offset: Vectors {
                x: each(|contact| contact.offset.x),
                y: each(|contact| contact.offset.y),
            },
            radii: each(|contact| contact.radii),
            lean: each(|contact| lean(contact.pair)),
            mass: each(|contact| contact.mass),
            friction: each(|contact| contact.friction),
            rolling_resistance: each(|contact| match contact.surface {
                Surface::Wall(Wall::Floor) => ROLLING_RESISTANCE,
                _ => 0.0,
            }),
            normal: Vectors {
                x: each(|contact| contact.normal.x),
                y: each(|contact| contact.normal.y),
            },
            gap: each(|contact| contact.gap),
            impulse: Impulse {
                normal: each(|contact| contact.impulse.normal),
                friction: each(|contact| contact.impulse.friction),
                rolling: each(|contact| contact.impulse.rolling),
            },
            hardest: Lanes::ZERO,
        }
    }

    /// Gives the contact in `lane` what has been found for it.
    pub(super) fn report(&self, lane: usize, contact: &mut Contact) {
        let own = |lanes: &Lanes| lanes.as_array_ref()[lane];
        let Impulse { normal, friction, rolling } = &self.impulse;
        contact.impulse =
            Impulse { normal: own(normal), friction: own(friction), rolling: own(rolling) };
        (contact.normal.x, contact.normal.y) = (own(&self.normal.x), own(&self.normal.y));
        contact.gap = own(&self.gap);
        contact.has_pushed = own(&self.hardest) > 0.0;
    }

    /// Finds the normal and the gap anew, so that a near miss stays a miss.
    #[inline]
    pub(super) fn measure(&mut self, motions: &[Motion]) {
        let travel = |side: usize, lane: usize| motions[usize::from(self.pairs[side][lane])].travel;
        let parted = |lane: usize| travel(1, lane) - travel(0, lane);
        let [x, y, ..] = Lanes::transpose([parted(0), parted(1), parted(2), parted(3)]);
        let offset = Vectors { x: self.offset.x + x, y: self.offset.y + y };
        let distance = offset.dot(offset).sqrt();
        let shortest = Lanes::splat(Vec2::SHORTEST);
        let shrink = Lanes::ONE / distance.fast_max(shortest);
        let (x, y, least) = (offset.x * shrink, offset.y * shrink, Lanes::splat(MIN_SLOPE));
        let lean = x.cmp_eq(Lanes::ZERO).blend(self.lean, least.copysign(x));
        let x = x.abs().cmp_lt(least).blend(lean, x);
        // Two fruit on one centre part sideways.
        let x = distance.cmp_gt(shortest).blend(x, Lanes::ONE);
        self.gap = self.joins_fruit.blend(distance - self.radii, offset.dot(self.normal));
        self.normal.x = self.joins_fruit.blend(x, self.normal.x);
        self.normal.y = self.joins_fruit.blend(y, self.normal.y);
    }

    #[inline]
    pub(super) fn warm_start(&self, motions: &mut [Motion]) {
        let sides = self.gather(motions);
        self.apply(sides, self.impulse, motions);
    }

    /// Corrects each impulse so that its pair neither closes past touching nor slides.
    #[inline(always)]
    pub(super) fn solve(&mut self, motions: &mut [Motion], tuning: &Tuning, pass: Pass) {
        let ([a, b], old) = (self.gather(motions), self.impulse);
        let relative = Vectors { x: b.velocity.x - a.velocity.x, y: b.velocity.y - a.velocity.y };
        // A pair that is not touching yet may close by the gap and no more.
        let mut allowed = self.gap.fast_max(Lanes::ZERO) * tuning.substeps;
        let mut kept = Lanes::ONE;
        if pass == Pass::Push {
            let overlaps = self.joins_fruit & self.gap.cmp_lt(Lanes::ZERO);
            allowed +=
                overlaps & (self.gap * tuning.push_rate).fast_max(Lanes::splat(-MAX_PUSH_SPEED));
            kept -= overlaps & Lanes::splat(tuning.give);
        }
        let parting = relative.dot(self.normal);
        let normal = ((old.normal - self.mass * (parting + allowed)) * kept).fast_max(Lanes::ZERO);

        // A push along the skin also spins a disc, which makes it three times as easy to move.
        let sliding = relative.dot(self.normal.perpendicular()) - (a.spin + b.spin);
        let friction =
            within(old.friction - self.mass * (1.0 / 3.0) * sliding, self.friction * normal);
        let spin = a.spin - 2.0 * a.inverse_mass * (friction - old.friction);
        let rolling =
            within(old.rolling + self.mass * 0.5 * spin, self.rolling_resistance * normal);

        self.impulse = Impulse { normal, friction, rolling };
        self.hardest = self.hardest.fast_max(normal).fast_max(old.normal);
        let change = Impulse {
            normal: normal - old.normal,
            friction: friction - old.friction,
            rolling: rolling - old.rolling,
        };
        self.apply([a, b], change, motions);
    }

    #[inline(always)]
    fn gather(&self, motions: &[Motion]) -> [Side; 2] {
        let side = |[a, b, c, d]: [u16; LANES]| {
            let speeds = |index: u16| motions[usize::from(index)].speeds;
            let [x, y, spin, inverse_mass] =
                Lanes::transpose([speeds(a), speeds(b), speeds(c), speeds(d)]);
            Side { velocity: Vectors { x, y }, spin, inverse_mass }
        };
        [side(self.pairs[0]), side(self.pairs[1])]
    }

    #[inline(always)]
    fn apply(&self, [a, b]: [Side; 2], impulse: Impulse<Lanes>, motions: &mut [Motion]) {
        let x = self.normal.x * impulse.normal - self.normal.y * impulse.friction;
        let y = self.normal.y * impulse.normal + self.normal.x * impulse.friction;
        let mut scatter = |indices: [u16; LANES], side: Side, share: Lanes, twist: Lanes| {
            let spin = side.spin - 2.0 * side.inverse_mass * twist;
            let (x, y) = (side.velocity.x + x * share, side.velocity.y + y * share);
            for (index, speeds) in
                indices.into_iter().zip(Lanes::transpose([x, y, spin, side.inverse_mass]))
            {
                motions[usize::from(index)].speeds = speeds;
            }
        };
        let (against, along) = (-a.inverse_mass, b.inverse_mass);
        scatter(self.pairs[0], a, against, impulse.friction + impulse.rolling);
        scatter(self.pairs[1], b, along, impulse.friction);
    }
}
