//! The rules of turning that a setup chooses: the kicks, and what counts as a spin.

use serde::{Deserialize, Serialize};

use crate::shape::{Facing, Offset};
use crate::{Shape, Spin, Turn};

/// How pieces turn in the modern style.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Turning {
    pub(crate) kicks: Kicks,
    pub(crate) spins: Spins,
}

/// Where a piece goes when it cannot turn in place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kicks {
    #[default]
    Srs,
    SrsPlus,
}

/// Which pieces can spin. A T always can, by its corners.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Spins {
    #[default]
    T,
    All,
    AllMini,
}

impl Spins {
    /// What it is for `shape` to turn into a place that it cannot move out of.
    pub(crate) fn when_immobile(self, shape: Shape) -> Spin {
        match (self, shape) {
            (Self::T, _) | (_, Shape::T | Shape::O) => Spin::None,
            (Self::All, _) => Spin::Full,
            (Self::AllMini, _) => Spin::Mini,
        }
    }
}

/// The SRS kicks of a clockwise turn from each facing. The turn back takes the opposite shifts.
const QUARTER_KICKS: [[Offset; 5]; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const QUARTER_KICKS_OF_I: [[Offset; 5]; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];
/// The clockwise kicks of an I in SRS+, where it kicks alike to the left and the right.
const MIRRORED_KICKS_OF_I: [[Offset; 5]; 4] = [
    [(0, 0), (1, 0), (-2, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];
/// Its anticlockwise kicks are the mirror images of those, from these facings.
const MIRROR_FACINGS: [usize; 4] = [0, 3, 2, 1];
/// The kicks of a half turn from each facing. I tries only the first two.
const HALF_KICKS: [[Offset; MOST_KICKS]; 4] = [
    [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];
/// I and O turn about a corner, so their centre cell moves with their facing.
const CENTRES_OF_I: [Offset; 4] = [(0, 0), (1, 0), (1, -1), (0, -1)];
const CENTRES_OF_O: [Offset; 4] = [(0, 0), (0, 1), (1, 1), (1, 0)];

pub(crate) const MOST_KICKS: usize = 6;

/// By kicks, shape, facing and turn: the shifts of the centre cell, and how many there are. It is
/// no `static`, so that code in any unit of compilation can have them as constants.
const SHIFTS: &[[[[Shifts; 3]; 4]; 7]; 2] = &{
    let mut table = [[[[([(0, 0); MOST_KICKS], 0); 3]; 4]; 7]; 2];
    let mut index = 0;
    while index < 2 * 7 * 4 * 3 {
        let (kicks, shape, from, turn) = (index / 84, index / 12 % 7, index / 3 % 4, index % 3);
        table[kicks][shape][from][turn] = [Kicks::Srs, Kicks::SrsPlus][kicks].work_out(
            Shape::ALL[shape],
            Facing::ALL[from],
            Turn::ALL[turn],
        );
        index += 1;
    }
    table
};

type Shifts = ([Offset; MOST_KICKS], u8);

impl Kicks {
    /// The shifts of the centre cell that a turn tries, in order.
    #[inline(always)]
    pub(crate) fn of(self, shape: Shape, from: Facing, turn: Turn) -> impl Iterator<Item = Offset> {
        self.shifts(shape, from, turn).iter().copied()
    }

    #[inline(always)]
    pub(crate) fn shifts(self, shape: Shape, from: Facing, turn: Turn) -> &'static [Offset] {
        let (shifts, count) = &SHIFTS[self as usize][shape as usize][from as usize][turn as usize];
        &shifts[..usize::from(*count).min(MOST_KICKS)]
    }

    /// One of the [`shifts`](Self::shifts), for use as a constant.
    pub(crate) const fn nth(
        self,
        shape: Shape,
        from: Facing,
        turn: Turn,
        index: usize,
    ) -> Option<Offset> {
        let (shifts, count) = &SHIFTS[self as usize][shape as usize][from as usize][turn as usize];
        if index < *count as usize { Some(shifts[index]) } else { None }
    }

    const fn work_out(self, shape: Shape, from: Facing, turn: Turn) -> Shifts {
        let (from, to) = (from as usize, turn.applied_to(from) as usize);
        let is_mirrored = matches!((self, shape), (Self::SrsPlus, Shape::I));
        let (quarter, half_count, centres) = match shape {
            Shape::I if is_mirrored => (&MIRRORED_KICKS_OF_I, 2, &CENTRES_OF_I),
            Shape::I => (&QUARTER_KICKS_OF_I, 2, &CENTRES_OF_I),
            Shape::O => (&QUARTER_KICKS, 1, &CENTRES_OF_O),
            _ => (&QUARTER_KICKS, MOST_KICKS, &[(0, 0); 4]),
        };
        let (table, signs): (&[Offset], Offset) = match turn {
            Turn::Clockwise => (&quarter[from], (1, 1)),
            Turn::Anticlockwise if is_mirrored => (&quarter[MIRROR_FACINGS[from]], (-1, 1)),
            Turn::Anticlockwise => (&quarter[to], (-1, -1)),
            Turn::Half => (HALF_KICKS[from].split_at(half_count).0, (1, 1)),
        };
        let (right, up) = (centres[to].0 - centres[from].0, centres[to].1 - centres[from].1);
        let (mut shifts, mut index) = ([(0, 0); MOST_KICKS], 0);
        while index < table.len() {
            shifts[index] = (right + signs.0 * table[index].0, up + signs.1 * table[index].1);
            index += 1;
        }
        (shifts, table.len() as u8)
    }
}
