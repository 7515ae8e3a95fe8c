//! One place where a fruit may touch another, or the jar.

use super::lanes::LANES;
use super::motion::Motion;
use super::wall::Wall;
use crate::physics::Pair;
use crate::vec2::Vec2;

/// Slower impacts do not bounce, so that bouncing ends.
const MIN_BOUNCE_SPEED: f32 = 4.0;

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

#[derive(Clone, Copy)]
pub(super) struct Contact {
    pub(super) pair: Pair,
    pub(super) surface: Surface,
    pub(super) round: u8,
    /// Counted in lanes: from the start of its round until it is seated, then from the first bundle.
    pub(super) seat: u32,
}

impl Contact {
    pub(super) fn bundle(self) -> usize {
        self.seat as usize / LANES
    }

    pub(super) fn lane(self) -> usize {
        self.seat as usize % LANES
    }
}

/// What a tick made of a contact.
pub(super) struct Outcome {
    pub(super) impulse: Impulse,
    pub(super) normal: Vec2,
    pub(super) mass: f32,
    /// As the tick began.
    pub(super) closing_speed: f32,
    pub(super) has_pushed: bool,
    /// At some time in the tick.
    pub(super) has_touched: bool,
}

impl Outcome {
    /// Gives back `share` of the speed at which `pair` met.
    #[inline]
    pub(super) fn bounce(&self, pair: Pair, motions: &mut [Motion], share: f32) {
        if self.closing_speed > MIN_BOUNCE_SPEED {
            let [a, b] = pair.of(motions);
            let lacking =
                share * self.closing_speed - (b.velocity() - a.velocity()).dot(self.normal);
            let impulse = self.normal * (self.mass * lacking.max(0.0));
            a.push(impulse * -1.0);
            b.push(impulse);
        }
    }
}
