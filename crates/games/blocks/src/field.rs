//! Which cells are filled, as bits.

use crate::pose::Pose;
use crate::shape::Facing;
use crate::{Point, Shape};

pub(crate) const WIDTH: usize = 10;
/// The visible rows and the hidden ones above them.
pub(crate) const HEIGHT: usize = 40;
pub(crate) const VISIBLE_ROWS: i8 = 20;
pub(crate) const CLASSIC_ROWS: i8 = 18;

/// No cell of a piece is further than this from its centre.
const REACH: i8 = 2;

/// Each shape and facing as columns of bits, with its centre in the middle column and row `REACH`.
static STAMPS: [[[u8; 2 * WIDTH - 1]; 4]; 7] = {
    let mut table = [[[0; 2 * WIDTH - 1]; 4]; 7];
    let mut index = 0;
    while index < 7 * 4 * 4 {
        let (shape, facing, cell) = (index / 16, index / 4 % 4, index % 4);
        let (x, y) = Shape::ALL[shape].offsets(Facing::ALL[facing])[cell];
        table[shape][facing][(WIDTH as i8 - 1 + x) as usize] |= 1 << (y + REACH);
        index += 1;
    }
    table
};

/// The bits of the lowest `count` rows.
pub(crate) const fn rows_below(count: u32) -> u64 {
    (1 << count) - 1
}

/// The places of the set bits, lowest first.
pub(crate) fn each_bit(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// One more than the highest set bit.
pub(crate) fn height_of(column: u64) -> u32 {
    u64::BITS - column.leading_zeros()
}

/// A word for each column, with bit y set where row y is filled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Field(pub(crate) [u64; WIDTH]);

impl Field {
    /// Whether the cell is inside the well and empty.
    #[inline]
    pub(crate) fn is_free(&self, Point { x, y }: Point) -> bool {
        // With no branch, since a search's tries go either way at random.
        let is_inside = (0..WIDTH as i8).contains(&x) & (0..HEIGHT as i8).contains(&y);
        is_inside & (self.0[(x as usize).min(WIDTH - 1)].wrapping_shr(y as u32) & 1 == 0)
    }

    #[inline]
    pub(crate) fn fits(&self, pose: Pose) -> bool {
        pose.cells().into_iter().fold(true, |fits, cell| fits & self.is_free(cell))
    }

    /// How many rows a piece that fits can fall.
    pub(crate) fn drop_distance(&self, pose: Pose) -> i8 {
        let gap = |Point { x, y }| y - height_of(self.0[x as usize] & rows_below(y as u32)) as i8;
        pose.cells().into_iter().map(gap).min().unwrap_or(0)
    }

    #[inline(always)]
    pub(crate) fn height(&self) -> u32 {
        height_of(self.0.iter().fold(0, |any, column| any | column))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.height() == 0
    }

    #[inline(always)]
    pub(crate) fn full_rows(&self) -> u64 {
        self.0.iter().fold(u64::MAX, |all, column| all & column)
    }

    /// Fills the piece's cells and removes every full row. Returns those rows, as bits.
    #[inline(always)]
    pub(crate) fn place(&mut self, pose: Pose) -> u64 {
        // Every column is written, since one wide store is quicker to read back than four small ones.
        let stamp = &STAMPS[pose.shape as usize][pose.facing as usize];
        let stamp = &stamp[WIDTH - 1 - pose.x as usize..][..WIDTH];
        for (column, &rows) in self.0.iter_mut().zip(stamp) {
            *column |= u64::from(rows) << pose.y >> REACH;
        }
        let full = self.full_rows();
        for (removed, row) in (0..).zip(each_bit(full)) {
            let kept = rows_below(row - removed);
            self.0 = self.0.map(|column| column & kept | column >> 1 & !kept);
        }
        full
    }
}
