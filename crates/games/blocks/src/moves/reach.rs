//! Where a piece can get to on one board, flooded through every row and column at once.
//!
//! Each `black_box` keeps the compiler from making vectors across the rounds of its loop, which is
//! slower than across the columns.

use std::hint::black_box;

use super::grid::Grid;
use super::rows::{OPEN_SKY_HEIGHT, Rows};
use super::turns::Follow;
use super::{Motion, Moves, Vectors};
use crate::field::{Field, WIDTH};
use crate::shape::Facing;

/// A set of places for each facing.
pub(super) type Facings<W> = [Grid<W>; 4];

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
}

impl<'a, W: Rows> Reach<'a, W> {
    /// Nowhere yet.
    #[inline(always)]
    pub(super) fn new(moves: Moves<'a>, vectors: Vectors) -> Self {
        let turns = moves.turns.iter().fold(0, |bits, &turn| bits | 1 << turn as u8);
        let none = const { [Grid::NONE; 4] };
        Self { moves, vectors, turns, free: Grid::NONE, fits: none, reached: none, sources: none }
    }

    /// `before_stage` is shown a facing, and what is reached in it, whenever that is about to grow.
    /// Over a stack no higher than `open_to`, the flood begins from all that is open to the sky.
    #[inline(always)]
    pub(super) fn flood(
        &mut self,
        field: &Field,
        open_to: u32,
        mut before_stage: impl FnMut(usize, &Grid<W>),
    ) {
        let Moves { start, motion, .. } = self.moves;
        for x in 0..WIDTH {
            self.free.set_column(x, W::free_in(field.0[x]));
        }
        for &facing in start.shape.flooded_facings() {
            let ([_, a, b, c], free) = (start.shape.offsets(facing), &self.free);
            let (centre, a, b, c) = (free.beside(0), free.seen(a), free.seen(b), free.seen(c));
            self.fits[facing as usize].update(|x, _| centre[x] & a(x) & b(x) & c(x));
        }

        let is_new = start.facing == Facing::North && start.y >= OPEN_SKY_HEIGHT as i8 + 3;
        let mut must_turn = false;
        if motion != Motion::Grounded && is_new && field.height() <= open_to {
            for &facing in start.shape.flooded_facings() {
                must_turn |= self.enter_from_sky(facing as usize);
            }
        } else {
            let mut entered = Grid::NONE;
            entered.set_column(start.x as usize, W::of(1 << start.y));
            self.slide_and_fall(start.facing as usize, &mut entered, &mut before_stage);
            must_turn = true;
        }
        if must_turn {
            self.go_round(&mut before_stage);
        }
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

    /// Turns into each facing in turn, until none has a place that is new.
    #[inline(always)]
    fn go_round(&mut self, before_stage: &mut impl FnMut(usize, &Grid<W>)) {
        let facings = self.moves.start.shape.flooded_facings();
        let (mut to, mut idle, mut entered) = (0, 0, Grid::NONE);
        while idle < facings.len() {
            self.turn_into(facings[to], Follow::All, &mut entered);
            idle = if self.slide_and_fall(to, &mut entered, before_stage) { 1 } else { idle + 1 };
            to = if to + 1 < facings.len() { to + 1 } else { 0 };
        }
    }

    /// Reaches `entered`, and all that it leads to without turning. Says whether any of it is new.
    #[inline(always)]
    fn slide_and_fall(
        &mut self,
        facing: usize,
        entered: &mut Grid<W>,
        before_stage: &mut impl FnMut(usize, &Grid<W>),
    ) -> bool {
        let aloft = if self.moves.motion == Motion::Grounded { W::NONE } else { !W::NONE };
        // If it knew these, the compiler would piece both views together from their shared columns.
        let (mut has_grown, sides) = (false, black_box([-1, 1]));
        loop {
            let (facing, aloft) = (black_box(facing), black_box(aloft));
            let (fits, reached) = (self.fits[facing].beside(0), &mut self.reached[facing]);
            let sources = &mut self.sources[facing];
            let (left, right) = (sources.beside(sides[0]), sources.beside(sides[1]));
            let known = reached.beside(0);
            if !entered.update(|x, rows| (rows | left[x] | right[x]) & fits[x] & !known[x]) {
                return has_grown;
            }
            before_stage(facing, reached);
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
