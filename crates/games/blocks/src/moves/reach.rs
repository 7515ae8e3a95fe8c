//! Where a piece can get to on one board, flooded through every row and column at once.
//!
//! Each `black_box` keeps the compiler from making vectors across the rounds of its loop, which is
//! slower than across the columns.

use std::hint::black_box;

use super::grid::Grid;
use super::rows::Rows;
use super::turns::{Table, with_table};
use super::{Motion, Moves, Vectors};
use crate::field::{Field, WIDTH};
use crate::shape::Facing;

/// The compiler is not told them, or it would piece both views together from their shared columns.
const SIDES: [i8; 2] = [-1, 1];

/// A set of places for each facing.
pub(super) type Facings<W> = [Grid<W>; 4];

/// A facing that is about to grow, and what has been reached in it.
pub(super) type Stage = (usize, [u64; WIDTH]);

/// Whether the piece can never meet the ceiling of a `u32`, which is twice as quick as a `u64`.
pub(super) fn fits_32_bits(field: &Field, moves: Moves) -> bool {
    // Kicks take its centre at most four rows above the stack, and its cells two more.
    field.height().max(moves.start.y as u32) + 6 < u32::CEILING
}

pub(super) struct Reach<'a, W> {
    pub(super) moves: Moves<'a>,
    pub(super) vectors: Vectors,
    /// A bit for each turn that the piece may make.
    pub(super) turns: u8,
    pub(super) free: Grid<W>,
    pub(super) fits: Facings<W>,
    pub(super) reached: Facings<W>,
    /// The reached places where it can be steered.
    pub(super) sources: Facings<W>,
    /// Where its stages are noted, if they are wanted.
    pub(super) stages: Option<&'a mut Vec<Stage>>,
}

impl<'a, W: Rows> Reach<'a, W> {
    /// Nowhere yet.
    #[inline(always)]
    pub(super) fn new(moves: Moves<'a>, vectors: Vectors) -> Self {
        let turns = moves.turns.iter().fold(0, |bits, &turn| bits | 1 << turn as u8);
        let none = const { [Grid::NONE; 4] };
        Self {
            moves,
            vectors,
            turns,
            free: Grid::NONE,
            fits: none,
            reached: none,
            sources: none,
            stages: None,
        }
    }

    /// Over a stack no higher than `open_to`, the flood begins from all that is open to the sky.
    #[inline(never)]
    pub(super) fn flood(&mut self, field: &Field, open_to: u32) {
        self.vectors.run(
            #[inline(always)]
            || {
                if self.enter(field, open_to) {
                    with_table!(self.moves, |table| self.go_round(table));
                }
            },
        );
    }

    /// Reaches what needs no turn, or all under an open sky. Says whether there may be more.
    #[inline(always)]
    fn enter(&mut self, field: &Field, open_to: u32) -> bool {
        let Moves { start, motion, .. } = self.moves;
        for x in 0..WIDTH {
            self.free.set_column(x, W::free_in(field.0[x]));
        }
        for &facing in start.shape.flooded_facings() {
            let ([_, a, b, c], free) = (start.shape.offsets(facing), &self.free);
            let (centre, a, b, c) = (free.beside(0), free.seen(a), free.seen(b), free.seen(c));
            self.fits[facing as usize].update(|x, _| centre[x] & a(x) & b(x) & c(x));
        }

        if motion != Motion::Grounded && self.moves.is_of_new_piece() && field.height() <= open_to {
            let mut has_cover = false;
            for &facing in start.shape.flooded_facings() {
                has_cover |= self.enter_from_sky(facing as usize);
            }
            // A trail's order sets its routes, and so the points for their soft drops.
            if has_cover && self.stages.is_none() {
                self.tuck();
            }
            return has_cover;
        }
        let mut entered = Grid::NONE;
        entered.set_column(start.x as usize, W::of(1 << start.y));
        self.slide_and_fall(start.facing as usize, &mut entered);
        true
    }

    /// Reaches every place that is open to the sky, and says whether any is under cover.
    #[inline(always)]
    fn enter_from_sky(&mut self, facing: usize) -> bool {
        let (fits, mut covered) = (self.fits[facing].beside(0), Grid::NONE);
        let is_covered = covered.update(|x, _| fits[x].covered());
        self.reached[facing].update(|x, _| fits[x] & !covered.beside(0)[x]);
        self.sources[facing].update(|x, _| fits[x] & !covered.beside(0)[x]);
        is_covered
    }

    /// Slides a column under cover in every facing. It has no branch, and spares the rounds many.
    #[inline(always)]
    fn tuck(&mut self) {
        let sides = black_box(SIDES);
        for facing in (0..Facing::ALL.len()).map(black_box) {
            let (fits, reached) = (self.fits[facing].beside(0), &mut self.reached[facing]);
            let sources = &mut self.sources[facing];
            let (left, right) = (sources.beside(sides[0]), sources.beside(sides[1]));
            reached.update(|x, rows| rows | ((left[x] | right[x]) & fits[x]).fallen(fits[x]));
            sources.update(|x, _| reached.beside(0)[x]);
        }
    }

    /// Turns into each facing in turn, until none has a place that is new.
    #[inline(always)]
    fn go_round(&mut self, table: Table) {
        if self.turns == 0 {
            let mut entered = Grid::NONE;
            self.slide_and_fall(self.moves.start.facing as usize, &mut entered);
            return;
        }
        let mut idle = 0;
        while self.visit(table, Facing::North, &mut idle)
            && self.visit(table, Facing::East, &mut idle)
            && self.visit(table, Facing::South, &mut idle)
            && self.visit(table, Facing::West, &mut idle)
        {}
    }

    /// `idle` counts the facings visited since one grew. Says whether any has yet to be.
    #[inline(always)]
    fn visit(&mut self, table: Table, to: Facing, idle: &mut usize) -> bool {
        let mut entered = black_box(&*self).turned(table, to);
        *idle = if self.slide_and_fall(to as usize, &mut entered) { 1 } else { *idle + 1 };
        *idle < Facing::ALL.len()
    }

    /// Reaches `entered`, and all that it leads to without turning. Says whether any of it is new.
    #[inline(always)]
    fn slide_and_fall(&mut self, facing: usize, entered: &mut Grid<W>) -> bool {
        let aloft = if self.moves.motion == Motion::Grounded { W::NONE } else { !W::NONE };
        let (mut has_grown, sides) = (false, black_box(SIDES));
        loop {
            let (facing, aloft) = (black_box(facing), black_box(aloft));
            let (fits, reached) = (self.fits[facing].beside(0), &mut self.reached[facing]);
            let sources = &mut self.sources[facing];
            let (left, right) = (sources.beside(sides[0]), sources.beside(sides[1]));
            let known = reached.beside(0);
            if !entered.update(|x, rows| (rows | left[x] | right[x]) & fits[x] & !known[x]) {
                return has_grown;
            }
            if let Some(stages) = &mut self.stages {
                stages.push((facing, reached.columns()));
            }
            reached.update(|x, rows| rows | entered.beside(0)[x].fallen(fits[x]));
            sources.update(|x, _| reached.beside(0)[x] & (aloft | fits[x].resting()));
            has_grown = true;
        }
    }

    /// Forgets the places that it would fall from.
    #[inline(always)]
    pub(super) fn keep_resting(&mut self) {
        for facing in (0..Facing::ALL.len()).map(black_box) {
            let fits = self.fits[facing].beside(0);
            self.reached[facing].update(|x, rows| rows & fits[x].resting());
        }
    }
}
