//! Floods a new piece's moves through bitboards: every row, column and board in each step.

use super::places::Places;
use crate::Turn;
use crate::moves::Moves;
use crate::moves::rows::Rows;
use crate::shape::Facing;

/// A set of places for each facing.
type Facings = [Places; 4];

pub(super) struct Flood<'a> {
    pub(super) moves: Moves<'a>,
    pub(super) fits: Facings,
    /// The places of `fits` that nothing has led to yet.
    pub(super) unreached: Facings,
    /// The reached places that have not been moved on from.
    fresh: Facings,
    /// Where a turn ends, if the piece fits there.
    turned_into: Facings,
}

impl<'a> Flood<'a> {
    pub(super) fn new(moves: Moves<'a>) -> Self {
        let none = [Places::NONE; 4];
        Self { moves, fits: none, unreached: none, fresh: none, turned_into: none }
    }

    /// Starts afresh from the sky, given the empty cells.
    #[inline(always)]
    pub(super) fn run(&mut self, free: &Places) {
        let (shape, mut is_covered) = (self.moves.start.shape, false);
        for &facing in shape.flooded_facings() {
            self.fits[facing as usize].fit(free, shape, facing);
            self.turned_into[facing as usize].update(|_, _| 0);
            let fits = self.fits[facing as usize].beside(0);
            is_covered |= self.unreached[facing as usize].update(|at, _| fits[at].covered());
            let unreached = self.unreached[facing as usize].beside(0);
            self.fresh[facing as usize].update(|at, _| fits[at] & !unreached[at]);
        }
        if is_covered {
            self.go_round();
        }
    }

    /// Goes round the facings until none has a place that is new.
    #[inline(always)]
    fn go_round(&mut self) {
        let mut scratch = Places::NONE;
        let (mut facing, mut idle) = (0, 0);
        while idle < Facing::ALL.len() {
            let (fresh, turned) = (&self.fresh[facing], self.turned_into[facing].beside(0));
            let (left, right) = (fresh.beside(-1), fresh.beside(1));
            let unreached = self.unreached[facing].beside(0);
            if scratch.update(|at, _| (left[at] | right[at] | turned[at]) & unreached[at]) {
                self.slide_and_fall(facing, &mut scratch);
            }
            idle += 1;
            if self.fresh[facing].update(|_, rows| rows) {
                for &turn in self.moves.turns {
                    self.turn(Facing::ALL[facing], turn, &mut scratch);
                }
                self.fresh[facing].update(|_, _| 0);
                idle = 1;
            }
            facing = (facing + 1) % Facing::ALL.len();
        }
    }

    /// Reaches `front`, and all that it leads to without turning.
    #[inline(always)]
    fn slide_and_fall(&mut self, facing: usize, front: &mut Places) {
        let (unreached, mut stops) = (&mut self.unreached[facing], Places::NONE);
        loop {
            let (entered, open) = (front.beside(0), unreached.beside(0));
            stops.update(|at, _| entered[at].fallen(open[at]));
            let (here, left, right) = (stops.beside(0), stops.beside(-1), stops.beside(1));
            unreached.update(|at, rows| rows & !here[at]);
            self.fresh[facing].update(|at, rows| rows | here[at]);
            let open = unreached.beside(0);
            if !front.update(|at, _| (left[at] | right[at]) & open[at]) {
                return;
            }
        }
    }

    /// Tries each kick in order, from the fresh places where the earlier ones failed.
    #[inline(always)]
    fn turn(&mut self, from: Facing, turn: Turn, failed: &mut Places) {
        let (fresh, to) = (self.fresh[from as usize].beside(0), turn.applied_to(from) as usize);
        let (Moves { start, turning, .. }, mut earlier) = (self.moves, None);
        for (index, (right, up)) in turning.kicks.of(start.shape, from, turn).enumerate() {
            if let Some(earlier) = earlier.replace((right, up)) {
                let fitted = self.fits[to].seen(earlier);
                match index {
                    1 => failed.update(|at, _| fresh[at] & !fitted(at)),
                    _ => failed.update(|at, rows| rows & !fitted(at)),
                };
            }
            let trying = if index == 0 { fresh } else { failed.beside(0) };
            self.turned_into[to]
                .update_beside(right, |at, rows| rows | trying[at].looking(-i32::from(up)));
        }
    }
}
