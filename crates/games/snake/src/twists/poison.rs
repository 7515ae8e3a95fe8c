//! Poison grows near each food. Eating it costs length, and the points that the length was worth.

use super::Hooks;
use crate::field::Field;
use crate::scene::Scene;
use crate::{Cell, Happening, ItemKind};

const CELLS_LOST: usize = 3;
/// With more than this many grown, the oldest wilts. What a setup placed never does.
const MOST_GROWN: usize = 6;
const NEAR: u32 = 3;

pub(super) struct Poison;

impl Hooks for Poison {
    fn served(&self, scene: &mut Scene, food: Cell) {
        let suits = |field: &Field, cell| {
            field.board.distance(food, cell) <= NEAR
                && field.stands_alone(cell)
                && field.is_out_of_the_way(cell)
        };
        let Some(cell) = scene.vacancy(suits) else { return };
        scene.put(ItemKind::Poison, cell);
        let items = scene.field.items.iter();
        let grown = items.filter(|item| item.kind == ItemKind::Poison && item.since.is_some());
        if let Some(oldest) = grown.rev().nth(MOST_GROWN) {
            scene.remove(ItemKind::Poison, oldest.cell);
        }
    }
}

pub(crate) fn swallow(scene: &mut Scene) {
    for (player, cell) in scene.field.heads_on(ItemKind::Poison) {
        scene.field.take(ItemKind::Poison, cell);
        scene.field.happenings.push(Happening::Poisoned(player, cell));
        let lost = scene.field.shorten(player, CELLS_LOST) as u64 * u64::from(scene.rules.points);
        let score = &mut scene.field.serpents[player.index()].score;
        *score = score.saturating_sub(lost);
    }
}
