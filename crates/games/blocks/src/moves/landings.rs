//! Every place where a piece can lock.

use super::reach::{Facings, Reach, fits_32_bits};
use super::rows::Rows;
use super::{Motion, Vectors};
use crate::field::{Field, WIDTH, each_bit};
use crate::pose::Pose;
use crate::shape::Facing;
use crate::turning::Turning;
use crate::{Shape, Spin, Turn};

/// By facing and column, a bit for each row.
pub(crate) type Spots = [[u64; WIDTH]; 4];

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
    /// Where it can lock with any spin, and with a full one.
    spins: Option<[Spots; 2]>,
}

impl Landings {
    #[inline]
    pub(crate) fn on(field: &Field, moves: Moves, vectors: Vectors) -> Self {
        let moves = moves.without_idle_turns();
        let mut landings = Self { shape: moves.start.shape, places: [[0; WIDTH]; 4], spins: None };
        if fits_32_bits(field, moves) {
            landings.find::<u32>(field, moves, vectors);
        } else {
            landings.find::<u64>(field, moves, vectors);
        }
        landings
    }

    fn find<W: Rows>(&mut self, field: &Field, moves: Moves, vectors: Vectors) {
        vectors.run(
            #[inline(always)]
            || {
                let mut reach = Reach::<W>::new(moves, vectors);
                reach.flood(field, |_, _| {});
                reach.keep_resting();
                self.collect(&reach);
            },
        );
    }

    #[inline(always)]
    fn collect<W: Rows>(&mut self, reach: &Reach<W>) {
        let (shape, moves) = (self.shape, reach.moves);
        fold(shape, &reach.reached, &mut self.places);
        if !moves.counts_spins {
            return;
        }
        let [any, full] = self.spins.insert([[[0; WIDTH]; 4]; 2]);
        if shape == Shape::T {
            let spins = reach.spins_by_corners();
            fold(shape, &spins[0], any);
            fold(shape, &spins[1], full);
        } else {
            fold(shape, &reach.spins_by_immobility(), any);
            if moves.turning.spins.when_immobile(shape) == Spin::Full {
                *full = *any;
            }
        }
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
