//! Low stacks gathered together, so that one vector holds the same column of them all.

mod flood;
mod places;

use self::flood::Flood;
use self::places::Places;
use super::rows::Rows;
use super::{Moves, Vectors};
use crate::Shape;
use crate::field::{Field, WIDTH, each_bit};
use crate::pose::Pose;

/// As many 16-bit columns as fill the widest vector.
const BOARDS: usize = 32;

pub(super) struct Batch<'a> {
    fields: Vec<&'a Field>,
    free: Places,
    flood: Flood<'a>,
    /// By facing, with those that repeat others folded into them.
    landings: [Places; 4],
}

impl<'a> Batch<'a> {
    /// `moves` are those of a new piece that stays in the air. No spins are told apart.
    pub(super) fn new(moves: Moves<'a>) -> Self {
        let (fields, flood) = (Vec::with_capacity(BOARDS), Flood::new(moves.without_idle_turns()));
        Self { fields, free: Places::NONE, flood, landings: [Places::NONE; 4] }
    }

    /// Whether 16 rows are enough for `shape` on `field`: nothing that the piece can kick to from
    /// above them may be under cover, or beside the stack.
    #[inline(always)]
    pub(super) fn takes(field: &Field, shape: Shape) -> bool {
        field.height() <= if shape == Shape::I { 11 } else { 13 }
    }

    /// Adds a field that it [`takes`](Self::takes), and says whether it is now full.
    #[inline(always)]
    pub(super) fn push(&mut self, field: &'a Field) -> bool {
        self.free.set_free(self.fields.len(), field);
        self.fields.push(field);
        self.fields.len() == BOARDS
    }

    /// Finds the landings on its fields, shows itself to `take`, and empties itself.
    #[inline(always)]
    pub(super) fn flush(&mut self, vectors: Vectors, take: impl FnOnce(&Self)) {
        for unused in self.fields.len()..BOARDS {
            self.free.set_free(unused, &Field([u64::MAX; WIDTH]));
        }
        self.find(vectors);
        take(self);
        self.fields.clear();
    }

    fn find(&mut self, vectors: Vectors) {
        vectors.run(
            #[inline(always)]
            || {
                self.flood.run(&self.free);
                self.collect();
            },
        );
    }

    /// Keeps the reached places of rest.
    #[inline(always)]
    fn collect(&mut self) {
        let shape = self.flood.moves.start.shape;
        for &facing in shape.flooded_facings() {
            let twin = Pose { shape, facing, x: 0, y: 0 }.upright();
            let kept = if twin.facing == facing { 0 } else { !0 };
            let fits = self.flood.fits[facing as usize].beside(0);
            let unreached = self.flood.unreached[facing as usize].beside(0);
            self.landings[twin.facing as usize].update_beside(twin.x, |at, rows| {
                rows & kept | (fits[at].resting() & !unreached[at]).looking(-i32::from(twin.y))
            });
        }
    }

    /// The landings on all the fields together.
    #[inline(always)]
    pub(super) fn count(&self) -> u64 {
        let mut count = 0;
        for places in &self.landings[..self.flood.moves.start.shape.distinct_facings().len()] {
            let each = places.beside(0).iter().map(|rows| rows.count_ones() as u16);
            count += u64::from(each.sum::<u16>());
        }
        count
    }

    /// Visits each landing with its field.
    #[inline(always)]
    pub(super) fn for_each(&self, mut visit: impl FnMut(&'a Field, Pose)) {
        let shape = self.flood.moves.start.shape;
        for &facing in shape.distinct_facings() {
            for x in 0..WIDTH {
                let columns = self.landings[facing as usize].column(x);
                for (&field, rows) in self.fields.iter().zip(columns) {
                    for y in each_bit(rows.bits()) {
                        visit(field, Pose { shape, facing, x: x as i8, y: y as i8 });
                    }
                }
            }
        }
    }
}
