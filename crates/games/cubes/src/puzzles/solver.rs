//! Finds a way to fill what is left of a shape, and an order in which the pieces can get there.

use std::collections::BTreeSet;

use super::Attempt;
use super::tiling::{Step, Tilings};
use crate::bot::reach::Reach;
use crate::piece::{Piece, Placement};
use crate::pieces::ShapeId;
use crate::{Cell, PieceSet, Well};

/// The most work that is done at once, for a hint or to check a file.
pub(crate) const MOST_WORK: u32 = 4_000_000;
/// The work of seeing whether a piece drops straight into its place.
const DROP_WORK: u32 = 8;

/// What to do next in a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice {
    /// Place a piece, which is the one in hand if the solution found allows it.
    Place {
        /// Its [`index`](super::PuzzlePiece::index).
        piece: usize,
        /// Where it goes.
        cells: Vec<Cell>,
    },
    /// The pieces left cannot fill the cells left.
    TakeBack,
}

/// The next step of a solution. `None` once the shape is filled, or if the search is too long.
///
/// This does at once the thinking that the bot spreads over ticks, so ask once for each piece.
pub fn advice(attempt: &Attempt) -> Option<Advice> {
    attempt.left().next()?;
    Some(match Solver::new(attempt).think(attempt, MOST_WORK)? {
        Answer::Place(id, at) => {
            let cells = attempt.puzzle().set.piece(id, at).cells().collect();
            Advice::Place { piece: id.0.into(), cells }
        }
        Answer::Hopeless => Advice::TakeBack,
    })
}

pub(super) fn is_hopeless(attempt: &Attempt) -> bool {
    advice(attempt) == Some(Advice::TakeBack)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// The first move of a solution.
    Place(ShapeId, Placement),
    Hopeless,
}

/// The search from one position, with a piece left. It can stop after any step.
#[derive(Clone, Debug)]
pub(crate) struct Solver {
    tilings: Tilings,
    ordering: Option<Ordering>,
    /// Pieces are slid under others only once no solution of straight drops is found.
    may_slide: bool,
}

impl Solver {
    pub(crate) fn new(attempt: &Attempt) -> Self {
        Self { tilings: Tilings::new(attempt), ordering: None, may_slide: false }
    }

    /// Does about `work` more, and gives the answer once there is one.
    pub(crate) fn think(&mut self, attempt: &Attempt, mut work: u32) -> Option<Answer> {
        let set = &attempt.puzzle().set;
        while work > 0 {
            let Some(ordering) = &mut self.ordering else {
                work = work.saturating_sub(self.tilings.step_work());
                match self.tilings.step(set) {
                    Step::Busy => {}
                    Step::Found(tiling) => self.ordering = Some(Ordering::new(tiling, attempt)),
                    Step::Exhausted if self.may_slide => return Some(Answer::Hopeless),
                    Step::Exhausted => *self = Self { may_slide: true, ..Self::new(attempt) },
                }
                continue;
            };
            if ordering.order.len() == ordering.tiling.len() {
                let (id, at) = ordering.tiling[ordering.order[0]];
                return Some(Answer::Place(id, at));
            }
            match ordering.step(set, self.may_slide) {
                Some(spent) => work = work.saturating_sub(spent),
                None => self.ordering = None,
            }
        }
        None
    }
}

/// A depth-first search for an order in which each piece of a tiling can be brought to its place.
#[derive(Clone, Debug)]
struct Ordering {
    tiling: Vec<(ShapeId, Placement)>,
    well: Well,
    /// Places in `tiling`.
    order: Vec<usize>,
    /// The one to try next, and the search for its route if it does not drop straight in.
    next: usize,
    reach: Option<Reach>,
    /// The sets of pieces, as bits, that lead nowhere.
    dead_ends: BTreeSet<u32>,
}

impl Ordering {
    fn new(mut tiling: Vec<(ShapeId, Placement)>, attempt: &Attempt) -> Self {
        tiling.sort_by_key(|&(id, _)| id != attempt.in_hand);
        let (order, dead_ends) = Default::default();
        Self { tiling, well: attempt.well(), order, next: 0, reach: None, dead_ends }
    }

    /// Gives the work done, or `None` once no order is left.
    fn step(&mut self, set: &PieceSet, may_slide: bool) -> Option<u32> {
        let placed = self.order.iter().fold(0, |placed, index| placed | 1 << index);
        let Some(&(id, at)) = self.tiling.get(self.next) else {
            self.dead_ends.insert(placed);
            let last = self.order.pop()?;
            let piece = set.piece(self.tiling[last].0, self.tiling[last].1);
            self.well.flip(piece.pose(), piece.corner());
            self.next = last + 1;
            return Some(DROP_WORK);
        };
        let (piece, with) = (set.piece(id, at), placed | 1 << self.next);
        let (gets_there, work) = match &mut self.reach {
            Some(reach) if reach.is_done() => (false, 1),
            Some(reach) => match reach.step(piece.shape, &self.well) {
                Some((_, landed)) if landed.fills_same_cells(piece) => (true, 1),
                _ => return Some(Reach::step_work(piece.shape)),
            },
            None if with == placed || self.dead_ends.contains(&with) => (false, 1),
            None if !piece.is_resting(&self.well) => (false, DROP_WORK),
            None if drops_straight(piece, &self.well) => (true, DROP_WORK),
            None if may_slide => {
                self.reach = Some(Reach::new(set.spawn(id), &self.well));
                return Some(Reach::step_work(piece.shape));
            }
            None => (false, DROP_WORK),
        };
        self.reach = None;
        self.next += 1;
        if gets_there {
            self.well.flip(piece.pose(), piece.corner());
            self.order.push(std::mem::take(&mut self.next) - 1);
        }
        Some(work)
    }
}

/// Above the shape there is room to bring a piece anywhere, lying any way.
fn drops_straight(piece: Piece, well: &Well) -> bool {
    let ceiling = Cell { y: well.size().height - piece.pose().size.height, ..piece.corner() };
    well.landing(piece.pose(), ceiling) == piece.corner()
}
