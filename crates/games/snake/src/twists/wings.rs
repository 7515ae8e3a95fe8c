//! Food flies on a slant at half a snake's pace, and bounces off whatever it meets.

use super::Hooks;
use crate::field::{Content, Field};
use crate::scene::Scene;
use crate::{Cell, ItemKind};

const SLANTS: [[i16; 2]; 4] = [[1, 1], [1, -1], [-1, 1], [-1, -1]];

pub(super) struct Wings;

impl Hooks for Wings {
    fn served(&self, scene: &mut Scene, food: Cell) {
        for cell in [food].into_iter().chain(scene.field.partner(food)) {
            if let Some(item) = scene.field.food_mut(cell) {
                item.flight = scene.rng.pick(&SLANTS).copied();
            }
        }
    }

    fn stepped(&self, scene: &mut Scene) {
        let field = &mut *scene.field;
        if field.steps % 2 == 1 {
            return;
        }
        let flyers = field.items.iter().filter_map(|item| Some((item.cell, item.flight?)));
        let flyers: Vec<_> = flyers.collect();
        let targets: Vec<_> = field.cells_of(ItemKind::Target).collect();
        // Each move looks through the items.
        *scene.searches += (flyers.len() * field.items.len() / field.board.area() / 8) as u32;
        for (cell, [x, y]) in flyers {
            // It freezes beside a head, so that a good aim is never a miss.
            if field.living().any(|(_, snake)| field.board.distance(snake.head(), cell) <= 1) {
                continue;
            }
            let mut slants = [[x, y], [-x, y], [x, -y], [-x, -y]].into_iter();
            let is_free = |&slant: &[i16; 2]| {
                may_fly(field, cell, slant) && !targets.contains(&field.board.shifted(cell, slant))
            };
            let Some(slant) = slants.find(is_free) else { continue };
            if let Some(item) = field.food_mut(cell) {
                item.flight = Some(slant);
            }
            field.shift(cell, field.board.shifted(cell, slant));
        }
    }
}

/// It never slips between two corners, where no snake could follow, nor into a dead end.
fn may_fly(field: &Field, cell: Cell, [x, y]: [i16; 2]) -> bool {
    let to = field.board.shifted(cell, [x, y]);
    let is_open = |offset| field.is_open(field.board.shifted(cell, offset));
    field.content(to) == Content::Empty
        && field.exits(to) > 1
        && [[x, 0], [0, y]].into_iter().any(is_open)
}
