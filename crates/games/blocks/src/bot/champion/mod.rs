//! The judgement of the strongest bot, which is fitted to play under fire.

pub(super) mod weights;

use self::weights::{HIGH, TALL, TRAITS, Trait, WEIGHTS};
use super::beam::Node;
use super::judge::{DEEPEST_COVER, t_slot};
use crate::field::{Field, VISIBLE_ROWS, WIDTH, height_of, rows_below};
use crate::scoring::Feat;
use crate::{Shape, Spin};

/// A line that leaves no room for a piece is kept only while there is no other.
const TOPPED_OUT: i32 = -1_000_000;
const ENTRY_COLUMNS: std::ops::Range<usize> = 3..7;
const WALL: u64 = rows_below(32);

/// What is known of the pieces after a move.
#[derive(Clone, Copy)]
pub(super) struct Horizon {
    pieces: i32,
    has_t: bool,
}

impl Horizon {
    pub(super) fn before(shapes: &[Shape]) -> Self {
        Self { pieces: shapes.len() as i32, has_t: shapes.contains(&Shape::T) }
    }
}

/// A weight for each [`Trait`].
#[derive(Clone, Copy)]
pub(crate) struct Champion(pub(crate) [i32; TRAITS]);

impl Champion {
    pub(crate) const FITTED: Self = {
        let (mut weights, mut index) = ([0; TRAITS], 0);
        while index < TRAITS {
            weights[WEIGHTS[index].0 as usize] = WEIGHTS[index].1;
            index += 1;
        }
        Self(weights)
    };

    #[inline(always)]
    fn of(&self, what: Trait, count: impl Into<i64>) -> i32 {
        self.0[what as usize] * count.into() as i32
    }

    #[inline(always)]
    pub(super) fn of_move(&self, shape: Shape, feat: Feat, attack: u32, horizon: Horizon) -> i32 {
        let kind = match (feat.spin, feat.lines) {
            (_, 0) => return self.of(Trait::WastedT, shape == Shape::T),
            (_, 4..) => Trait::Quad,
            (Spin::Mini, _) => Trait::MiniSpin,
            (Spin::Full, 1) => Trait::SpinSingle,
            (Spin::Full, 2) => Trait::SpinDouble,
            (Spin::Full, _) => Trait::SpinTriple,
            (Spin::None, 1) => Trait::Single,
            (Spin::None, 2) => Trait::Double,
            (Spin::None, _) => Trait::Triple,
        };
        self.of(kind, 1)
            + self.of(Trait::WastedT, shape == Shape::T && feat.spin == Spin::None)
            + self.of(Trait::PerfectClear, feat.is_perfect)
            + self.of(Trait::Attack, attack)
            + self.of(Trait::Haste, attack as i32 * horizon.pieces)
    }

    /// Charges a node for the risk that it runs, and gives it its value.
    #[inline(always)]
    pub(super) fn judge(&self, node: &mut Node, horizon: Horizon) {
        let heights = heights_of(&node.field);
        let highest = |heights: &[u32]| heights.iter().fold(0, |top, &it| top.max(it)) as i32;
        let (entry, garbage) = (highest(&heights[ENTRY_COLUMNS]), node.risen + node.incoming);
        let top = highest(&heights) + i32::from(garbage);
        let past = |height: i32, limit: i32| (height - limit).max(0).pow(2);
        node.earned += self.of(Trait::Peril, past(top, HIGH));
        if entry + i32::from(node.risen) > VISIBLE_ROWS.into() {
            node.earned += TOPPED_OUT;
        }
        let has_t = horizon.has_t || node.spare == Some(Shape::T);
        node.value = node.earned
            + self.of(Trait::Height, top)
            + self.of(Trait::Tall, past(top, TALL))
            + self.of(Trait::Crowding, past(entry + i32::from(garbage), TALL))
            + self.of(Trait::Garbage, garbage)
            + self.of(Trait::Chain, node.streaks.difficult > 0)
            + self.of(Trait::Combo, node.streaks.clears.min(8))
            + self.of(Trait::SpareT, node.spare == Some(Shape::T))
            + self.of(Trait::SpareI, node.spare == Some(Shape::I))
            + self.of_stack(node.field, heights, has_t);
    }

    #[inline(always)]
    fn of_stack(&self, mut field: Field, mut heights: [u32; WIDTH], has_t: bool) -> i32 {
        let mut value = 0;
        if let Some(slot) = t_slot(&field, &heights) {
            let mut filled = field;
            let rows = filled.place(slot).count_ones().min(2);
            value += self.of(Trait::Slot, 1) + self.of(Trait::SlotRow, rows);
            value += self.of(Trait::SlotWithT, rows * u32::from(has_t));
            // A finished slot is as good as spun, so what matters is the stack that it leaves.
            if rows == 2 {
                value += self.of(Trait::WholeSlot, 1);
                (field, heights) = (filled, heights_of(&filled));
            }
        }
        value + self.of_holes(&field, &heights) + self.of_surface(&field, &heights)
    }

    #[inline(always)]
    fn of_holes(&self, field: &Field, heights: &[u32; WIDTH]) -> i32 {
        let height = |x: usize| heights.get(x).copied().unwrap_or(32);
        let (mut holes, mut ledges, mut cover, mut spoilt) = (0, 0, 0, 0);
        for (x, column) in field.0.into_iter().enumerate() {
            let empty = !column & rows_below(heights[x]);
            if empty != 0 {
                let left = height(x.wrapping_sub(1)).max(height(x.wrapping_sub(2)));
                let way_in = left.min(height(x + 1).max(height(x + 2)));
                holes += empty.count_ones();
                ledges += (empty >> way_in).count_ones();
                cover += (heights[x] - height_of(empty)).min(DEEPEST_COVER);
                spoilt |= empty;
            }
        }
        self.of(Trait::Hole, holes)
            + self.of(Trait::Ledge, ledges)
            + self.of(Trait::Cover, cover)
            + self.of(Trait::SpoiltRow, spoilt.count_ones())
    }

    #[inline(always)]
    fn of_surface(&self, field: &Field, heights: &[u32; WIDTH]) -> i32 {
        let rank = |x: usize| heights[x] << 4 | x as u32;
        let deepest = (0..WIDTH).fold(u32::MAX, |least, x| least.min(rank(x))) as usize & 15;
        let height = |x: usize| heights.get(x).copied().unwrap_or(32);
        let (mut steps, mut cliffs, mut shafts, mut others_filled) = (0, 0, 0, WALL);
        let (mut last, mut left, mut changes) = (heights[usize::from(deepest == 0)], WALL, 0);
        for (x, column) in field.0.into_iter().enumerate() {
            let is_other = x != deepest;
            let level = if is_other { heights[x] } else { last };
            let step = level.abs_diff(last);
            let depth = height(x.wrapping_sub(1)).min(height(x + 1)).saturating_sub(heights[x] + 1);
            (steps, cliffs) = (steps + step, cliffs + step * step);
            shafts += u32::from(is_other) * depth * depth;
            others_filled &= if is_other { column } else { WALL };
            changes += (column ^ left).count_ones();
            (last, left) = (level, column);
        }
        let ready_rows = (others_filled >> heights[deepest]).trailing_ones().min(4);
        let well = match deepest.min(WIDTH - 1 - deepest) {
            0 => Trait::WellAtWall,
            1 => Trait::WellByWall,
            _ => Trait::WellInside,
        };
        self.of(Trait::Step, steps)
            + self.of(Trait::Cliff, cliffs)
            + self.of(Trait::Shaft, shafts)
            + self.of(Trait::Transition, changes + (left ^ WALL).count_ones())
            + self.of(Trait::ReadyRow, ready_rows)
            + self.of(well, ready_rows > 0)
    }
}

/// A loop, since `map` is not inlined into code for wider instructions.
#[inline(always)]
fn heights_of(field: &Field) -> [u32; WIDTH] {
    let mut heights = [0; WIDTH];
    for (height, column) in heights.iter_mut().zip(field.0) {
        *height = height_of(column);
    }
    heights
}
