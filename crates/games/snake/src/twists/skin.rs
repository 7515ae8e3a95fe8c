//! After every third meal a snake sheds: its tail leaves a strip of skin that stays for good. The
//! strip has a gap wherever it would cut the board, make a dead end or lie just ahead of a head.

use pentacade_core::Player;

use super::Hooks;
use crate::field::{Content, Field};
use crate::scene::Scene;
use crate::{Cell, ItemKind};

const MEALS_A_SKIN: u32 = 3;
const STRIP: u32 = 4;

pub(super) struct Skin;

impl Hooks for Skin {
    fn ate(&self, scene: &mut Scene, player: Player) {
        let counters = &mut scene.field.serpents[player.index()].counters;
        if counters.meals.is_multiple_of(MEALS_A_SKIN) {
            counters.shedding = STRIP;
        }
    }

    fn stepped(&self, scene: &mut Scene) {
        for who in 0..scene.field.serpents.len() {
            let serpent = &mut scene.field.serpents[who];
            let Some(left) = serpent.vacated().filter(|_| serpent.counters.shedding > 0) else {
                continue;
            };
            serpent.counters.shedding -= 1;
            if may_shed(scene.field, left.cell) {
                scene.put(ItemKind::Skin, left.cell);
            }
        }
    }
}

fn may_shed(field: &Field, cell: Cell) -> bool {
    field.content(cell) == Content::Empty
        && field.has_room_for_a_wall()
        && field.may_block(cell)
        && field.living().all(|(_, serpent)| field.board.distance(serpent.head(), cell) > 2)
        && field.cells_of(ItemKind::Target).all(|target| target != cell)
}
