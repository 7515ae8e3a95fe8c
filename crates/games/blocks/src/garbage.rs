//! Garbage on its way to a well: a rival's attacks, or the rows still to dig.

use std::collections::VecDeque;

use pentacade_core::{Hasher, Player, Rng, Seed};

use crate::board::Row;
use crate::field::{WIDTH, rows_below};
use crate::{Cell, Rules};

/// The most rows to dig that are in the well at once.
const DIG_ROWS_SHOWN: u32 = 10;

/// An attack that has not risen yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Incoming {
    /// How many rows are left of it.
    pub rows: u32,
    /// Whether it will rise after the next piece that clears nothing.
    pub is_ready: bool,
}

#[derive(Clone, Copy, Debug)]
struct Attack {
    rows: u32,
    hole: u32,
    age_ticks: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Garbage {
    holes: Rng,
    /// The chance, in percent, that an attack's hole moves from one row to the next.
    messiness: u8,
    /// Oldest first.
    attacks: VecDeque<Attack>,
    dig_hole: u32,
    dig_waiting: u32,
    /// These are always the lowest rows of the well.
    dig_shown: u32,
}

fn row_with_hole(hole: u32) -> Row {
    std::array::from_fn(|x| (x as u32 != hole).then_some(Cell::Garbage))
}

fn another_column(column: u32, rng: &mut Rng) -> u32 {
    (column + 1 + rng.below(WIDTH as u32 - 1)) % WIDTH as u32
}

impl Garbage {
    pub(crate) fn new(rules: &Rules, seed: Seed, player: Player) -> Self {
        let mut holes = Rng::new(seed, "garbage", player);
        let dig_hole = holes.below(WIDTH as u32);
        let (messiness, dig_waiting) = (rules.garbage_messiness, rules.dig_rows);
        Self { holes, messiness, attacks: VecDeque::new(), dig_hole, dig_waiting, dig_shown: 0 }
    }

    pub(crate) fn queue(&mut self, rows: u32) {
        self.attacks.push_back(Attack { rows, hole: self.holes.below(WIDTH as u32), age_ticks: 0 });
    }

    pub(crate) fn tick(&mut self) {
        self.attacks.iter_mut().for_each(|attack| attack.age_ticks += 1);
    }

    pub(crate) fn is_incoming(&self) -> bool {
        !self.attacks.is_empty()
    }

    pub(crate) fn incoming(&self, delay_ticks: u64) -> impl Iterator<Item = Incoming> {
        let seen = move |attack: &Attack| Incoming {
            rows: attack.rows,
            is_ready: attack.age_ticks >= delay_ticks,
        };
        self.attacks.iter().map(seen)
    }

    /// Spends `attack` on incoming rows, oldest first, and returns what is left of it.
    pub(crate) fn cancel(&mut self, attack: u32) -> u32 {
        attack - (0..attack).map_while(|_| self.take_attack_row(0)).count() as u32
    }

    /// The next row of the oldest attack, if that has waited `ticks`.
    pub(crate) fn take_attack_row(&mut self, ticks: u64) -> Option<Row> {
        let attack = self.attacks.front_mut().filter(|attack| attack.age_ticks >= ticks)?;
        let row = row_with_hole(attack.hole);
        attack.rows -= 1;
        if attack.rows == 0 {
            self.attacks.pop_front();
        } else if self.messiness > 0 && self.holes.below(100) < self.messiness.into() {
            attack.hole = another_column(attack.hole, &mut self.holes);
        }
        Some(row)
    }

    /// The next row to dig, if there is room for it. Its hole is never under the last one.
    pub(crate) fn take_dig_row(&mut self) -> Option<Row> {
        (self.dig_waiting > 0 && self.dig_shown < DIG_ROWS_SHOWN).then(|| {
            self.dig_waiting -= 1;
            self.dig_shown += 1;
            self.dig_hole = another_column(self.dig_hole, &mut self.holes);
            row_with_hole(self.dig_hole)
        })
    }

    /// Counts off the rows to dig that are among the bits of `cleared`.
    pub(crate) fn dig(&mut self, cleared: u64) {
        self.dig_shown -= (cleared & rows_below(self.dig_shown)).count_ones();
    }

    pub(crate) fn shows_rows_to_dig(&self) -> bool {
        self.dig_shown > 0
    }

    pub(crate) fn rows_to_dig(&self) -> u32 {
        self.dig_waiting + self.dig_shown
    }

    pub(crate) fn hash(&self, hasher: &mut Hasher) {
        hasher.rng(&self.holes).u32(self.dig_waiting).u32(self.dig_shown).count(self.attacks.len());
        for attack in &self.attacks {
            hasher.u32(attack.rows).u32(attack.hole).u64(attack.age_ticks);
        }
    }
}
