//! A number for each unit of a layer.
//!
//! Sums are taken in a fixed order and without `mul_add`, so that they round alike on every processor.

use std::ops::{Add, AddAssign, Mul};

use wide::{CmpGt, f32x8};

/// The units of a layer.
pub const UNITS: usize = 32;

#[derive(Clone, Copy, Default)]
pub(super) struct Row([f32x8; UNITS / 8]);

impl Row {
    #[inline(always)]
    pub(super) fn new(numbers: &[f32; UNITS]) -> Self {
        let eights = numbers.as_chunks::<8>().0;
        Self(std::array::from_fn(|eight| eights[eight].into()))
    }

    #[inline(always)]
    pub(super) fn numbers(self) -> [f32; UNITS] {
        let mut numbers = [0.0; UNITS];
        for (place, eight) in numbers.as_chunks_mut().0.iter_mut().zip(self.0) {
            *place = eight.to_array();
        }
        numbers
    }

    /// Adds each of `rows` times its input.
    #[inline(always)]
    pub(super) fn plus(mut self, rows: &[[f32; UNITS]], inputs: &[f32]) -> Self {
        for (row, &input) in rows.iter().zip(inputs) {
            self += Self::new(row) * input;
        }
        self
    }

    /// With 0 in place of what is below it.
    #[inline(always)]
    pub(super) fn rectified(self) -> Self {
        self.where_active(self)
    }

    /// With 0 for each unit that is not above 0 in `units`.
    #[inline(always)]
    pub(super) fn where_active(self, units: Self) -> Self {
        self.with(units, |own, unit| own & unit.cmp_gt(f32x8::ZERO))
    }

    #[inline(always)]
    pub(super) fn sum(self) -> f32 {
        let [a, b, c, d] = self.0;
        let [a, b, c, d, e, f, g, h] = ((a + b) + (c + d)).to_array();
        ((a + e) + (c + g)) + ((b + f) + (d + h))
    }

    #[inline(always)]
    fn with(self, other: Self, join: impl Fn(f32x8, f32x8) -> f32x8) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([join(a, e), join(b, f), join(c, g), join(d, h)])
    }
}

impl Add for Row {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.with(other, Add::add)
    }
}

impl AddAssign for Row {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Row {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        self.with(other, Mul::mul)
    }
}

impl Mul<f32> for Row {
    type Output = Self;

    #[inline(always)]
    fn mul(self, times: f32) -> Self {
        self * Self([f32x8::splat(times); _])
    }
}
