//! The landings of a new piece over a low stack, which is nearly all that a search asks for.
//!
//! Each facing's places are one [`Sheet`], and every shift is a constant, so the flood is straight
//! code that seldom leaves the registers.

mod family;
mod flood;
mod spins;
mod turns;

use self::family::{Family, Jlt, MirroredI, Square, StandardI, Sz};
use self::flood::Flood;
use super::landings::SpinSpots;
use super::sheet::{SHEET_ROWS, Sheet, SheetWork, in_each_column};
use super::{Motion, Moves, Spots, Vectors};
use crate::field::Field;
use crate::shape::Facing;
use crate::turning::Kicks;
use crate::{Shape, Turn};

/// Over a stack no higher than this, every landing is on a sheet, and so is every kick that is
/// tried on the way to one.
pub(super) const LOW_HEIGHT: u32 = SHEET_ROWS - 3;

/// Writes the landings four columns to a word, unless the stack is too high or the moves are of
/// another sort. Says whether it did.
#[inline(always)]
pub(super) fn find(
    field: &Field,
    moves: &Moves,
    vectors: Vectors,
    places: &mut Spots,
    spins: &mut SpinSpots,
) -> bool {
    let turns_half = match moves.turns {
        [Turn::Clockwise, Turn::Anticlockwise] => false,
        [Turn::Clockwise, Turn::Anticlockwise, Turn::Half] => true,
        _ => return false,
    };
    let Moves { start, motion, turning, counts_spins, .. } = *moves;
    let (shape, kicks) = (start.shape, turning.kicks);
    let spins = counts_spins.then_some(spins);
    motion == Motion::Free
        && moves.is_of_new_piece()
        && (shape == Shape::T || !counts_spins)
        && vectors.run_on_sheets(Search { field, shape, kicks, turns_half, places, spins })
}

struct Search<'a> {
    field: &'a Field,
    shape: Shape,
    kicks: Kicks,
    turns_half: bool,
    places: &'a mut Spots,
    /// Where a T's spins go, if they count.
    spins: Option<&'a mut SpinSpots>,
}

impl SheetWork for Search<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<S: Sheet>(mut self) -> bool {
        let Some(filled) = S::packed(self.field, LOW_HEIGHT) else { return false };
        let filled = filled.flipped();
        let fits = match self.shape {
            Shape::I => fits::<S, { Shape::I as usize }>(filled),
            Shape::O => fits::<S, { Shape::O as usize }>(filled),
            Shape::T => fits::<S, { Shape::T as usize }>(filled),
            Shape::L => fits::<S, { Shape::L as usize }>(filled),
            Shape::J => fits::<S, { Shape::J as usize }>(filled),
            Shape::S => fits::<S, { Shape::S as usize }>(filled),
            Shape::Z => fits::<S, { Shape::Z as usize }>(filled),
        };
        match (self.shape, self.kicks) {
            (Shape::I, Kicks::Srs) => _ = self.land::<S, StandardI>(fits),
            (Shape::I, Kicks::SrsPlus) => _ = self.land::<S, MirroredI>(fits),
            (Shape::O, _) => _ = self.land::<S, Square>(fits),
            (Shape::S | Shape::Z, _) => _ = self.land::<S, Sz>(fits),
            (Shape::T | Shape::L | Shape::J, _) => {
                let flood = self.land::<S, Jlt>(fits);
                if let Some(spins) = self.spins {
                    flood.write_spins(filled, spins);
                }
            }
        }
        true
    }
}

impl Search<'_> {
    #[inline(always)]
    fn land<S: Sheet, F: Family>(&mut self, fits: [S; 4]) -> Flood<S, F> {
        let flood = Flood::<S, F>::run(fits, self.turns_half);
        unrolled!(FACING in [0, 1, 2, 3] {
            if const { FACING < F::FACINGS } {
                write(flood.landings::<FACING>(), &mut self.places[FACING]);
            }
        });
        flood
    }
}

/// By facing, the places where the shape's cells are all inside the well and empty.
#[inline(always)]
fn fits<S: Sheet, const SHAPE: usize>(filled: S) -> [S; 4] {
    let (well, mut fits) = (S::of_words(in_each_column(!0)), [S::none(); 4]);
    unrolled!(FACING in [0, 1, 2, 3] {
        let [_, a, b, c] = const { Shape::ALL[SHAPE].offsets(Facing::ALL[FACING]) };
        let [low, high] = const { Shape::ALL[SHAPE].bounds(Facing::ALL[FACING]) };
        let blocked = filled.or(filled.seen(a)).or(filled.seen(b)).or(filled.seen(c));
        fits[FACING] = well.seen(low).and(well.beside(high.0)).without(blocked);
    });
    fits
}

#[inline(always)]
fn write<S: Sheet>(places: S, words: &mut [u64]) {
    words[..4].copy_from_slice(&places.flipped().words());
}

/// Writes `$body` out with each value as a constant, since a loop might not be unrolled.
macro_rules! unrolled {
    ($name:ident in [$($value:literal),*] $body:block) => {{
        $({
            const $name: usize = $value;
            $body
        })*
    }};
}
use unrolled;
