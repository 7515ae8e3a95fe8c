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
        let [mut standing, mut fallen] = [[None; MAX_HEROES as usize]; 2];
        self.heroes.iter().for_each(|(id, &Position(position), &Radius(radius), has_fallen)| {
            let seats = if has_fallen { &mut fallen } else { &mut standing };
            // Heroes are spawned first, so an id is a seat.
            seats[id.0 as usize] = Some(Quarry { position, radius });
        });
        Standing(if standing.iter().any(Option::is_some) { standing } else { fallen })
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
