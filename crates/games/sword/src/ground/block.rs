//! A rectangle that circles cannot enter.

use crate::Vector;

/// A run ends this deep in a block. That is deeper than a circle rests, so it can set off along one.
const GRAZE: f32 = 2.5 * super::ROUNDING;

/// A stretch of wall or pit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Block {
    /// Its bottom left.
    pub min: Vector,
    /// Its top right.
    pub max: Vector,
}

impl Block {
    /// How far `point` is from it, or 0 from inside.
    pub fn distance(&self, point: Vector) -> f32 {
        point.distance(self.nearest(point))
    }

    fn nearest(&self, point: Vector) -> Vector {
        Vector::new(point.x.clamp(self.min.x, self.max.x), point.y.clamp(self.min.y, self.max.y))
    }

    pub(super) fn overlaps(&self, centre: Vector, radius: f32) -> bool {
        let offset = centre - self.nearest(centre);
        offset.dot(offset) < radius * radius
    }

    /// Moves a circle out of it. One whose centre is inside stays.
    pub(super) fn push_out(&self, centre: Vector, radius: f32) -> Vector {
        if !self.overlaps(centre, radius) {
            return centre;
        }
        let nearest = self.nearest(centre);
        (centre - nearest).direction().map_or(centre, |away| nearest + away * radius)
    }

    /// How far a circle can go along the unit vector `direction` before it touches.
    pub(super) fn run_to(&self, from: Vector, direction: Vector, radius: f32) -> Option<f32> {
        let radius = (radius - GRAZE).max(0.0);
        let entry = |x, y| self.entry(from, direction, Vector::new(x, y));
        entry(radius, radius)?;
        // What its centre cannot enter is a rounded rectangle: two plain ones and four circles.
        let Self { min, max } = *self;
        let corners = [min, max, Vector::new(min.x, max.y), Vector::new(max.x, min.y)];
        let corners = corners.map(|corner| from.run_to_circle(direction, corner, radius));
        [entry(radius, 0.0), entry(0.0, radius)]
            .into_iter()
            .chain(corners)
            .flatten()
            .reduce(f32::min)
    }

    /// Where a ray enters it, once it is grown by `margin` on each side.
    fn entry(&self, from: Vector, direction: Vector, margin: Vector) -> Option<f32> {
        let (min, max) = (self.min - margin - from, self.max + margin - from);
        let span = |low: f32, high: f32, along: f32| match along == 0.0 {
            true => (low <= 0.0 && high >= 0.0).then_some([f32::MIN, f32::MAX]),
            false => Some([(low / along).min(high / along), (low / along).max(high / along)]),
        };
        let (across, up) = (span(min.x, max.x, direction.x)?, span(min.y, max.y, direction.y)?);
        let (enters, leaves) = (across[0].max(up[0]), across[1].min(up[1]));
        (enters <= leaves && leaves > 0.0).then_some(enters.max(0.0))
    }
}
