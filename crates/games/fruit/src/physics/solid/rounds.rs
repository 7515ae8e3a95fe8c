//! Sorts contacts into rounds in which no fruit comes twice, so that a round can be cut into bundles.

use super::contact::{Contact, Surface};
use super::lanes::LANES;

/// A fruit has a bit for each round. The walls' come last, so that they have the last word.
const ROUNDS: usize = 64;
const WALL_ROUNDS: u64 = 0b111 << (ROUNDS - 3);

/// The place of a contact in its list. A spare lane has none.
pub(super) type Seat = Option<u32>;

#[derive(Clone)]
pub(super) struct Rounds {
    /// For each fruit, the rounds that it is in.
    taken: Vec<u64>,
    round_of: Vec<Option<u8>>,
    seats: Vec<Seat>,
}

impl Rounds {
    /// Each round may end in a bundle that is partly spare.
    pub(super) const SPARE_BUNDLES: usize = ROUNDS;

    pub(super) fn with_capacity(fruit: usize, contacts: usize) -> Self {
        Self {
            taken: Vec::with_capacity(fruit + 1),
            round_of: Vec::with_capacity(contacts),
            seats: Vec::with_capacity(contacts + Self::SPARE_BUNDLES * LANES),
        }
    }

    /// Puts each contact in the first round that has room. A fruit inside more than 61 others
    /// feels only the oldest until the heap has spread.
    pub(super) fn sort(&mut self, contacts: &[Contact], fruit: usize) {
        self.taken.clear();
        self.taken.resize(fruit + 1, 0);
        self.round_of.clear();
        let mut next_seat = [0_usize; ROUNDS];
        self.round_of.extend(contacts.iter().map(|contact| {
            let [a, b] = contact.pair.indices();
            let free = match contact.surface {
                Surface::Fruit => !(self.taken[a] | self.taken[b] | WALL_ROUNDS),
                Surface::Wall(_) => !self.taken[a] & WALL_ROUNDS,
            };
            let round = free.trailing_zeros() as usize;
            *next_seat.get_mut(round)? += 1;
            self.taken[a] |= 1 << round;
            self.taken[b] |= 1 << round;
            Some(round as u8)
        }));

        let mut seats = 0;
        for count in &mut next_seat {
            seats += std::mem::replace(count, seats).next_multiple_of(LANES);
        }
        self.seats.clear();
        self.seats.resize(seats, None);
        for (round, index) in self.round_of.iter().zip(0..) {
            if let Some(seat) = round.map(|round| &mut next_seat[usize::from(round)]) {
                self.seats[*seat] = Some(index);
                *seat += 1;
            }
        }
    }

    /// Who sits in each bundle.
    pub(super) fn bundles(&self) -> &[[Seat; LANES]] {
        self.seats.as_chunks().0
    }
}
