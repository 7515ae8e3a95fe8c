//! Flies: over pits, spikes and mud, though not through walls.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Behaviour;
use crate::ground::Stance;
use crate::sim::quest::Footing;

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Flying {}

impl Behaviour for Flying {}

pub(super) fn stay_aloft(mut flyers: Query<&mut Footing, With<Flying>>) {
    for mut footing in &mut flyers {
        footing.stance = Stance::Aloft;
    }
}
