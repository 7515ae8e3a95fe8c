//! A set of places in the lowest sixteen rows, small enough to stay in registers.

use crate::field::Field;
use crate::shape::Offset;

pub(super) const SHEET_ROWS: u32 = u16::BITS;

/// Sixteen columns of 16 bits, four to a word.
pub(super) type Words = [u64; 4];

/// The same `rows` in each column of the well.
pub(super) const fn in_each_column(rows: u16) -> Words {
    let four = rows as u64 * 0x0001_0001_0001_0001;
    [four, four, four >> 32, 0]
}

/// A column's top row is its lowest bit, so that the carry of an addition falls as a piece does.
pub(super) trait Sheet: Copy {
    fn of_words(words: Words) -> Self;

    fn words(self) -> Words;

    /// The columns of `field` with their bits as they are, unless it is higher than `height`.
    #[inline(always)]
    fn packed(&Field([a, b, c, d, e, f, g, h, i, j]): &Field, height: u32) -> Option<Self> {
        let word = |a: u64, b: u64, c: u64, d: u64| a | b << 16 | c << 32 | d << 48;
        let words = [word(a, b, c, d), word(e, f, g, h), word(i, j, 0, 0), 0];
        ((a | b | c | d | e | f | g | h | i | j) >> height == 0).then_some(Self::of_words(words))
    }

    /// Each column with its bits in the other order.
    fn flipped(self) -> Self;

    fn and(self, other: Self) -> Self;

    fn or(self, other: Self) -> Self;

    fn without(self, other: Self) -> Self;

    /// The sum of each column. One that overflows may carry into the next.
    fn plus(self, other: Self) -> Self;

    fn is_empty(self) -> bool;

    /// For each column, the one that is `right` from it, which is at most two either way.
    fn beside(self, right: i8) -> Self;

    /// For each row, the one that is `up` from it. Nothing is set beyond the top or the floor.
    fn looking(self, up: i8) -> Self;

    #[inline(always)]
    fn none() -> Self {
        Self::of_words([0; 4])
    }

    /// The places from which `offset` leads into `self`.
    #[inline(always)]
    fn seen(self, (right, up): Offset) -> Self {
        self.beside(right).looking(up)
    }

    /// These places of a piece, less those that it can fall from.
    #[inline(always)]
    fn resting(self) -> Self {
        self.without(self.looking(-1))
    }

    /// These places, less `entered` and all that a fall from there passes. `entered` is among them,
    /// or in a column with none, and has any that are in the top row, where a stray carry may come.
    #[inline(always)]
    fn without_falls_from(self, entered: Self) -> Self {
        self.plus(entered).and(self.without(entered))
    }
}

/// Code that is compiled for each kind of sheet.
pub(super) trait SheetWork {
    type Output;

    fn run<S: Sheet>(self) -> Self::Output;
}
