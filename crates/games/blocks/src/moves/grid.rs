//! A set of places for a piece's centre, on one board.

use super::rows::Rows;
use crate::field::WIDTH;
use crate::shape::Offset;

/// Sixteen columns fill whole vectors, which is quicker than ten. The last six stay empty.
pub(super) const LANES: usize = if cfg!(target_arch = "x86_64") { 16 } else { WIDTH };
/// Columns of wall on each side, which no cell or kick reaches past, so lookups need no checks.
const MARGIN: usize = 4;

/// Every operation is one flat loop over the columns, which the compiler turns into vector
/// instructions.
#[derive(Clone, Copy)]
pub(super) struct Grid<W>([W; LANES + 2 * MARGIN]);

impl<W: Rows> Grid<W> {
    pub(super) const NONE: Self = Self([W::NONE; LANES + 2 * MARGIN]);

    #[inline(always)]
    pub(super) fn set_column(&mut self, x: usize, rows: W) {
        self.0[MARGIN + x] = rows;
    }

    #[inline(always)]
    pub(super) fn columns(&self) -> [u64; WIDTH] {
        let mut columns = [0; WIDTH];
        for (column, rows) in columns.iter_mut().zip(self.beside(0)) {
            *column = rows.bits();
        }
        columns
    }

    /// For each column, the one that is `right` from it.
    #[inline(always)]
    pub(super) fn beside(&self, right: i8) -> &[W] {
        &self.0[MARGIN.wrapping_add_signed(right.into()) % (2 * MARGIN)..][..LANES]
    }

    /// By column, the places from which `offset` leads into `self`.
    #[inline(always)]
    pub(super) fn seen(&self, (right, up): Offset) -> impl Fn(usize) -> W {
        let words = self.beside(right);
        #[inline(always)]
        move |x| words[x].looking(up.into())
    }

    /// Replaces each column, given its index, and says whether any place is left.
    #[inline(always)]
    pub(super) fn update(&mut self, new: impl Fn(usize, W) -> W) -> bool {
        let mut any = W::NONE;
        for x in 0..LANES {
            self.0[MARGIN + x] = new(x, self.0[MARGIN + x]);
            any = any | self.0[MARGIN + x];
        }
        any != W::NONE
    }
}
