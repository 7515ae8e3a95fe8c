//! Every fifth meal that is served has more food round it.

use super::Hooks;
use crate::field::Field;
use crate::scene::Scene;
use crate::{Cell, ItemKind};

const SERVINGS_A_FEAST: u32 = 5;
const SIDE_DISHES: usize = 4;
const NEAR: u32 = 2;

pub(super) struct Feast;

impl Hooks for Feast {
    fn served(&self, scene: &mut Scene, food: Cell) {
        if scene.field.servings % SERVINGS_A_FEAST != SERVINGS_A_FEAST - 1 {
            return;
        }
        let suits =
            |field: &Field, cell| field.board.distance(food, cell) <= NEAR && field.exits(cell) > 1;
        for _ in 0..SIDE_DISHES {
            if let Some(cell) = scene.vacancy(suits) {
                scene.put(ItemKind::Food, cell);
            }
        }
    }
}
