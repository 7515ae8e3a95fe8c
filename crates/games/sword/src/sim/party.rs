//! The heroes, as those who are after them see them.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::{Fallen, Hero, Id, Position, Radius};
use crate::{MAX_HEROES, Vector};

#[derive(Clone, Copy)]
pub(super) struct Quarry {
    pub(super) position: Vector,
    pub(super) radius: f32,
}

#[derive(SystemParam)]
pub(super) struct Party<'w, 's> {
    heroes:
        Query<'w, 's, (&'static Id, &'static Position, &'static Radius, Has<Fallen>), With<Hero>>,
}

impl Party<'_, '_> {
    /// Those on their feet, or all of them once none is.
    pub(super) fn standing(&self) -> Standing {
        let is_lost = self.heroes.iter().all(|(.., has_fallen)| has_fallen);
        let mut seats = [None; MAX_HEROES as usize];
        for (id, &Position(position), &Radius(radius), has_fallen) in &self.heroes {
            // Heroes are spawned first, so an id is a seat.
            seats[id.0 as usize] = (is_lost || !has_fallen).then_some(Quarry { position, radius });
        }
        Standing(seats)
    }
}

pub(super) struct Standing([Option<Quarry>; MAX_HEROES as usize]);

impl Standing {
    pub(super) fn nearest(&self, to: Vector) -> Quarry {
        let distance = |hero: &Quarry| (hero.position - to).dot(hero.position - to);
        let heroes = self.0.iter().flatten().copied();
        heroes
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .expect("heroes are never despawned")
    }

    pub(super) fn distance(&self, to: Vector) -> f32 {
        to.distance(self.nearest(to).position)
    }
}
