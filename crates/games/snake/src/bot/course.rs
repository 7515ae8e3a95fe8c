//! A path to a food, kept from step to step on a board that is too large to search each time.

use crate::field::Field;
use crate::{Cell, Direction, Rules};

/// A search at every step can find a way that has just opened, and is cheap up to this size.
const MOST_CELLS_SEARCHED_EACH_STEP: usize = 1024;

#[derive(Clone, Default)]
pub(super) struct Course {
    /// The cells to come and then the head's, last first.
    cells: Vec<Cell>,
    /// The board's step when the head is there, and the food when the path was found.
    step: u32,
    foods: Vec<Cell>,
}

impl Course {
    /// An empty course, if the board is large and only new food can spoil a path on it.
    pub(super) fn new(rules: &Rules) -> Option<Self> {
        let is_large = rules.board().is_ok_and(|it| it.area() > MOST_CELLS_SEARCHED_EACH_STEP);
        (is_large && rules.is_plain()).then(Self::default)
    }

    /// Keeps `path`, whose first cell the head is about to enter.
    pub(super) fn set(&mut self, field: &Field, path: &[Cell]) {
        self.cells = path.iter().rev().copied().collect();
        self.step = field.steps + 1;
        self.foods.clone_from(&field.foods);
    }

    /// The next step of the path, if all has gone as it foresaw.
    pub(super) fn follow(&mut self, field: &Field) -> Option<Direction> {
        let head = field.serpents[0].head();
        if self.cells.pop() != Some(head) || self.step != field.steps || self.foods != field.foods {
            self.cells.clear();
        }
        self.step += 1;
        let &next = self.cells.last()?;
        Direction::EACH.into_iter().find(|&way| field.board.step(head, way) == next)
    }
}
