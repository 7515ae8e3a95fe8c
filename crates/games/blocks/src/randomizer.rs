//! The ways of drawing shapes at random.

use pentacade_core::{Hasher, Rng};
use serde::{Deserialize, Serialize};

use crate::Shape;

/// How shapes are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Randomizer {
    /// Bags with one of each.
    #[serde(rename = "bag-7")]
    Bag7,
    /// Bags with two of each.
    #[serde(rename = "bag-14")]
    Bag14,
    /// Any shape, whatever came before.
    Uniform,
    /// Several tries for a shape that is not among the last four.
    History,
    /// A second try after a repeat, or after a blank one time in eight.
    Reroll,
    /// Bags with three each of two shapes.
    Pairs,
}

const HISTORY_TRIES: usize = 6;
const FIRST_HISTORY: [Shape; 4] = [Shape::Z, Shape::S, Shape::Z, Shape::S];
/// `History` never starts with an S, Z or O, which could force an overhang.
const OPENERS: [Shape; 4] = [Shape::I, Shape::T, Shape::L, Shape::J];

/// A randomizer at work.
#[derive(Clone, Debug)]
pub(crate) struct Draws {
    randomizer: Randomizer,
    rng: Rng,
    bag: Vec<Shape>,
    /// The last shapes, latest first, if the randomizer looks back and has drawn any.
    recent: Option<[Shape; 4]>,
}

impl Draws {
    pub(crate) fn new(randomizer: Randomizer, rng: Rng) -> Self {
        Self { randomizer, rng, bag: Vec::new(), recent: None }
    }

    pub(crate) fn next(&mut self) -> Shape {
        let shape = match self.randomizer {
            Randomizer::Bag7 | Randomizer::Bag14 | Randomizer::Pairs => {
                return self.take_from_bag();
            }
            Randomizer::Uniform => return self.any_of(&Shape::ALL),
            Randomizer::History => self.avoid_recent(),
            Randomizer::Reroll => self.avoid_last(),
        };
        let [a, b, c, _] = self.recent.unwrap_or(FIRST_HISTORY);
        self.recent = Some([shape, a, b, c]);
        shape
    }

    /// What is left of a bag of seven, in no telling order.
    pub(crate) fn left_of_seven(&self) -> Option<Vec<Shape>> {
        let is_left = |shape: &Shape| self.bag.is_empty() || self.bag.contains(shape);
        let left = Shape::ALL.into_iter().filter(is_left);
        (self.randomizer == Randomizer::Bag7).then(|| left.collect())
    }

    pub(crate) fn hash(&self, hasher: &mut Hasher) {
        hasher.count(self.bag.len()).rng(&self.rng);
        for &shape in self.recent.iter().flatten() {
            hasher.u8(shape as u8);
        }
    }

    fn any_of(&mut self, shapes: &[Shape]) -> Shape {
        shapes[self.rng.below(shapes.len() as u32) as usize]
    }

    fn take_from_bag(&mut self) -> Shape {
        if self.bag.is_empty() {
            let mut shapes = Shape::ALL;
            let (shapes, copies) = match self.randomizer {
                Randomizer::Bag14 => (&shapes[..], 2),
                Randomizer::Pairs => {
                    self.rng.shuffle(&mut shapes);
                    (&shapes[..2], 3)
                }
                _ => (&shapes[..], 1),
            };
            (0..copies).for_each(|_| self.bag.extend_from_slice(shapes));
            self.rng.shuffle(&mut self.bag);
        }
        self.bag.pop().expect("the bag was just filled")
    }

    fn avoid_recent(&mut self) -> Shape {
        let Some(recent) = self.recent else { return self.any_of(&OPENERS) };
        let mut tries = (1..HISTORY_TRIES).map(|_| self.any_of(&Shape::ALL));
        tries.find(|shape| !recent.contains(shape)).unwrap_or_else(|| self.any_of(&Shape::ALL))
    }

    fn avoid_last(&mut self) -> Shape {
        let first_try = Shape::ALL.get(self.rng.below(Shape::ALL.len() as u32 + 1) as usize);
        let is_new = |shape: &Shape| self.recent.is_none_or(|recent| recent[0] != *shape);
        first_try.copied().filter(is_new).unwrap_or_else(|| self.any_of(&Shape::ALL))
    }
}
