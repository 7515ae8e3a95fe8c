//! The floor, its walls and its pillars.

use pentacade_core::InputError;
use serde::{Deserialize, Serialize};

use super::check::{Checked, Place};
use crate::Vector;

const MAX_PILLARS: usize = 64;

/// Where the fight is. (0, 0) is its bottom left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Floor {
    /// From the left wall to the right one.
    pub width: f32,
    /// From the bottom wall to the top one.
    pub height: f32,
    /// Where the hero starts.
    pub start: Vector,
    /// What stands on it.
    #[serde(default)]
    pub pillars: Vec<Pillar>,
}

/// A round obstacle to bodies, blows and arrows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pillar {
    x: f32,
    y: f32,
    /// How wide its foot is.
    pub radius: f32,
}

impl Pillar {
    pub(crate) fn new(Vector { x, y }: Vector, radius: f32) -> Self {
        Self { x, y, radius }
    }

    /// The middle of its foot.
    pub fn centre(&self) -> Vector {
        Vector::new(self.x, self.y)
    }
}

impl Floor {
    /// The nearest place to `at` where a circle is in no wall or pillar. One push is enough, since
    /// checking the rules has shown that every fighter fits through every gap.
    pub(crate) fn nearest_free(&self, mut at: Vector, radius: f32) -> Vector {
        for pillar in &self.pillars {
            let (offset, least) = (at - pillar.centre(), pillar.radius + radius);
            if offset.dot(offset) < least * least {
                at = pillar.centre() + offset.direction().unwrap_or(Vector::RIGHT) * least;
            }
        }
        Vector::new(
            at.x.clamp(radius, self.width - radius),
            at.y.clamp(radius, self.height - radius),
        )
    }

    /// The first pillar that a circle would meet along `direction`, and how far away that is.
    pub(crate) fn first_pillar(
        &self,
        from: Vector,
        direction: Vector,
        radius: f32,
    ) -> Option<(&Pillar, f32)> {
        let meet = |pillar: &Pillar| {
            from.run_to_circle(direction, pillar.centre(), pillar.radius + radius)
        };
        let met = self.pillars.iter().filter_map(|pillar| Some((pillar, meet(pillar)?)));
        met.min_by(|a, b| a.1.total_cmp(&b.1))
    }

    pub(crate) fn has_pillar_between(&self, from: Vector, to: Vector) -> bool {
        self.pillars
            .iter()
            .any(|pillar| pillar.centre().distance_to_segment(from, to) < pillar.radius)
    }

    /// How far a circle can go along `direction` before it meets a wall or pillar.
    pub(crate) fn clear_run(&self, from: Vector, direction: Vector, radius: f32) -> f32 {
        let to_wall = |at: f32, along: f32, size: f32| {
            let room = if along > 0.0 { size - radius - at } else { at - radius };
            if along == 0.0 { f32::MAX } else { room.max(0.0) / along.abs() }
        };
        let to_pillar = self.first_pillar(from, direction, radius).map_or(f32::MAX, |(_, run)| run);
        to_wall(from.x, direction.x, self.width)
            .min(to_wall(from.y, direction.y, self.height))
            .min(to_pillar)
    }

    /// Which way a circle should set off to get `distance` along `direction`: straight, or past
    /// the nearer edge of the pillar in its way.
    pub(crate) fn way_round(
        &self,
        from: Vector,
        direction: Vector,
        distance: f32,
        radius: f32,
    ) -> Vector {
        let blocker = self.first_pillar(from, direction, radius).filter(|&(_, run)| run < distance);
        let Some((pillar, _)) = blocker else { return direction };
        let offset = pillar.centre() - from;
        let inward = offset.direction().unwrap_or(direction);
        let sin = ((pillar.radius + radius) / offset.length()).min(1.0);
        let side = if inward.cross(direction) >= 0.0 { 1.0 } else { -1.0 };
        inward * (1.0 - sin * sin).sqrt() + inward.left() * (sin * side)
    }

    pub(super) fn check_size(&self, at: &Place) -> Checked {
        at.range("width", self.width, 100.0..=40_000.0)?;
        at.range("height", self.height, 100.0..=40_000.0)?;
        self.check_on_floor(&at.key("start"), self.start)
    }

    pub(super) fn check_on_floor(&self, at: &Place, point: Vector) -> Checked {
        at.range("x", point.x, 0.0..=self.width)?;
        at.range("y", point.y, 0.0..=self.height)
    }

    /// Checks that a body `widest` across can pass everywhere, so that nothing is ever walled in.
    pub(super) fn check_pillars(&self, at: &Place, widest: f32) -> Checked {
        at.at_most(self.pillars.len(), MAX_PILLARS, "pillars")?;
        for (index, pillar) in self.pillars.iter().enumerate() {
            let (at, centre) = (at.item(index), pillar.centre());
            at.range("radius", pillar.radius, 4.0..=2000.0)?;
            self.check_on_floor(&at, centre)?;
            let walls = [centre.x, centre.y, self.width - centre.x, self.height - centre.y];
            let others = self.pillars[..index]
                .iter()
                .map(|other| centre.distance(other.centre()) - other.radius);
            let gap = others.chain(walls).fold(f32::MAX, f32::min) - pillar.radius;
            if gap < widest {
                let cause = format!(
                    "is {gap} from a wall or another pillar, but the widest fighter needs {widest}"
                );
                return Err(InputError::at_key(at, cause));
            }
        }
        Ok(())
    }
}
