//! A small neural network that gives a stack's danger: the base-2 logarithm of its risk.
//!
//! It works in integers and in the floating-point operations that IEEE 754 fixes, so every
//! platform gets the same bits.

use super::model::{COLUMNS, LAYERS, Stack};

/// For each column, a "reaches this layer" and a "has a hole in this layer" for each layer.
const INPUTS: usize = COLUMNS * LAYERS * 2;
/// The widths of the two hidden layers.
pub(super) const FIRST: usize = 64;
const SECOND: usize = 16;
const WEIGHTS: usize = (INPUTS + 1) * FIRST + (FIRST + 2) * SECOND + 1;

const PATTERNS: usize = 1 << LAYERS;
/// In the file and in play, a weight is a 16-bit count of these.
pub(super) const UNIT: f32 = 1.0 / (1 << UNIT_BITS) as f32;
const UNIT_BITS: u32 = 10;

/// As training holds them, more finely than in units.
pub(super) struct Weights {
    pub(super) first: [[f32; FIRST]; INPUTS],
    pub(super) first_bias: [f32; FIRST],
    pub(super) second: [[f32; FIRST]; SECOND],
    pub(super) second_bias: [f32; SECOND],
    pub(super) last: [f32; SECOND],
    pub(super) last_bias: [f32; 1],
}

impl Weights {
    pub(super) const ZERO: Self = Self {
        first: [[0.0; FIRST]; INPUTS],
        first_bias: [0.0; FIRST],
        second: [[0.0; FIRST]; SECOND],
        second_bias: [0.0; SECOND],
        last: [0.0; SECOND],
        last_bias: [0.0],
    };

    pub(super) fn from_bytes(bytes: &[u8; 2 * WEIGHTS]) -> Self {
        let mut weights = Self::ZERO;
        for (weight, &pair) in weights.parts().into_iter().flatten().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(pair)) * UNIT;
        }
        weights
    }

    pub(super) fn into_bytes(mut self) -> Vec<u8> {
        let stored = |weight: &mut f32| units(*weight).to_le_bytes();
        self.parts().into_iter().flatten().flat_map(stored).collect()
    }

    pub(super) fn parts(&mut self) -> [&mut [f32]; 6] {
        [
            self.first.as_flattened_mut(),
            &mut self.first_bias,
            self.second.as_flattened_mut(),
            &mut self.second_bias,
            &mut self.last,
            &mut self.last_bias,
        ]
    }
}

/// What each layer made of a stack.
pub(super) struct Activity {
    /// In units, and in squared units.
    pub(super) first: [i16; FIRST],
    pub(super) second: [i32; SECOND],
    pub(super) danger: f32,
}

/// The weights in units, laid out for speed.
#[derive(Debug)]
pub(super) struct Network {
    /// What each column adds to the first layer, for each pattern of cubes in it.
    first: Vec<[[i16; FIRST]; PATTERNS]>,
    first_bias: [i16; FIRST],
    second: [[i16; FIRST]; SECOND],
    second_bias: [i16; SECOND],
    last: [i16; SECOND],
    last_bias: i16,
}

impl Network {
    pub(super) fn new(weights: &Weights) -> Self {
        let rows = weights.first.map(|row| row.map(units));
        let mut first = vec![[[0; FIRST]; PATTERNS]; COLUMNS];
        for (column, sums) in first.iter_mut().enumerate() {
            for (pattern, sum) in sums.iter_mut().enumerate() {
                inputs(column, pattern).for_each(|input| add(sum, &rows[input]));
            }
        }
        Self {
            first,
            first_bias: weights.first_bias.map(units),
            second: weights.second.map(|row| row.map(units)),
            second_bias: weights.second_bias.map(units),
            last: weights.last.map(units),
            last_bias: units(weights.last_bias[0]),
        }
    }

    pub(super) fn danger(&self, stack: Stack) -> f32 {
        self.activity(stack).danger
    }

    #[inline(always)]
    pub(super) fn activity(&self, stack: Stack) -> Activity {
        let mut first = self.first_bias;
        for (column, sums) in self.first[..COLUMNS].iter().enumerate() {
            add(&mut first, &sums[stack.column(column)]);
        }
        first.iter_mut().for_each(|sum| *sum = 0.max(*sum));
        let mut second = [0; SECOND];
        let danger = self.finish(&first, &mut second);
        Activity { first, second, danger }
    }

    /// Inlined, it is vectorised badly.
    #[inline(never)]
    fn finish(&self, first: &[i16; FIRST], second: &mut [i32; SECOND]) -> f32 {
        let mut last = i64::from(self.last_bias) << (2 * UNIT_BITS);
        for (unit, sum) in second.iter_mut().enumerate() {
            let bias = i32::from(self.second_bias[unit]) << UNIT_BITS;
            *sum = dot(first, &self.second[unit]).wrapping_add(bias).max(0);
            last += i64::from(*sum) * i64::from(self.last[unit]);
        }
        last as f32 * (UNIT * UNIT * UNIT)
    }
}

fn units(weight: f32) -> i16 {
    (weight / UNIT) as i16
}

/// The inputs that are on when `column` holds `pattern`.
pub(super) fn inputs(column: usize, pattern: usize) -> impl Iterator<Item = usize> {
    let height = (usize::BITS - pattern.leading_zeros()) as usize;
    let holes = (0..height).filter(move |y| pattern >> y & 1 == 0).map(|y| LAYERS + y);
    (0..height).chain(holes).map(move |input| column * LAYERS * 2 + input)
}

/// This and [`dot`] wrap because a check for overflow would keep them from being vectorised.
#[inline(always)]
fn add(sums: &mut [i16; FIRST], terms: &[i16; FIRST]) {
    sums.iter_mut().zip(terms).for_each(|(sum, &term)| *sum = sum.wrapping_add(term));
}

#[inline(always)]
fn dot(one: &[i16; FIRST], other: &[i16; FIRST]) -> i32 {
    let products = one.iter().zip(other).map(|(&one, &other)| i32::from(one) * i32::from(other));
    products.fold(0, i32::wrapping_add)
}

/// Within 0.4% of 2 to the power of `danger`, and at most 1. `exp2` differs between platforms.
pub(super) fn risk_of(danger: f32) -> f32 {
    let danger = danger.clamp(-100.0, 0.0);
    let (whole, part) = (danger.floor(), danger - danger.floor());
    f32::from_bits(((whole as i32 + 127) as u32) << 23) * (1.0 + part * (2.0 + part) / 3.0)
}

/// The inverse of [`risk_of`].
pub(super) fn danger_of(risk: f32) -> f32 {
    let whole = (risk.to_bits() >> 23) as i32 - 127;
    let mantissa = f32::from_bits(risk.to_bits() & 0x007f_ffff | 1.0_f32.to_bits());
    whole as f32 + (3.0 * mantissa - 2.0).sqrt() - 1.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[expect(clippy::disallowed_methods, reason = "it is only compared with, roughly")]
    fn risk_is_nearly_a_power_of_two_and_danger_undoes_it() {
        for danger in (0..3000).map(|step| step as f32 / -100.0) {
            assert!((risk_of(danger) / danger.exp2() - 1.0).abs() < 0.004, "{danger}");
            assert!((danger_of(risk_of(danger)) - danger).abs() < 1e-4, "{danger}");
        }
    }
}
