//! Two layers. The first sees one fruit at a time. The second also hears from that fruit's neighbours,
//! and from the whole pile. A forecast is the sum of what both make of every fruit.

use std::sync::LazyLock;

use super::row::{Row, UNITS};
use super::survey::{INPUTS, Scene, TIERS, WAYS};

/// It foretells the near future, the middle and the far.
pub const HORIZONS: usize = 3;
/// What a fruit adds by its size alone, so that the weights need only learn the rest.
const SIZE_WEIGHT: f32 = 0.7;

/// The first layer's halves: what a fruit tells the whole pile, and what it tells its neighbours.
pub(super) const TO_PILE: usize = 0;
pub(super) const TO_NEIGHBOURS: usize = 1;
/// The second layer hears both, and then the neighbours in each of the [`WAYS`].
pub(super) const HALVES: usize = 2;
pub(super) const HEARD: usize = HALVES + WAYS;

/// Where each block of rows begins.
pub(super) mod block {
    use super::{HALVES, HEARD, HORIZONS, INPUTS, TIERS, UNITS};

    /// For each half: a row for each input, then a bias for each tier.
    pub(in super::super) const fn first(half: usize) -> usize {
        half * (INPUTS + TIERS)
    }
    pub(in super::super) const SECOND: usize = first(HALVES);
    pub(in super::super) const PILE: usize = SECOND + HEARD * UNITS;
    pub(in super::super) const BIASES: usize = PILE + UNITS;
    pub(in super::super) const OUTPUTS: usize = BIASES + TIERS;
    /// Two rows, for the first layer and the second.
    pub(in super::super) const fn outputs(tier: usize, horizon: usize) -> usize {
        OUTPUTS + 2 * (tier * HORIZONS + horizon)
    }
    pub(super) const END: usize = outputs(TIERS, 0);
}

/// How many rows of weights there are.
pub const ROWS: usize = block::END;
/// The rows from this one on are summed straight into a forecast.
pub const FIRST_OUTPUT_ROW: usize = block::OUTPUTS;
/// A stored weight is a whole number of these, in two bytes with the lower first.
const STEP: f32 = 1.0 / 512.0;

/// The weights.
#[derive(Clone)]
pub struct Network(pub Vec<[f32; UNITS]>);

/// What the units made of the last pile.
#[derive(Clone, Default)]
pub struct Thoughts {
    pub(super) fruit: Vec<Thought>,
    pub(super) pile: Row,
}

#[derive(Clone, Default)]
pub(super) struct Thought {
    pub(super) heard: [Row; HEARD],
    pub(super) second: Row,
}

impl Network {
    /// The one that the bot plays by.
    pub fn fitted() -> &'static Self {
        static FITTED: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));
        &FITTED
    }

    fn from_bytes(bytes: &[u8]) -> Self {
        let weight = |&pair| f32::from(i16::from_le_bytes(pair)) * STEP;
        let weights: Vec<_> = bytes.as_chunks().0.iter().map(weight).collect();
        Self(weights.as_chunks().0.into())
    }

    /// As `weights.bin` holds it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let steps = self.0.as_flattened().iter().map(|weight| (weight / STEP).round() as i16);
        steps.flat_map(i16::to_le_bytes).collect()
    }

    /// For each horizon, in radii of the biggest tier and less a constant.
    pub fn forecast(&self, scene: &Scene, thoughts: &mut Thoughts) -> [f32; HORIZONS] {
        self.look(scene, thoughts);
        listen(scene, &mut thoughts.fruit);
        let context = Row::default().plus(&self.0[block::PILE..], &thoughts.pile.numbers());
        let (mut sums, mut sizes) = ([Row::default(); HORIZONS], 0.0);
        for (fruit, thought) in scene.fruit.iter().zip(&mut thoughts.fruit) {
            let mut sum = context + self.row(block::BIASES + fruit.tier);
            for (rows, heard) in self.0[block::SECOND..].chunks(UNITS).zip(thought.heard) {
                sum = sum.plus(rows, &heard.numbers());
            }
            thought.second = sum.rectified();
            for (horizon, sum) in sums.iter_mut().enumerate() {
                let outputs = block::outputs(fruit.tier, horizon);
                *sum += self.row(outputs) * thought.heard[TO_PILE];
                *sum += self.row(outputs + 1) * thought.second;
            }
            sizes += fruit.size();
        }
        sums.map(|sum| sum.sum() + SIZE_WEIGHT * sizes)
    }

    /// The first layer.
    fn look(&self, scene: &Scene, thoughts: &mut Thoughts) {
        thoughts.fruit.clear();
        thoughts.fruit.resize(scene.fruit.len(), Thought::default());
        thoughts.pile = Row::default();
        for (fruit, thought) in scene.fruit.iter().zip(&mut thoughts.fruit) {
            for half in 0..HALVES {
                let rows = &self.0[block::first(half)..];
                let bias = Row::new(&rows[INPUTS + fruit.tier]);
                thought.heard[half] = bias.plus(rows, &fruit.inputs).rectified();
            }
            thoughts.pile += thought.heard[TO_PILE] * fruit.voice();
        }
    }

    #[inline(always)]
    pub(super) fn row(&self, index: usize) -> Row {
        Row::new(&self.0[index])
    }
}

fn listen(scene: &Scene, thoughts: &mut [Thought]) {
    for touch in &scene.touches {
        for (hearer, teller, loudness) in touch.both_ways() {
            let told = thoughts[teller].heard[TO_NEIGHBOURS];
            for (heard, loudness) in thoughts[hearer].heard[HALVES..].iter_mut().zip(loudness) {
                *heard += told * loudness;
            }
        }
    }
}
