//! Leaves a lit bomb where it dies.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Behaviour;
use crate::Shot;
use crate::rulebook::{Checked, Explosion, Place, Rulebook};
use crate::sim::spawner::Spawner;
use crate::sim::{Cause, Fuse, Health, Id, Kind, Position, by_id};

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Volatile(Explosion);

impl Behaviour for Volatile {
    fn check(&self, at: &Place, _: &Rulebook) -> Checked {
        self.0.check(at)
    }
}

pub(super) fn light(
    enemies: Query<(&Id, (&Health, &Volatile, &Kind, &Position))>,
    mut spawner: Spawner,
) {
    let dead = enemies.iter().filter(|(_, (health, ..))| health.left == 0);
    for (_, (_, &Volatile(blast), kind, &Position(at))) in by_id(dead) {
        let (culprit, thrown) = (Some(kind.0), Some((Shot::Bomb, at)));
        spawner.spawn((Fuse { culprit, thrown, ..Fuse::new(blast, Cause::Bomb) }, Position(at)));
    }
}
