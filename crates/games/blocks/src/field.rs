//! Which cells are filled, as bits.

use crate::pose::Pose;
use crate::shape::{Facing, Offset};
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

    #[inline(always)]
    pub(crate) fn fits(&self, pose: Pose) -> bool {
        let [low, high] = pose.shape.bounds(pose.facing);
        let (right, top) = (WIDTH as i8 - 1 - high.0, HEIGHT as i8 - 1 - high.1);
        let is_inside =
            (pose.x + low.0) | (pose.y + low.1) | (right - pose.x) | (top - pose.y) >= 0;
        is_inside && self.at_cells(pose, |column, y| column >> y) & 1 == 0
    }

    /// Whether a piece that fits cannot fall.
    #[inline]
    pub(crate) fn holds_up(&self, pose: Pose) -> bool {
        self.drop_distance(pose) == 0
    }

    /// Whether anything is over a piece that fits.
    pub(crate) fn covers(&self, pose: Pose) -> bool {
        self.at_cells(pose, |column, y| column >> y) != 0
    }

    /// How many rows a piece that fits can fall.
    #[inline]
    pub(crate) fn drop_distance(&self, pose: Pose) -> i8 {
        // What is under each cell goes to the top of a word, with the floor as one more row.
        self.at_cells(pose, |column, y| (column << 1 | 1) << (63 - y)).leading_zeros() as i8
    }

    /// All that `bits` makes of the column and the row of each cell, which is inside the well.
    #[inline(always)]
    fn at_cells(&self, pose: Pose, bits: impl Fn(u64, u32) -> u64) -> u64 {
        let [_, a, b, c] = pose.shape.offsets(pose.facing);
        let (column, row) = (pose.x as usize, pose.y as u32);
        let at = |(x, y): Offset| {
            bits(self.0[column.wrapping_add_signed(x.into())], row.wrapping_add_signed(y.into()))
        };
        at((0, 0)) | at(a) | at(b) | at(c)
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
