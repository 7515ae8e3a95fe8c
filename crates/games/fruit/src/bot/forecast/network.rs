//! One hidden layer, which sees one fruit at a time. A pile's forecast is the sum of its fruit's.

use wide::f32x4;

use super::survey::{INPUTS, Sight};
use super::weights::THOUSANDTHS;

/// The units of the hidden layer.
pub const UNITS: usize = 32;
/// Those of `orchard`.
pub const TIERS: usize = 11;
/// A row for each input, then each tier's biases, then each tier's outputs.
pub const ROWS: usize = INPUTS + 2 * TIERS;
/// What a fruit adds by its size alone, so that the weights need only learn the rest.
const SIZE_WEIGHT: f32 = 0.7;

/// The weights.
#[derive(Clone)]
pub struct Network(pub [[f32; UNITS]; ROWS]);

static FITTED: Network = {
    let (mut rows, mut index) = ([[0.0; UNITS]; ROWS], 0);
    while index < ROWS * UNITS {
        rows[index / UNITS][index % UNITS] = THOUSANDTHS[index] as f32 / 1000.0;
        index += 1;
    }
    Network(rows)
};

impl Network {
    /// The one that the bot plays by.
    pub fn fitted() -> &'static Self {
        &FITTED
    }

    /// In radii of the biggest tier, less a constant.
    pub fn forecast(&self, pile: &[Sight]) -> f32 {
        pile.iter().map(|fruit| self.share(fruit, &self.hidden(fruit))).sum()
    }

    /// How strongly each unit answers to `fruit`.
    #[inline]
    pub fn hidden(&self, fruit: &Sight) -> [f32; UNITS] {
        let biases = self.0[fruit.bias_row()].as_chunks().0;
        let mut sums: [f32x4; UNITS / 4] = std::array::from_fn(|four| biases[four].into());
        for (row, &input) in self.0.iter().zip(&fruit.inputs) {
            for (sum, &weights) in sums.iter_mut().zip(row.as_chunks::<4>().0) {
                *sum += f32x4::from(weights) * input;
            }
        }
        let mut hidden = [0.0; UNITS];
        for (four, sum) in hidden.as_chunks_mut().0.iter_mut().zip(sums) {
            *four = sum.fast_max(f32x4::ZERO).to_array();
        }
        hidden
    }

    /// What `fruit` adds to the forecast, given its [`hidden`](Self::hidden) layer.
    #[inline]
    pub fn share(&self, fruit: &Sight, hidden: &[f32; UNITS]) -> f32 {
        let fours =
            hidden.as_chunks::<4>().0.iter().zip(self.0[fruit.output_row()].as_chunks::<4>().0);
        let sums = fours.fold(f32x4::ZERO, |sum, (&a, &b)| sum + f32x4::from(a) * f32x4::from(b));
        // Added in order, since a sum across lanes rounds differently between processors.
        sums.to_array().iter().sum::<f32>() + SIZE_WEIGHT * fruit.size()
    }
}

impl Sight {
    /// The row of the network that holds its tier's biases.
    #[inline]
    pub fn bias_row(&self) -> usize {
        INPUTS + self.tier
    }

    /// The row that holds its tier's outputs.
    #[inline]
    pub fn output_row(&self) -> usize {
        INPUTS + TIERS + self.tier
    }
}
