//! Sets of places for a piece's centre, on many boards at once.

use super::BOARDS;
use crate::Shape;
use crate::field::{Field, WIDTH};
use crate::moves::rows::Rows;
use crate::shape::{Facing, Offset};

/// Columns of wall on each side, which no cell or kick reaches past, so lookups need no checks.
const MARGIN: usize = 3;

/// The words of one column lie together, so a step sideways is another slice of the same memory,
/// and every operation is one flat loop that the compiler turns into vector instructions.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Places([[i16; BOARDS]; WIDTH + 2 * MARGIN]);

impl Places {
    pub(super) const NONE: Self = Self([[0; BOARDS]; WIDTH + 2 * MARGIN]);

    /// Makes `board`'s places the empty cells of `field`.
    #[inline(always)]
    pub(super) fn set_free(&mut self, board: usize, field: &Field) {
        for x in 0..WIDTH {
            self.0[MARGIN + x][board] = i16::free_in(field.0[x]);
        }
    }

    #[inline(always)]
    pub(super) fn column(&self, x: usize) -> &[i16; BOARDS] {
        &self.0[MARGIN + x]
    }

    /// For each word inside the well, the one that is `right` columns from it.
    #[inline(always)]
    pub(super) fn beside(&self, right: i8) -> &[i16] {
        self.0[MARGIN.wrapping_add_signed(right.into())..][..WIDTH].as_flattened()
    }

    /// Replaces each word inside the well, given its index, and says whether any place is left.
    #[inline(always)]
    pub(super) fn update(&mut self, new: impl Fn(usize, i16) -> i16) -> bool {
        self.update_beside(0, new)
    }

    /// The same for the words `right` columns from those.
    #[inline(always)]
    #[expect(clippy::needless_range_loop, reason = "a plain count is what vectorises")]
    pub(super) fn update_beside(&mut self, right: i8, new: impl Fn(usize, i16) -> i16) -> bool {
        let words = self.0[MARGIN.wrapping_add_signed(right.into())..][..WIDTH].as_flattened_mut();
        let mut any = 0;
        for index in 0..WIDTH * BOARDS {
            words[index] = new(index, words[index]);
            any |= words[index];
        }
        any != 0
    }

    /// Becomes the places where a piece's four cells are all `free`.
    #[inline(always)]
    pub(super) fn fit(&mut self, free: &Self, shape: Shape, facing: Facing) {
        let [_, a, b, c] = shape.offsets(facing);
        let (centre, [a, b, c]) = (free.beside(0), [free.seen(a), free.seen(b), free.seen(c)]);
        self.update(|at, _| centre[at] & a(at) & b(at) & c(at));
    }

    /// By index, the places from which `offset` leads into `self`.
    #[inline(always)]
    pub(super) fn seen(&self, (right, up): Offset) -> impl Fn(usize) -> i16 {
        let words = self.beside(right);
        #[inline(always)]
        move |at| words[at].looking(up.into())
    }
}
