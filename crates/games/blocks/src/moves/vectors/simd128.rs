//! A sheet in two of WebAssembly's vectors.

use std::arch::wasm32::*;

use super::byte_tables::{FLIPPED_NIBBLES, SWAPPED_BYTES};
use crate::moves::sheet::{Sheet, Words};

#[derive(Clone, Copy)]
pub(super) struct Simd128Sheet(v128, v128);

impl Sheet for Simd128Sheet {
    #[inline(always)]
    fn of_words([a, b, c, d]: Words) -> Self {
        Self(u64x2(a, b), u64x2(c, d))
    }

    #[inline(always)]
    fn words(self) -> Words {
        let (low, high) = (u64x2_extract_lane::<0>, u64x2_extract_lane::<1>);
        [low(self.0), high(self.0), low(self.1), high(self.1)]
    }

    #[inline(always)]
    fn flipped(self) -> Self {
        Self(flipped(self.0), flipped(self.1))
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(v128_and(self.0, other.0), v128_and(self.1, other.1))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(v128_or(self.0, other.0), v128_or(self.1, other.1))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(v128_andnot(self.0, other.0), v128_andnot(self.1, other.1))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(u16x8_add(self.0, other.0), u16x8_add(self.1, other.1))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        !v128_any_true(v128_or(self.0, self.1))
    }

    /// The columns go round, and those that come in are the empty ones beyond the well.
    #[inline(always)]
    fn beside(self, right: i8) -> Self {
        macro_rules! from {
            ($($lane:literal)*, $first:expr, $second:expr) => {
                Self(
                    u16x8_shuffle::<$($lane),*>($first, $second),
                    u16x8_shuffle::<$($lane),*>($second, $first),
                )
            };
        }
        match right {
            -2 => from!(6 7 8 9 10 11 12 13, self.1, self.0),
            -1 => from!(7 8 9 10 11 12 13 14, self.1, self.0),
            0 => self,
            1 => from!(1 2 3 4 5 6 7 8, self.0, self.1),
            2 => from!(2 3 4 5 6 7 8 9, self.0, self.1),
            _ => unreachable!("no cell or kick is further"),
        }
    }

    #[inline(always)]
    fn looking(self, up: i8) -> Self {
        let rows = up.unsigned_abs().into();
        if up >= 0 {
            Self(u16x8_shl(self.0, rows), u16x8_shl(self.1, rows))
        } else {
            Self(u16x8_shr(self.0, rows), u16x8_shr(self.1, rows))
        }
    }
}

#[inline(always)]
fn flipped(columns: v128) -> v128 {
    let nibbles = u64x2(FLIPPED_NIBBLES[0], FLIPPED_NIBBLES[1]);
    let swapped = u8x16_swizzle(columns, u64x2(SWAPPED_BYTES[0], SWAPPED_BYTES[1]));
    let was_low = u8x16_swizzle(u16x8_shl(nibbles, 4), v128_and(swapped, u8x16_splat(15)));
    v128_or(was_low, u8x16_swizzle(nibbles, u8x16_shr(swapped, 4)))
}
