//! Bodies as shapes that move, and what they touch.

use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;

use super::damage::Hits;
use super::{Effort, Facing, Hurtbox, Id, Pose, Position, Previous, Radius, Team};
use crate::rulebook::{Hitbox, MIN_RADIUS};
use crate::{MAX_HEROES, Vector};

/// A body as a shape that moved during this tick.
#[derive(QueryData)]
pub(super) struct Figure {
    pub(super) entity: Entity,
    pub(super) id: &'static Id,
    pub(super) team: &'static Team,
    pub(super) position: &'static Position,
    previous: &'static Previous,
    pub(super) facing: &'static Facing,
    radius: &'static Radius,
    pub(super) pose: &'static Pose,
    pub(super) hurtbox: &'static Hurtbox,
}

impl FigureItem<'_, '_> {
    pub(super) fn size(&self) -> f32 {
        self.radius.0 * self.pose.frame.scale
    }

    /// From its centre to the tip of a blade this long.
    pub(super) fn reach(&self, blade: f32) -> f32 {
        self.size() + blade + self.pose.frame.reach
    }

    pub(super) fn path(&self) -> Path {
        Path { from: self.previous.0, to: self.position.0 }
    }

    /// Whether a hit that touches it counts. One that is dodged is noted in `hits`.
    pub(super) fn takes_hit(&self, hits: &mut Hits) -> bool {
        if self.pose.frame.dodge && *self.team == Team::Hero && !hits.dodgers.contains(self.id) {
            hits.dodgers.push(*self.id);
        }
        !self.pose.frame.dodge && self.hurtbox.safe == 0
    }

    /// Whether what is live in its pose met a moving circle during this tick.
    pub(super) fn touches(
        &self,
        blade: f32,
        circle: Path,
        radius: f32,
        effort: &mut Effort,
    ) -> bool {
        let path = circle.seen_from(self.path());
        match self.pose.frame.hit {
            None => false,
            Some(Hitbox::Blade) => self.blade_meets(blade, circle, radius, effort),
            Some(Hitbox::Body) => path.nearest() - radius < self.size(),
            Some(Hitbox::Blast(reach)) => {
                let centre = Path::still(self.facing.0 * self.pose.frame.ahead);
                path.seen_from(centre).nearest() - radius < reach
            }
        }
    }

    /// Whether its blade met a moving circle at any moment of this tick.
    pub(super) fn blade_meets(
        &self,
        length: f32,
        circle: Path,
        radius: f32,
        effort: &mut Effort,
    ) -> bool {
        let path = circle.seen_from(self.path());
        let reach = self.reach(length);
        if path.nearest() > reach + radius {
            return false;
        }
        let (start, turn) = (self.pose.swept_from, self.pose.angle - self.pose.swept_from);
        let travel = turn.abs().to_radians() * reach + path.length();
        let steps = (travel / MIN_RADIUS) as u32 + 1;
        let affordable = (0..=steps).take_while(|_| effort.spend(Effort::SWEEP_STEP));
        affordable.map(|step| step as f32 / steps as f32).any(|time| {
            let along = self.facing.0.turned(start + turn * time);
            let centre = path.from.lerp(path.to, time);
            centre.distance_to_segment(along * self.size(), along * reach) <= radius
        })
    }
}

/// Where something went during this tick.
#[derive(Clone, Copy)]
pub(super) struct Path {
    pub(super) from: Vector,
    pub(super) to: Vector,
}

impl Path {
    pub(super) fn still(at: Vector) -> Self {
        Self { from: at, to: at }
    }

    pub(super) fn seen_from(self, other: Self) -> Self {
        Self { from: self.from - other.from, to: self.to - other.to }
    }

    pub(super) fn length(self) -> f32 {
        self.from.distance(self.to)
    }

    /// How near it came to the origin.
    pub(super) fn nearest(self) -> f32 {
        Vector::ZERO.distance_to_segment(self.from, self.to)
    }
}

/// Bodies sorted by team, so that a thousand enemies each look at the heroes and not at each other.
pub(super) struct Teams<'w, 's>([Vec<FigureItem<'w, 's>>; 2]);

impl<'w, 's> Teams<'w, 's> {
    pub(super) fn of(figures: &'w Query<'_, 's, Figure>) -> Self {
        let mut teams = [MAX_HEROES.into(), figures.count()].map(Vec::with_capacity);
        figures.iter().for_each(|figure| teams[*figure.team as usize].push(figure));
        Self(teams)
    }

    pub(super) fn against(&self, team: Team) -> &[FigureItem<'w, 's>] {
        &self.0[usize::from(team == Team::Hero)]
    }
}
