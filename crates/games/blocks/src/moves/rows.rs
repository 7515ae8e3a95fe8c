//! One column of one board, as a word with a bit for each row.

use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

use crate::field::{HEIGHT, rows_below};

/// Over a stack no higher than this, a new piece can reach any facing and column.
pub(crate) const OPEN_SKY_HEIGHT: u32 = 16;

pub(super) trait Rows:
    Copy
    + PartialEq
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const NONE: Self;
    const BITS: u32;
    /// The rows that it has room for. A piece is taken to meet a ceiling above them.
    const CEILING: u32;

    fn of(bits: u64) -> Self;

    fn bits(self) -> u64;

    /// Bit y of the result is bit `y + up`. Nothing is set under the floor.
    fn looking(self, up: i32) -> Self;

    /// The empty rows of a field's column.
    #[inline(always)]
    fn free_in(column: u64) -> Self {
        Self::of(!column & rows_below(Self::CEILING))
    }

    /// These places of a piece, less those that it can fall from.
    #[inline(always)]
    fn resting(self) -> Self {
        self & !(self << 1)
    }

    /// These places of a piece, less those that it can fall to from an open sky.
    #[inline(always)]
    fn covered(self) -> Self {
        self & (!self & Self::of(rows_below(OPEN_SKY_HEIGHT + 3))).fallen(!Self::NONE)
    }

    /// These rows, and all that a fall from them passes without leaving `open`.
    #[inline(always)]
    fn fallen(mut self, mut open: Self) -> Self {
        for doubling in 0..Self::BITS.ilog2() {
            self = self | self >> (1 << doubling) & open;
            open = open & open >> (1 << doubling);
        }
        self
    }
}

macro_rules! rows {
    ($word:ty, $ceiling:expr) => {
        impl Rows for $word {
            const NONE: Self = 0;
            const BITS: u32 = Self::BITS;
            const CEILING: u32 = $ceiling;

            #[inline(always)]
            fn of(bits: u64) -> Self {
                bits as Self
            }

            #[inline(always)]
            fn bits(self) -> u64 {
                self.into()
            }

            #[inline(always)]
            fn looking(self, up: i32) -> Self {
                self.rotate_right(up as u32)
            }
        }
    };
}

// These have three bits to spare, which is as far as a kick goes. So a rotation will do for a shift
// either way, with no branch.
rows!(u32, u32::BITS - 3);
rows!(u64, HEIGHT as u32);
