//! Sorts contacts into rounds in which no fruit comes twice, so that a round can be cut into bundles.

use super::bundle::{Bundle, Kind};
use super::contact::{Contact, Surface};
use super::lanes::LANES;
use crate::physics::Pair;

/// A fruit has a bit for each round. The walls' come last, so that they have the last word.
const ROUNDS: usize = 64;
const FIRST_WALL_ROUND: usize = ROUNDS - 3;
const WALL_ROUNDS: u64 = u64::MAX << FIRST_WALL_ROUND;

#[derive(Clone)]
pub(super) struct Rounds {
    /// For each fruit, the rounds that it is in.
    taken: Vec<u64>,
    /// How many contacts are in each round, and last how many found none.
    sizes: [u32; ROUNDS + 1],
    /// The first seat of each round, once they are laid out.
    starts: [u32; ROUNDS + 1],
}

impl Rounds {
    /// Each round may end in a bundle that is partly spare.
    pub(super) const SPARE_BUNDLES: usize = ROUNDS + 1;

    pub(super) fn with_capacity(fruit: usize) -> Self {
        Self { taken: Vec::with_capacity(fruit + 1), sizes: [0; _], starts: [0; _] }
    }

    pub(super) fn clear(&mut self, fruit: usize) {
        self.taken.clear();
        self.taken.resize(fruit + 1, 0);
        self.sizes = [0; _];
    }

    /// Puts a contact in the first round that has room. A fruit inside more than 61 others
    /// feels only the oldest until the heap has spread.
    #[inline]
    pub(super) fn admit(&mut self, pair: Pair, surface: Surface) -> Contact {
        let [a, b] = pair.indices();
        let free = match surface {
            Surface::Fruit => !(self.taken[a] | self.taken[b] | WALL_ROUNDS),
            Surface::Wall(_) => !self.taken[a] & WALL_ROUNDS,
        };
        let (round, first_free) = (free.trailing_zeros() as usize, free & free.wrapping_neg());
        self.taken[a] |= first_free;
        self.taken[b] |= first_free;
        self.sizes[round] += 1;
        Contact { pair, surface, round: round as u8, seat: self.sizes[round] - 1 }
    }

    /// Makes empty bundles for all the rounds, in order.
    pub(super) fn lay_out(&mut self, bundles: &mut Vec<Bundle>) {
        let jar = self.taken.len() as u16 - 1;
        // Rounds fill from the first, so the first that is empty ends those of the fruit.
        let fruit_rounds = (0..FIRST_WALL_ROUND).take_while(|&round| self.sizes[round] > 0);
        bundles.clear();
        for round in fruit_rounds.chain(FIRST_WALL_ROUND..=ROUNDS) {
            let kind = match round {
                ..FIRST_WALL_ROUND => Kind::Fruit,
                FIRST_WALL_ROUND..ROUNDS => Kind::Walls,
                _ => Kind::Unsolved,
            };
            self.starts[round] = (bundles.len() * LANES) as u32;
            let count = (self.sizes[round] as usize).div_ceil(LANES);
            bundles.extend((0..count).map(|_| Bundle::empty(kind, jar)));
        }
    }

    /// Gives `contact` its seat among the bundles that are laid out.
    #[inline]
    pub(super) fn seat(&self, contact: &mut Contact) {
        contact.seat += self.starts[usize::from(contact.round)];
    }
}
