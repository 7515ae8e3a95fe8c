//! Head and tail change places at each meal.

use pentacade_core::Player;

use super::Hooks;
use crate::Happening;
use crate::field::Field;
use crate::scene::Scene;

/// The steps that a snake waits after turning round, for its player to find the new head.
const REST: u32 = 2;

pub(super) struct Swap;

impl Hooks for Swap {
    fn ate(&self, scene: &mut Scene, player: Player) {
        turn_round(scene.field, player);
    }
}

/// Swaps a snake's ends and says so, unless its tail is boxed in.
pub(super) fn turn_round(field: &mut Field, player: Player) -> bool {
    let serpent = &field.serpents[player.index()];
    let has_way = field.has_way_on(player, serpent.tail(), serpent.way_back());
    if has_way {
        let serpent = &mut field.serpents[player.index()];
        serpent.reverse();
        serpent.pause(REST);
        field.happenings.push(Happening::Swapped(player));
    }
    has_way
}
