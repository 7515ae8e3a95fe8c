//! How good a stack is, and how good a clear.

use crate::field::{Field, WIDTH, height_of, rows_below};
use crate::pose::Pose;
use crate::scoring::Feat;
use crate::shape::Facing;
use crate::{Shape, Spin};

/// What the bot likes, in hundredths of a row of attack or so.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Weights {
    /// For each empty cell with a filled one somewhere above it.
    hole: i32,
    /// For each of the first few filled cells above a column's highest hole.
    cover: i32,
    /// For each change between filled and empty along a row.
    transition: i32,
    /// For each row of difference between neighbouring columns, apart from the deepest.
    step: i32,
    /// For the square of each such difference.
    cliff: i32,
    /// For the square of the depth of each gap one column wide, which few pieces can fill.
    shaft: i32,
    height: i32,
    /// For the square of the height past [`SAFE_HEIGHT`].
    danger: i32,
    /// For each row, up to four, that waits only for an I.
    ready_row: i32,
    /// For a slot that a T can spin into, by the rows that it would clear.
    slot: [i32; 3],
    chain: i32,
    attack: i32,
    /// For each row cleared by something other than a quad or T-spin, and once for doing so.
    easy_row: i32,
    easy_clear: i32,
    wasted_t: i32,
}

const SAFE_HEIGHT: i32 = 10;
pub(super) const DEEPEST_COVER: u32 = 5;

impl Weights {
    /// Builds quads and T-spins, back to back.
    pub(crate) const ATTACKING: Self = Self {
        hole: -190,
        cover: -18,
        transition: -16,
        step: -12,
        cliff: -3,
        shaft: 0,
        height: -15,
        danger: -14,
        ready_row: 35,
        slot: [110, 190, 330],
        chain: 130,
        attack: 90,
        easy_row: -40,
        easy_clear: -130,
        wasted_t: -130,
    };

    /// Keeps the stack low and free of holes.
    pub(crate) const TIDY: Self = Self {
        hole: -330,
        cover: -45,
        transition: -30,
        step: -14,
        cliff: -3,
        shaft: -12,
        height: -20,
        danger: -14,
        ready_row: 0,
        slot: [0; 3],
        chain: 0,
        attack: 20,
        easy_row: 0,
        easy_clear: 0,
        wasted_t: 0,
    };

    pub(crate) fn of_move(&self, shape: Shape, feat: Feat, attack: u32) -> i32 {
        let is_easy = feat.lines > 0 && !feat.is_difficult();
        let is_wasted = shape == Shape::T && (feat.spin != Spin::Full || feat.lines == 0);
        self.attack * attack as i32
            + i32::from(is_easy) * (self.easy_clear + self.easy_row * feat.lines as i32)
            + i32::from(is_wasted) * self.wasted_t
    }

    /// The stack is as dangerous as one `crowding` rows higher.
    pub(crate) fn of_stack(&self, field: &Field, has_chain: bool, crowding: i32) -> i32 {
        let mut field = *field;
        let mut heights = field.0.map(height_of);
        let top = heights.iter().fold(0, |top, &height| top.max(height)) as i32;
        let excess = (top + crowding - SAFE_HEIGHT).max(0);
        let mut value = self.height * top + self.danger * excess * excess;
        value += i32::from(has_chain) * self.chain;
        if self.slot[2] > 0
            && let Some(slot) = t_slot(&field, &heights)
        {
            let mut filled = field;
            let lines = filled.place(slot).count_ones().min(2) as usize;
            value += self.slot[lines];
            // A finished slot is as good as spun, so what matters is the stack that it leaves.
            if lines == 2 {
                field = filled;
                heights = field.0.map(height_of);
            }
        }
        value + self.of_holes(&field, &heights) + self.of_surface(&field, &heights)
    }

    fn of_holes(&self, field: &Field, heights: &[u32; WIDTH]) -> i32 {
        let mut value = 0;
        for (&column, &height) in field.0.iter().zip(heights) {
            let holes = !column & rows_below(height);
            if holes != 0 {
                let cover = (height - height_of(holes)).min(DEEPEST_COVER);
                value += self.hole * holes.count_ones() as i32 + self.cover * cover as i32;
            }
        }
        value
    }

    fn of_surface(&self, field: &Field, heights: &[u32; WIDTH]) -> i32 {
        const WALL: u64 = rows_below(32);
        let deepest = (0..WIDTH).min_by_key(|&x| heights[x]).unwrap_or(0);
        let (mut value, mut others_filled) = (0, WALL);
        let mut last_height = None;
        for x in (0..WIDTH).filter(|&x| x != deepest) {
            others_filled &= field.0[x];
            let step = heights[x].abs_diff(last_height.unwrap_or(heights[x])) as i32;
            value += self.step * step + self.cliff * step * step;
            last_height = Some(heights[x]);
        }
        for x in (0..WIDTH).filter(|_| self.shaft != 0) {
            let rim = |x: usize| heights.get(x).copied().unwrap_or(u32::MAX);
            let depth = rim(x.wrapping_sub(1)).min(rim(x + 1)).saturating_sub(heights[x]) as i32;
            value += self.shaft * depth * depth;
        }
        let inner: u32 = field.0.windows(2).map(|pair| (pair[0] ^ pair[1]).count_ones()).sum();
        let outer = (WALL & !field.0[0] | (WALL & !field.0[WIDTH - 1]) << 32).count_ones();
        let ready_rows = (others_filled >> heights[deepest]).trailing_ones().min(4);
        value + self.transition * (inner + outer) as i32 + self.ready_row * ready_rows as i32
    }
}

/// A T pointing down into a notch, with one arm under a roof and the other open to the sky.
#[inline(always)]
pub(super) fn t_slot(field: &Field, heights: &[u32; WIDTH]) -> Option<Pose> {
    for x in 1..WIDTH - 1 {
        for (open, roofed) in [(x - 1, x + 1), (x + 1, x - 1)] {
            let y = heights[open];
            if heights[x] < y && field.0[roofed] >> (y - 1) & 0b111 == 0b101 {
                let (shape, facing) = (Shape::T, Facing::South);
                return Some(Pose { shape, facing, x: x as i8, y: y as i8 });
            }
        }
    }
    None
}
