//! One place where a fruit may touch another, or the jar.

use super::motion::{Motion, mass};
use super::wall::Wall;
use crate::physics::Pair;
use crate::vec2::Vec2;
use crate::{Body, Rules};

/// Slower impacts do not bounce, so that bouncing ends.
const MIN_BOUNCE_SPEED: f32 = 4.0;
/// The least slope between two fruit. Perfect circles would balance in a tower; real fruit do not.
pub(super) const MIN_SLOPE: f32 = 0.03;
/// Friction fades out between these overlaps, as shares of the smaller radius. Otherwise fruit that
/// swell into a wedge between the walls are held there, squashed, by the friction of their own push.
const FULL_GRIP: f32 = 0.015;
const NO_GRIP: f32 = 0.03;
/// Alike fruit this near count as touching, since no eye could see the gap.
const MERGE_GAP: f32 = 0.5;

/// What the first of a contact's pair touches.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Surface {
    Fruit,
    Wall(Wall),
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Impulse<T = f32> {
    pub(super) normal: T,
    pub(super) friction: T,
    pub(super) rolling: T,
}

impl Impulse {
    pub(super) fn scaled(self, by: f32) -> Self {
        Self { normal: self.normal * by, friction: self.friction * by, rolling: self.rolling * by }
    }
}

#[derive(Clone)]
pub(super) struct Contact {
    pub(super) pair: Pair,
    pub(super) surface: Surface,
    /// From the first centre to the second, or from the skin to the wall, as the tick began.
    pub(super) offset: Vec2,
    /// The two fruit's together, or 0 at a wall.
    pub(super) radii: f32,
    /// The mass that the pair has along the normal.
    pub(super) mass: f32,
    pub(super) friction: f32,
    /// From the first towards the second.
    pub(super) normal: Vec2,
    pub(super) gap: f32,
    /// What it applies in a substep.
    pub(super) impulse: Impulse,
    /// As the tick began.
    pub(super) closing_speed: f32,
    began_touching: bool,
    pub(super) has_pushed: bool,
}

impl Contact {
    pub(super) fn between(pair: Pair, bodies: &[Body], rules: &Rules) -> Self {
        let [a, b] = pair.indices().map(|index| &bodies[index]);
        let (offset, radii) = (b.position - a.position, a.swollen_radius() + b.swollen_radius());
        let (normal, distance) = normal_between(offset, pair);
        let overlap = (radii - distance) / a.radius.min(b.radius);
        let grip = ((NO_GRIP - overlap) / (NO_GRIP - FULL_GRIP)).clamp(0.0, 1.0);
        Self {
            pair,
            surface: Surface::Fruit,
            offset,
            radii,
            mass: mass(a) * mass(b) / (mass(a) + mass(b)),
            friction: rules.friction * grip,
            normal,
            gap: distance - radii,
            impulse: Impulse::default(),
            closing_speed: (a.velocity - b.velocity).dot(normal),
            began_touching: distance - radii <= MERGE_GAP,
            has_pushed: false,
        }
    }

    pub(super) fn against(wall: Wall, pair: Pair, body: &Body, rules: &Rules) -> Self {
        let (normal, gap) = (wall.outward(), wall.gap(body, rules));
        Self {
            pair,
            surface: Surface::Wall(wall),
            offset: normal * gap,
            radii: 0.0,
            mass: mass(body),
            friction: rules.friction,
            normal,
            gap,
            impulse: Impulse::default(),
            closing_speed: body.velocity.dot(normal),
            began_touching: gap <= MERGE_GAP,
            has_pushed: false,
        }
    }

    /// One that does nothing, to fill a bundle. `jar` is the jar's place among the motions.
    pub(super) fn spare(jar: u16) -> Self {
        Self {
            pair: Pair::new(jar, jar),
            surface: Surface::Wall(Wall::Floor),
            offset: Vec2::ZERO,
            radii: 0.0,
            mass: 0.0,
            friction: 0.0,
            normal: Vec2::ZERO,
            gap: 0.0,
            impulse: Impulse::default(),
            closing_speed: 0.0,
            began_touching: false,
            has_pushed: false,
        }
    }

    /// Whether it is between two fruit that touched at some time in the tick.
    pub(super) fn joins_fruit(&self) -> bool {
        let has_touched = self.began_touching || self.has_pushed || self.gap <= MERGE_GAP;
        self.surface == Surface::Fruit && has_touched
    }

    /// Gives back `share` of the speed at which the pair met.
    pub(super) fn bounce(&self, motions: &mut [Motion], share: f32) {
        if self.closing_speed > MIN_BOUNCE_SPEED {
            let [a, b] = self.pair.of(motions);
            let lacking =
                share * self.closing_speed - (b.velocity() - a.velocity()).dot(self.normal);
            let impulse = self.normal * (self.mass * lacking.max(0.0));
            a.push(impulse * -1.0);
            b.push(impulse);
        }
    }
}

/// The normal and the distance between two centres. The normal is never quite upright.
fn normal_between(offset: Vec2, pair: Pair) -> (Vec2, f32) {
    let (mut normal, distance) = offset.split();
    if normal.x.abs() < MIN_SLOPE {
        normal.x = if normal.x == 0.0 { lean(pair) } else { MIN_SLOPE.copysign(normal.x) };
    }
    (normal, distance)
}

/// The slope of a pair that stands exactly upright.
pub(super) fn lean(pair: Pair) -> f32 {
    if pair.indices()[1].is_multiple_of(2) { -MIN_SLOPE } else { MIN_SLOPE }
}
