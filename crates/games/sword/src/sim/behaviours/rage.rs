//! Rests half as long between attacks once it is badly hurt.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Behaviour;
use crate::rulebook::{Checked, Place, Rulebook};
use crate::sim::brain::Attacker;
use crate::sim::{Activity, Animator, Health};

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rage {
    /// A share of its health.
    below: f32,
}

impl Behaviour for Rage {
    fn check(&self, at: &Place, _: &Rulebook) -> Checked {
        at.range("below", self.below, 0.0..=1.0)
    }
}

impl Rage {
    pub(crate) fn is_roused(&self, health: &Health) -> bool {
        (health.left as f32) < health.full as f32 * self.below
    }
}

pub(super) fn hurry(mut enemies: Query<(&mut Attacker, &Rage, &Health, &Animator)>) {
    for (mut attacker, rage, health, animator) in &mut enemies {
        if rage.is_roused(health) && animator.activity == Activity::Idle {
            attacker.rest = attacker.rest.saturating_sub(1);
        }
    }
}
