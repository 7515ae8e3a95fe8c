//! A hedge grows with each meal, clear of everything else, so that there is always a way round.

use pentacade_core::Player;

use super::Hooks;
use crate::field::Field;
use crate::scene::Scene;
use crate::{Cell, ItemKind};

pub(super) struct Walls;

impl Hooks for Walls {
    fn ate(&self, scene: &mut Scene, player: Player) {
        // The tail may be about to become the head.
        let tail = scene.field.serpents[player.index()].tail();
        let suits = |field: &Field, cell: Cell| {
            field.stands_alone(cell)
                && field.is_out_of_the_way(cell)
                && field.board.distance(tail, cell) > 2
        };
        if scene.field.has_room_for_a_wall()
            && let Some(cell) = scene.vacancy(suits)
        {
            scene.put(ItemKind::Hedge, cell);
        }
    }
}
