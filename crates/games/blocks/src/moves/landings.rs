//! Every place where a piece can lock.

use super::reach::{Facings, Reach, fits_32_bits};
use super::rows::{OPEN_SKY_HEIGHT, Rows};
use super::{Motion, Vectors};
use crate::field::{Field, WIDTH, each_bit};
use crate::pose::Pose;
use crate::shape::Facing;
use crate::turning::Turning;
use crate::{Shape, Spin, Turn};

/// By facing and column, a bit for each row.
pub(crate) type Spots = [[u64; WIDTH]; 4];

/// Where a piece can lock with any spin, and with a full one, if spins count.
type SpinSpots = Option<[Spots; 2]>;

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
    pub(crate) places: Spots,
    spins: SpinSpots,
}

impl Landings {
    #[inline]
    pub(crate) fn on(field: &Field, moves: Moves, vectors: Vectors) -> Self {
        let mut landings = Self { shape: moves.start.shape, places: [[0; WIDTH]; 4], spins: None };
        find(field, moves, vectors, &mut landings.places, &mut landings.spins);
        landings
    }

    /// Adds just their places to `places`.
    #[inline]
    pub(crate) fn mark(field: &Field, moves: Moves, vectors: Vectors, places: &mut Spots) {
        find(field, Moves { counts_spins: false, ..moves }, vectors, places, &mut None);
    }

    /// Visits each landing with the best spin that reaches it.
    #[inline(always)]
    pub(crate) fn for_each(&self, mut visit: impl FnMut(Pose, Spin)) {
        for &facing in self.shape.distinct_facings() {
            for x in 0..WIDTH {
                let rows = |spots: &Spots| spots[facing as usize][x];
                for y in each_bit(rows(&self.places)) {
                    let spin = match &self.spins {
                        Some([_, full]) if rows(full) >> y & 1 == 1 => Spin::Full,
                        Some([any, _]) if rows(any) >> y & 1 == 1 => Spin::Mini,
                        _ => Spin::None,
                    };
                    visit(Pose { shape: self.shape, facing, x: x as i8, y: y as i8 }, spin);
                }
            }
        }
    }
}

#[inline]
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
