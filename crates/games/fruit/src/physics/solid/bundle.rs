//! Four contacts that share no fruit, solved at once.

use super::contact::{Impulse, Outcome};
use super::lanes::{CmpGt, CmpLe, CmpLt, LANES, Lanes, Vectors, within};
use super::motion::Motion;
use super::normal::{self, lean};
use super::tuning::Tuning;
use super::wall::Wall;
use crate::physics::Pair;
use crate::vec2::Vec2;
use crate::{Body, Rules};

/// The fastest that an overlap is undone.
const MAX_PUSH_SPEED: f32 = 4.0;
/// How hard the floor resists rolling, as a share of the load on it.
const ROLLING_RESISTANCE: f32 = 0.03;
/// Friction fades out between these overlaps, as shares of the smaller radius. Otherwise fruit that
/// swell into a wedge between the walls are held there, squashed, by the friction of their own push.
const FULL_GRIP: f32 = 0.015;
const NO_GRIP: f32 = 0.03;
/// Alike fruit this near count as touching, since no eye could see the gap.
const MERGE_GAP: f32 = 0.5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pass {
    Push,
    Relax,
}

/// What all of a bundle's contacts are. Each kind skips the sums that would come to nothing for it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Fruit,
    Walls,
    /// Between fruit that found no round. They may merge, but are not solved.
    Unsolved,
}

/// A lane for each contact. A spare lane joins the jar to itself.
#[derive(Clone)]
pub(super) struct Bundle {
    kind: Kind,
    /// The places among the motions of each lane's first, and of its second.
    sides: [[u16; LANES]; 2],
    /// Between fruit: from the first centre to the second as the tick began, and the two radii.
    offset: Vectors,
    radii: Lanes,
    /// The mass that the pair has along the normal.
    mass: Lanes,
    friction: Lanes,
    rolling_resistance: Lanes,
    /// From the first towards the second.
    normal: Vectors,
    gap: Lanes,
    /// What it applies in a substep.
    impulse: Impulse<Lanes>,
    /// The largest normal impulse so far.
    hardest: Lanes,
    /// As the tick began.
    first_gap: Lanes,
    closing_speed: Lanes,
}

impl Bundle {
    /// Every lane is spare. `jar` is the jar's place among the motions.
    pub(super) fn empty(kind: Kind, jar: u16) -> Self {
        Self {
            kind,
            sides: [[jar; LANES]; 2],
            offset: Vectors::default(),
            radii: Lanes::ZERO,
            mass: Lanes::ZERO,
            friction: Lanes::ZERO,
            rolling_resistance: Lanes::ZERO,
            normal: Vectors::default(),
            gap: Lanes::ZERO,
            impulse: Impulse::default(),
            hardest: Lanes::ZERO,
            first_gap: Lanes::ZERO,
            closing_speed: Lanes::ZERO,
        }
    }

    /// Gives `lane` to `pair`, which starts from `impulse`.
    #[inline]
    pub(super) fn seat(&mut self, lane: usize, pair: Pair, impulse: Impulse) {
        let [a, b] = pair.indices();
        (self.sides[0][lane], self.sides[1][lane]) = (a as u16, b as u16);
        self.impulse.normal.as_array_mut()[lane] = impulse.normal;
        self.impulse.friction.as_array_mut()[lane] = impulse.friction;
        self.impulse.rolling.as_array_mut()[lane] = impulse.rolling;
    }

    /// Says which wall `body`, in `lane`, is near.
    #[inline]
    pub(super) fn face(&mut self, lane: usize, wall: Wall, body: &Body, rules: &Rules) {
        self.normal.x.as_array_mut()[lane] = wall.outward().x;
        self.normal.y.as_array_mut()[lane] = wall.outward().y;
        self.gap.as_array_mut()[lane] = wall.gap(body, rules);
        self.rolling_resistance.as_array_mut()[lane] =
            if wall == Wall::Floor { ROLLING_RESISTANCE } else { 0.0 };
    }

    /// Works out what stays the same through the tick, once every lane is seated.
    #[inline]
    pub(super) fn prepare(&mut self, motions: &[Motion], discs: &[Lanes], friction: f32) {
        let disc = |side: usize| Lanes::transpose(self.gather(side, discs).map(|disc| *disc));
        let [x, y, swollen, radius] = disc(0);
        if self.kind == Kind::Walls {
            (self.mass, self.friction) = (radius, Lanes::splat(friction));
        } else {
            let [other_x, other_y, other_swollen, other_radius] = disc(1);
            self.radii = swollen + other_swollen;
            // Spare lanes are held apart, which keeps them off the slow path for a shared centre.
            let is_seated = self.radii.cmp_gt(Lanes::ZERO);
            self.offset = Vectors { x: is_seated.blend(other_x - x, Lanes::ONE), y: other_y - y };
            let distance = self.aim(self.offset);
            self.normal.y &= distance.cmp_gt(Lanes::splat(Vec2::SHORTEST));
            let overlap = (self.radii - distance) / radius.fast_min(other_radius);
            let grip = (NO_GRIP - overlap) / (NO_GRIP - FULL_GRIP);
            self.friction = friction * grip.fast_max(Lanes::ZERO).fast_min(Lanes::ONE);
            self.mass = radius * other_radius / (radius + other_radius);
        }
        let (a, b) = (self.gather(0, motions), self.gather(1, motions));
        let [x, y, ..] = columns(|lane| a[lane].speeds - b[lane].speeds);
        (self.closing_speed, self.first_gap) = (Vectors { x, y }.dot(self.normal), self.gap);
        if self.kind != Kind::Unsolved {
            self.hardest = self.impulse.normal;
        }
    }

    /// What has been found for the contact in `lane`.
    #[inline]
    pub(super) fn outcome(&self, lane: usize) -> Outcome {
        let own = |lanes: &Lanes| lanes.as_array_ref()[lane];
        let Impulse { normal, friction, rolling } = &self.impulse;
        let has_pushed = own(&self.hardest) > 0.0;
        let was_near = self.first_gap.fast_min(self.gap).cmp_le(Lanes::splat(MERGE_GAP));
        Outcome {
            impulse: Impulse {
                normal: own(normal),
                friction: own(friction),
                rolling: own(rolling),
            },
            normal: Vec2::new(own(&self.normal.x), own(&self.normal.y)),
            mass: own(&self.mass),
            closing_speed: own(&self.closing_speed),
            has_pushed,
            has_touched: has_pushed || was_near.move_mask() >> lane & 1 == 1,
        }
    }

    /// Finds the normal and the gap anew, so that a near miss stays a miss.
    #[inline(always)]
    pub(super) fn measure(&mut self, motions: &[Motion]) {
        match self.kind {
            Kind::Fruit => {
                let (a, b) = (self.gather(0, motions), self.gather(1, motions));
                let [x, y, ..] = columns(|lane| b[lane].travel - a[lane].travel);
                self.aim(Vectors { x: self.offset.x + x, y: self.offset.y + y });
            }
            Kind::Walls => {
                let fruit = self.gather(0, motions);
                let [x, y, ..] = columns(|lane| fruit[lane].travel);
                self.gap = self.first_gap - Vectors { x, y }.dot(self.normal);
            }
            Kind::Unsolved => {}
        }
    }

    /// Sets the normal and the gap of fruit that are `offset` apart, and returns how far that is.
    #[inline(always)]
    fn aim(&mut self, offset: Vectors) -> Lanes {
        let distance = offset.dot(offset).sqrt();
        self.normal = normal::along(offset, distance, || self.sides[1].map(lean).into());
        self.gap = distance - self.radii;
        distance
    }

    #[inline(always)]
    pub(super) fn warm_start(&self, motions: &mut [Motion]) {
        let Impulse { normal, friction, rolling } = self.impulse;
        match self.kind {
            Kind::Fruit => self.apply::<2>(normal, friction, friction, motions),
            Kind::Walls => self.apply::<1>(normal, friction, friction + rolling, motions),
            Kind::Unsolved => {}
        }
    }

    /// Corrects each impulse so that its pair neither closes past touching nor slides.
    #[inline(always)]
    pub(super) fn solve(&mut self, motions: &mut [Motion], tuning: &Tuning, pass: Pass) {
        match self.kind {
            Kind::Fruit => self.solve_fruit(motions, tuning, pass),
            Kind::Walls => self.solve_walls(motions, tuning),
            Kind::Unsolved => {}
        }
    }

    #[inline(always)]
    fn solve_fruit(&mut self, motions: &mut [Motion], tuning: &Tuning, pass: Pass) {
        let (a, b) = (self.gather(0, motions), self.gather(1, motions));
        // Velocities subtract and spins add. Doing so first leaves one set to turn into lanes.
        let backwards = Lanes::from([-0.0, -0.0, 0.0, 0.0]);
        let [x, y, spins, _] = columns(|lane| b[lane].speeds + (a[lane].speeds ^ backwards));
        let (mut allowed, mut kept) = (self.allowed_speed(tuning), Lanes::ONE);
        if pass == Pass::Push {
            let push = self.gap.fast_min(Lanes::ZERO) * tuning.push_rate;
            allowed += push.fast_max(Lanes::splat(-MAX_PUSH_SPEED));
            kept -= self.gap.cmp_lt(Lanes::ZERO) & Lanes::splat(tuning.give);
        }
        let [normal, friction] = self.correct(Vectors { x, y }, spins, allowed, kept);
        self.apply::<2>(normal, friction, friction, motions);
    }

    #[inline(always)]
    fn solve_walls(&mut self, motions: &mut [Motion], tuning: &Tuning) {
        let fruit = self.gather(0, motions);
        let [x, y, spin, inverse_mass] = columns(|lane| fruit[lane].speeds);
        let (relative, allowed) = (Vectors { x: -x, y: -y }, self.allowed_speed(tuning));
        let [normal, friction] = self.correct(relative, spin, allowed, Lanes::ONE);
        let (spin, old) = (spin - 2.0 * inverse_mass * friction, self.impulse.rolling);
        self.impulse.rolling =
            within(old + self.mass * 0.5 * spin, self.rolling_resistance * self.impulse.normal);
        self.apply::<1>(normal, friction, friction + (self.impulse.rolling - old), motions);
    }

    /// A pair that is not touching yet may close by the gap and no more.
    #[inline(always)]
    fn allowed_speed(&self, tuning: &Tuning) -> Lanes {
        self.gap.fast_max(Lanes::ZERO) * tuning.substeps
    }

    /// Finds the normal impulse and the friction anew, and returns how each has changed.
    #[inline(always)]
    fn correct(
        &mut self,
        relative: Vectors,
        spins: Lanes,
        allowed: Lanes,
        kept: Lanes,
    ) -> [Lanes; 2] {
        let (old, parting) = (self.impulse, relative.dot(self.normal));
        let normal = ((old.normal - self.mass * (parting + allowed)) * kept).fast_max(Lanes::ZERO);
        // A push along the skin also spins a disc, which makes it three times as easy to move.
        let sliding = self.normal.cross(relative) - spins;
        let friction =
            within(old.friction - self.mass * (1.0 / 3.0) * sliding, self.friction * normal);
        (self.impulse.normal, self.impulse.friction) = (normal, friction);
        self.hardest = self.hardest.fast_max(normal);
        [normal - old.normal, friction - old.friction]
    }

    /// Gives impulses to the first `SIDES` sides. `twist` is the one that spins them.
    #[inline(always)]
    fn apply<const SIDES: usize>(
        &self,
        normal: Lanes,
        friction: Lanes,
        twist: Lanes,
        motions: &mut [Motion],
    ) {
        let x = self.normal.x * normal - self.normal.y * friction;
        let y = self.normal.y * normal + self.normal.x * friction;
        let (impulses, sides) = (Lanes::transpose([x, y, twist, twist]), self.sides);
        // All are read before any is written, or spare lanes would wait in turn for the jar.
        let mut speeds = [[Lanes::ZERO; LANES]; SIDES];
        for (side, speeds) in speeds.iter_mut().enumerate() {
            for (lane, motion) in self.gather(side, motions).into_iter().enumerate() {
                speeds[lane] = motion.speeds + impulses[lane] * motion.response[side];
            }
        }
        for side in 0..SIDES {
            for lane in 0..LANES {
                motions[usize::from(sides[side][lane])].speeds = speeds[side][lane];
            }
        }
    }

    #[inline(always)]
    fn gather<'a, T>(&self, side: usize, items: &'a [T]) -> [&'a T; LANES] {
        let item = |lane: usize| &items[usize::from(self.sides[side][lane])];
        [item(0), item(1), item(2), item(3)]
    }
}

/// Turns a row of four numbers for each lane into four sets of lanes.
#[inline(always)]
fn columns(row: impl Fn(usize) -> Lanes) -> [Lanes; 4] {
    Lanes::transpose([row(0), row(1), row(2), row(3)])
}
