//! Circles its quarry between attacks.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Behaviour;
use crate::rulebook::{Checked, Place, Rulebook};
use crate::sim::body::Intent;
use crate::sim::brain::Bearing;
use crate::sim::party::Party;
use crate::sim::{Id, Position, Radius, Terrain};

/// How far from its circle it turns straight back to it.
const SLACK: f32 = 60.0;

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Orbit {
    radius: f32,
}

impl Behaviour for Orbit {
    fn check(&self, at: &Place, _: &Rulebook) -> Checked {
        at.range("radius", self.radius, 0.0..=2000.0)
    }
}

pub(super) fn circle(
    mut circlers: Query<(&mut Intent, &Orbit, &Id, &Position, &Radius)>,
    party: Party,
    ground: Res<Terrain>,
) {
    let heroes = party.standing();
    for (mut intent, orbit, id, position, radius) in &mut circlers {
        let hero = Bearing::of(&heroes, position, radius);
        let inward = (hero.distance - orbit.radius) / SLACK;
        if inward < 1.0 && hero.is_clear(&ground) {
            // A flock goes both ways round.
            let round = hero.direction.left() * if id.0.is_multiple_of(2) { 1.0 } else { -1.0 };
            intent.walk = (round + hero.direction * inward.max(-1.0)).at_most(1.0);
        }
    }
}
