//! A sheet in three ordinary words, for any processor.

use crate::moves::sheet::{SHEET_ROWS, Sheet, Words, in_each_column};

#[derive(Clone, Copy)]
pub(super) struct PlainSheet(u64, u64, u64);

impl PlainSheet {
    #[inline(always)]
    fn with(self, other: Self, word: impl Fn(u64, u64) -> u64) -> Self {
        Self(word(self.0, other.0), word(self.1, other.1), word(self.2, other.2))
    }

    /// Swaps the bits of `lower` with those that are `by` above them.
    #[inline(always)]
    fn swapped(self, lower: u16, by: u32) -> Self {
        let lower = Self::of_words(in_each_column(lower));
        self.with(lower, |word, lower| (word & lower) << by | word >> by & lower)
    }
}

impl Sheet for PlainSheet {
    #[inline(always)]
    fn of_words([a, b, c, _]: Words) -> Self {
        Self(a, b, c)
    }

    #[inline(always)]
    fn words(self) -> Words {
        [self.0, self.1, self.2, 0]
    }

    #[inline(always)]
    fn flipped(self) -> Self {
        self.swapped(0x00ff, 8).swapped(0x0f0f, 4).swapped(0x3333, 2).swapped(0x5555, 1)
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(self.0 & other.0, self.1 & other.1, self.2 & other.2)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(self.0 | other.0, self.1 | other.1, self.2 | other.2)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0, self.1 & !other.1, self.2 & !other.2)
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.with(other, u64::wrapping_add)
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0 | self.1 | self.2 == 0
    }

    #[inline(always)]
    fn beside(self, right: i8) -> Self {
        let (Self(a, b, c), by) = (self, u32::from(right.unsigned_abs()) * SHEET_ROWS);
        match right {
            ..0 => Self(a << by, b << by | a >> (64 - by), c << by | b >> (64 - by)),
            0 => self,
            1.. => Self(a >> by | b << (64 - by), b >> by | c << (64 - by), c >> by),
        }
    }

    #[inline(always)]
    fn looking(self, up: i8) -> Self {
        let (Self(a, b, c), by) = (self, up.unsigned_abs());
        let (shifted, kept) = match up {
            ..0 => (Self(a >> by, b >> by, c >> by), u16::MAX >> by),
            0 => return self,
            1.. => (Self(a << by, b << by, c << by), u16::MAX << by),
        };
        let [kept, ..] = in_each_column(kept);
        shifted.and(Self(kept, kept, kept))
    }
}
