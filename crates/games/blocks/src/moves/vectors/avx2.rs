//! A sheet in one AVX2 register.
//!
//! SAFETY: only `on_avx2_sheets` and `on_avx512_sheets` use the type, and they run only on a
//! processor with AVX2. That is all that these instructions need: none takes a pointer.
#![expect(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::byte_tables::{FLIPPED_NIBBLES, SWAPPED_BYTES};
use crate::field::Field;
use crate::moves::sheet::{SHEET_ROWS, Sheet, Words, in_each_column};

#[derive(Clone, Copy)]
pub(super) struct Avx2Sheet(__m256i);

impl Sheet for Avx2Sheet {
    #[inline(always)]
    fn of_words(words: Words) -> Self {
        // SAFETY: any bits are valid as either type.
        Self(unsafe { transmute::<Words, __m256i>(words) })
    }

    #[inline(always)]
    fn words(self) -> Words {
        // SAFETY: as above.
        unsafe { transmute::<__m256i, Words>(self.0) }
    }

    #[inline(always)]
    fn packed(&Field([a, b, c, d, e, f, g, h, i, j]): &Field, height: u32) -> Option<Self> {
        let pair = |left, right| Self::of_words([left, right, 0, 0]).0;
        // Packing saturates, so a column that is too high stays so.
        let eight = Self(unsafe {
            let left = _mm256_packs_epi32(pair(a, b), pair(c, d));
            _mm256_packs_epi32(left, _mm256_packs_epi32(pair(e, f), pair(g, h)))
        });
        let too_high = Self::of_words(in_each_column(!0 << height));
        if (i | j) >> height != 0 || !eight.and(too_high).is_empty() {
            return None;
        }
        // These two are often just stored one by one, and a load of both would wait for that.
        Some(eight.or(Self::of_words([0, 0, i | j << SHEET_ROWS, 0])))
    }

    #[inline(always)]
    fn flipped(self) -> Self {
        let [nibbles, bytes] = [FLIPPED_NIBBLES, SWAPPED_BYTES];
        let nibbles = Self::of_words([nibbles[0], nibbles[1], nibbles[0], nibbles[1]]);
        let bytes = Self::of_words([bytes[0], bytes[1], bytes[0], bytes[1]]);
        unsafe {
            let (swapped, low) = (Self(_mm256_shuffle_epi8(self.0, bytes.0)), _mm256_set1_epi8(15));
            let was_low = _mm256_shuffle_epi8(nibbles.looking(4).0, swapped.and(Self(low)).0);
            let was_high = _mm256_shuffle_epi8(nibbles.0, swapped.looking(-4).and(Self(low)).0);
            Self(was_low).or(Self(was_high))
        }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(unsafe { _mm256_and_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(unsafe { _mm256_or_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(unsafe { _mm256_add_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        unsafe { _mm256_testz_si256(self.0, self.0) != 0 }
    }

    #[inline(always)]
    fn beside(self, right: i8) -> Self {
        Self(unsafe {
            // Bytes shift only within a half, so each is first given its neighbour.
            let before = _mm256_permute2x128_si256::<0x08>(self.0, self.0);
            let after = _mm256_permute2x128_si256::<0x81>(self.0, self.0);
            match right {
                -2 => _mm256_alignr_epi8::<12>(self.0, before),
                -1 => _mm256_alignr_epi8::<14>(self.0, before),
                0 => self.0,
                1 => _mm256_alignr_epi8::<2>(after, self.0),
                2 => _mm256_alignr_epi8::<4>(after, self.0),
                _ => unreachable!("no cell or kick is further"),
            }
        })
    }

    #[inline(always)]
    fn looking(self, up: i8) -> Self {
        Self(unsafe {
            let rows = _mm_cvtsi32_si128(up.unsigned_abs().into());
            if up >= 0 { _mm256_sll_epi16(self.0, rows) } else { _mm256_srl_epi16(self.0, rows) }
        })
    }
}
