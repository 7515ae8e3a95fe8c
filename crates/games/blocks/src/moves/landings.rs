//! Every place where a piece can lock.

use super::reach::{Facings, Reach, fits_32_bits};
use super::rows::{OPEN_SKY_HEIGHT, Rows};
use super::sheet::SHEET_ROWS;
use super::{Motion, Vectors, low};
use crate::field::{Field, WIDTH, each_bit};
use crate::pose::Pose;
use crate::shape::Facing;
use crate::turning::Turning;
use crate::{Shape, Spin, Turn};

/// By facing and column, a bit for each row.
pub(crate) type Spots = [[u64; WIDTH]; 4];

/// Where a piece can lock with any spin, and with a full one, if spins count.
pub(super) type SpinSpots = Option<[Spots; 2]>;

/// A piece, and how it may move.
#[derive(Clone, Copy)]
pub(crate) struct Moves<'a> {
    pub(crate) start: Pose,
    pub(crate) motion: Motion,
    pub(crate) turning: Turning,
    pub(crate) turns: &'a [Turn],
    pub(crate) counts_spins: bool,
}

impl Moves<'_> {
    /// Every move of the modern rules.
    pub(crate) fn all(start: Pose, motion: Motion, turning: Turning) -> Self {
        let counts_spins =
            start.shape == Shape::T || turning.spins.when_immobile(start.shape) != Spin::None;
        Self { start, motion, turning, turns: &Turn::ALL, counts_spins }
    }

    /// Whether the piece is still as it appeared, over the top of any open stack.
    #[inline(always)]
    pub(super) fn is_of_new_piece(&self) -> bool {
        self.start.facing == Facing::North && self.start.y >= OPEN_SKY_HEIGHT as i8 + 3
    }

    /// Turning an O changes none of its cells.
    pub(super) fn without_idle_turns(self) -> Self {
        match self.start.shape {
            Shape::O => Self { start: self.start.upright(), turns: &[], ..self },
            _ => self,
        }
    }
}

/// The distinct places where a piece can lock: facings that repeat others are folded into them.
pub(crate) struct Landings {
    shape: Shape,
    /// Whether each word of the spots has four columns, as a sheet's do, instead of one.
    is_packed: bool,
    /// Only the words that the shape's distinct facings need mean anything.
    places: Spots,
    spins: SpinSpots,
}

/// The words that a packed well takes.
const PACKED_WORDS: usize = (WIDTH * SHEET_ROWS as usize).div_ceil(u64::BITS as usize);

impl Landings {
    pub(crate) fn on(field: &Field, moves: Moves, vectors: Vectors) -> Self {
        let mut landings = Self::none();
        landings.find(field, moves, vectors);
        landings
    }

    #[inline(always)]
    pub(crate) fn none() -> Self {
        Self { shape: Shape::O, is_packed: true, places: [[0; WIDTH]; 4], spins: None }
    }

    /// Becomes [`on`](Self::on)'s answer. A search calls this, to be spared a large copy.
    #[inline(always)]
    pub(crate) fn find(&mut self, field: &Field, moves: Moves, vectors: Vectors) {
        (self.shape, self.spins) = (moves.start.shape, None);
        self.is_packed = low::find(field, &moves, vectors, &mut self.places, &mut self.spins);
        if !self.is_packed {
            self.places = [[0; WIDTH]; 4];
            find(field, moves, vectors, &mut self.places, &mut self.spins);
        }
    }

    /// Adds just their places to `places`.
    #[inline]
    pub(crate) fn mark(field: &Field, moves: Moves, vectors: Vectors, places: &mut Spots) {
        let (moves, mut packed) = (Moves { counts_spins: false, ..moves }, [[0; WIDTH]; 4]);
        if !low::find(field, &moves, vectors, &mut packed, &mut None) {
            return find(field, moves, vectors, places, &mut None);
        }
        for (columns, words) in places.iter_mut().zip(&packed) {
            for (x, rows) in columns.iter_mut().enumerate() {
                *rows |= u64::from((words[x / 4] >> (x as u32 % 4 * SHEET_ROWS)) as u16);
            }
        }
    }

    #[inline(always)]
    pub(crate) fn count(&self) -> u32 {
        let ones = |words: &[u64]| words.iter().map(|word| word.count_ones()).sum::<u32>();
        if self.is_packed {
            let facings = &self.places[..self.shape.distinct_facings().len()];
            facings.iter().map(|words| ones(&words[..PACKED_WORDS])).sum()
        } else {
            ones(self.places.as_flattened())
        }
    }

    /// Visits each landing with the best spin that reaches it: by facing, then column, then row.
    #[inline(always)]
    pub(crate) fn for_each(&self, mut visit: impl FnMut(Pose, Spin)) {
        let (words, rows) =
            if self.is_packed { (PACKED_WORDS, SHEET_ROWS) } else { (WIDTH, u64::BITS) };
        for &facing in self.shape.distinct_facings() {
            for index in 0..words {
                let word = |spots: &Spots| spots[facing as usize][index];
                for bit in each_bit(word(&self.places)) {
                    let spin = match &self.spins {
                        Some([_, full]) if word(full) >> bit & 1 == 1 => Spin::Full,
                        Some([any, _]) if word(any) >> bit & 1 == 1 => Spin::Mini,
                        _ => Spin::None,
                    };
                    let x = (index as u32 * u64::BITS + bit) >> rows.ilog2();
                    let y = bit & (rows - 1);
                    visit(Pose { shape: self.shape, facing, x: x as i8, y: y as i8 }, spin);
                }
            }
        }
    }
}

/// The way for any stack and any moves.
fn find(field: &Field, moves: Moves, vectors: Vectors, places: &mut Spots, spins: &mut SpinSpots) {
    let moves = moves.without_idle_turns();
    if fits_32_bits(field, moves) {
        find_in::<u32>(field, moves, vectors, places, spins);
    } else {
        find_in::<u64>(field, moves, vectors, places, spins);
    }
}

fn find_in<W: Rows>(
    field: &Field,
    moves: Moves,
    vectors: Vectors,
    places: &mut Spots,
    spins: &mut SpinSpots,
) {
    let shape = moves.start.shape;
    // As high a stack as a new piece can pass over in every facing.
    let open_to = OPEN_SKY_HEIGHT + if shape == Shape::I { 1 } else { 2 };
    vectors.run(
        #[inline(always)]
        || {
            let mut reach = Reach::<W>::new(moves, vectors);
            reach.flood(field, open_to);
            reach.keep_resting();
            fold(shape, &reach.reached, places);
            if moves.counts_spins {
                fold_spins(&reach, spins.insert([[[0; WIDTH]; 4]; 2]));
            }
        },
    );
}

#[inline(always)]
fn fold_spins<W: Rows>(reach: &Reach<W>, [any, full]: &mut [Spots; 2]) {
    let Moves { start: Pose { shape, .. }, turning, .. } = reach.moves;
    if shape == Shape::T {
        let spins = reach.spins_by_corners();
        fold(shape, &spins[0], any);
        fold(shape, &spins[1], full);
    } else {
        fold(shape, &reach.spins_by_immobility(), any);
        if turning.spins.when_immobile(shape) == Spin::Full {
            *full = *any;
        }
    }
}

/// Adds each facing's places to those of the first facing with the same cells.
#[inline(always)]
fn fold<W: Rows>(shape: Shape, places: &Facings<W>, spots: &mut Spots) {
    for facing in Facing::ALL {
        let twin = Pose { shape, facing, x: 0, y: 0 }.upright();
        let places = places[facing as usize].seen((-twin.x, -twin.y));
        for (x, rows) in spots[twin.facing as usize].iter_mut().enumerate() {
            *rows |= places(x).bits();
        }
    }
}
