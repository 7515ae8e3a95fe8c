//! Each meal brings a burst of speed. Snakes step together, so it is everyone's.

use pentacade_core::Player;

use super::Hooks;
use crate::field::Field;
use crate::scene::Scene;

const STEPS: u32 = 8;
/// How long a step takes in a rush.
const PERCENT: u32 = 65;

pub(super) struct Rush;

impl Hooks for Rush {
    fn stepped(&self, scene: &mut Scene) {
        for serpent in &mut scene.field.serpents {
            serpent.counters.rush = serpent.counters.rush.saturating_sub(1);
        }
    }

    fn ate(&self, scene: &mut Scene, player: Player) {
        scene.field.serpents[player.index()].counters.rush = STEPS;
    }
}

/// How long the next step takes, if it would otherwise take `usual`.
pub(crate) fn step_ms(field: &Field, usual: u32) -> u32 {
    let is_on = field.serpents.iter().any(|serpent| serpent.counters.rush > 0);
    if is_on { usual * PERCENT / 100 } else { usual }
}
