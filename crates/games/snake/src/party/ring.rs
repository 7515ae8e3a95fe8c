//! The walls that close in to end a round.

use pentacade_core::Hasher;

use super::MOST_SNAKES;
use crate::field::Content;
use crate::scene::Scene;
use crate::{Board, Cell, Happening, Rules};

/// The ring stops before it would leave fewer rows or columns than this.
const LEAST_SIDE: i16 = 4;
/// The steps before it first closes, from two snakes up. More snakes need more rounds to find a
/// winner, so theirs are shorter.
const FIRST_WAITS: [u32; MOST_SNAKES - 1] = [178, 162, 146, 120, 95, 70, 50];
const WARNING_STEPS: u32 = 12;

/// The walls that close in from every edge, a cell at a time. Only a party's ever move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ring {
    /// How many cells from each edge are closed.
    pub depth: i16,
    /// The steps until it closes further, if it will.
    pub steps_left: Option<u32>,
}

impl Ring {
    pub(crate) fn new(rules: &Rules, board: &Board) -> Self {
        let usual = rules.snakes.map(|snakes| FIRST_WAITS[snakes as usize - 2]);
        Self::at(0, rules.close_after.or(usual), board)
    }

    /// Whether players should be shown where it closes next.
    pub fn is_warning(self) -> bool {
        self.steps_left.is_some_and(|steps| steps <= WARNING_STEPS)
    }

    pub(crate) fn covers(self, board: &Board, cell: Cell) -> bool {
        self.depth > 0 && (0..self.depth).contains(&depth_of(board, cell))
    }

    pub(crate) fn is_next(self, board: &Board, cell: Cell) -> bool {
        self.steps_left.is_some() && depth_of(board, cell) == self.depth
    }

    pub(crate) fn add_to(self, hasher: &mut Hasher) {
        hasher.i16(self.depth).u32(self.steps_left.unwrap_or(0));
    }

    fn at(depth: i16, wait: Option<u32>, board: &Board) -> Self {
        let has_room = board.width().min(board.height()) - 2 * (depth + 1) >= LEAST_SIDE;
        Self { depth, steps_left: wait.filter(|&steps| steps > 0 && has_room) }
    }
}

/// Counts a step off, and closes the ring when it is due. That hurts no snake by itself: one that
/// is caught has a step in which to turn inwards.
pub(crate) fn close_in(scene: &mut Scene) {
    let (ring, board) = (scene.field.ring, scene.field.board.clone());
    let Some(steps_left) = ring.steps_left else { return };
    if steps_left > 1 {
        scene.field.ring.steps_left = Some(steps_left - 1);
        if scene.field.ring.is_warning() && !ring.is_warning() {
            scene.field.happenings.push(Happening::RingWarned);
        }
        return;
    }
    scene.field.ring = Ring::at(ring.depth + 1, scene.rules.close_every, &board);
    scene.field.happenings.push(Happening::RingClosed);
    for item in scene.field.items.clone() {
        if ring.is_next(&board, item.cell) {
            scene.remove(item.kind, item.cell);
        }
    }
    for cell in board.cells().filter(|&cell| ring.is_next(&board, cell)) {
        if scene.field.content(cell) == Content::Empty {
            scene.field.vacate(cell);
        }
    }
}

/// How many cells lie between `cell` and the nearest edge.
fn depth_of(board: &Board, cell: Cell) -> i16 {
    let opposite = board.opposite(cell);
    cell.x.min(cell.y).min(opposite.x).min(opposite.y)
}
