//! How a fruit moves within a tick.

use super::lanes::Lanes;
use crate::Body;
use crate::vec2::Vec2;

/// A fruit as the solver sees it, packed so that four of them turn into lanes in a few steps.
#[derive(Clone, Copy)]
pub(super) struct Motion {
    /// Its velocity along x and y, the speed of its skin, and one over its mass.
    pub(super) speeds: Lanes,
    /// How far those three speeds have taken it in this tick. This is summed apart from its
    /// position, to keep its precision far from the origin.
    pub(super) travel: Lanes,
    /// How those speeds change for each unit of a contact's impulse, as its first fruit and as its second.
    pub(super) response: [Lanes; 2],
}

impl Motion {
    pub(super) const JAR: Self =
        Self { speeds: Lanes::ZERO, travel: Lanes::ZERO, response: [Lanes::ZERO; 2] };

    /// Mass follows radius, not area: a watermelon weighs 8 cherries and not 62, so a cherry can bear it.
    #[inline]
    pub(super) fn of(body: &Body) -> Self {
        let inverse_mass = 1.0 / body.radius;
        let response = |way: f32| Lanes::from([way, way, -2.0, 0.0]) * inverse_mass;
        Self {
            speeds: [body.velocity.x, body.velocity.y, body.spin, inverse_mass].into(),
            travel: Lanes::ZERO,
            response: [response(-1.0), response(1.0)],
        }
    }

    pub(super) fn velocity(&self) -> Vec2 {
        let [x, y, ..] = self.speeds.to_array();
        Vec2::new(x, y)
    }

    pub(super) fn accelerate(&mut self, by: Vec2) {
        self.speeds += Lanes::from([by.x, by.y, 0.0, 0.0]);
    }

    pub(super) fn push(&mut self, impulse: Vec2) {
        self.accelerate(impulse * self.speeds.to_array()[3]);
    }
}
