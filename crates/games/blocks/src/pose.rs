//! Where a piece is, and how it shifts, turns and spins.

use serde::{Deserialize, Serialize};

use crate::field::{CLASSIC_ROWS, Field, VISIBLE_ROWS};
use crate::shape::{Facing, Offset};
use crate::turning::{Kicks, Spins, Turning};
use crate::{Point, Shape};

/// A way to turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A quarter, clockwise.
    Clockwise,
    /// A quarter, anticlockwise.
    Anticlockwise,
    /// 180°.
    Half,
}

impl Turn {
    pub(crate) const ALL: [Self; 3] = [Self::Clockwise, Self::Anticlockwise, Self::Half];

    /// How far it goes clockwise.
    #[inline(always)]
    const fn quarters(self) -> usize {
        match self {
            Self::Clockwise => 1,
            Self::Half => 2,
            Self::Anticlockwise => 3,
        }
    }

    pub(crate) const fn applied_to(self, facing: Facing) -> Facing {
        Facing::ALL[(facing as usize + self.quarters()) % 4]
    }

    /// The facing that it turns into `facing`.
    #[inline(always)]
    pub(crate) const fn undone_from(self, facing: Facing) -> Facing {
        Facing::ALL[(facing as usize + 4 - self.quarters()) % 4]
    }

    /// The one that leads `from` one facing `to` another, unless they are the same.
    pub(crate) fn between(from: Facing, to: Facing) -> Option<Self> {
        let quarters = (to as usize + 4 - from as usize) % 4;
        [None, Some(Self::Clockwise), Some(Self::Half), Some(Self::Anticlockwise)][quarters]
    }

    /// Whether kick number `index` of this turn makes any T-spin a full one.
    #[inline(always)]
    pub(crate) const fn is_deep_kick(self, index: usize) -> bool {
        !matches!(self, Self::Half) && index == 4
    }
}

/// What kind of spin a piece locked with. Only a T can spin, unless the rules say otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Spin {
    /// Not a spin.
    None,
    /// A mini spin.
    Mini,
    /// A full spin.
    Full,
}

/// The corners about a T's centre. One that faces `f` points between corners `f` and `f + 1`.
pub(crate) const CORNERS: [Offset; 4] = [(-1, 1), (1, 1), (1, -1), (-1, -1)];

/// A piece that cannot move any of these ways is immobile.
pub(crate) const WAYS: [Offset; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// A shape at a place. `x` and `y` are those of its centre cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pose {
    pub(crate) shape: Shape,
    pub(crate) facing: Facing,
    pub(crate) x: i8,
    pub(crate) y: i8,
}

impl Pose {
    /// Just above the visible rows.
    pub(crate) fn spawn(shape: Shape) -> Self {
        Self { shape, facing: Facing::North, x: 4, y: VISIBLE_ROWS }
    }

    /// Where a new piece is after the row that it drops at once, unless its spawn is blocked.
    #[inline]
    pub(crate) fn enter(shape: Shape, field: &Field) -> Option<Self> {
        let spawn = Self::spawn(shape);
        if field.height() < VISIBLE_ROWS as u32 {
            return Some(spawn.offset((0, -1)));
        }
        field.fits(spawn).then(|| spawn.shifted(field, (0, -1)).unwrap_or(spawn))
    }

    pub(crate) fn enter_classic(shape: Shape, field: &Field) -> Option<Self> {
        Self { shape, facing: shape.classic_facing(), x: 5, y: CLASSIC_ROWS }.shifted(field, (0, 0))
    }

    #[inline]
    pub(crate) fn cells(self) -> [Point; 4] {
        // Written out, since `map` is often left as a call, and this is in every inner loop.
        let ([a, b, c, d], at) = (self.shape.offsets(self.facing), |(x, y): Offset| Point {
            x: self.x + x,
            y: self.y + y,
        });
        [at(a), at(b), at(c), at(d)]
    }

    /// Its cells in an order that does not depend on its facing.
    pub(crate) fn footprint(self) -> [Point; 4] {
        let mut cells = self.cells();
        cells.sort_unstable();
        cells
    }

    pub(crate) fn lowest_row(self) -> i8 {
        self.y + self.shape.bounds(self.facing)[0].1
    }

    /// The same cells in the first facing that has them.
    #[inline]
    pub(crate) fn upright(self) -> Self {
        self.in_same_box(self.first_like(self.facing))
    }

    /// The same cells in another facing, if that has them.
    pub(crate) fn respelled(self, facing: Facing) -> Option<Self> {
        (self.first_like(facing) == self.first_like(self.facing)).then(|| self.in_same_box(facing))
    }

    fn first_like(self, facing: Facing) -> Facing {
        // There are one, two or four.
        Facing::ALL[facing as usize & (self.shape.distinct_facings().len() - 1)]
    }

    fn in_same_box(self, facing: Facing) -> Self {
        let (from, to) = (self.shape.bounds(self.facing)[0], self.shape.bounds(facing)[0]);
        Self { facing, ..self.offset((from.0 - to.0, from.1 - to.1)) }
    }

    pub(crate) fn offset(self, (right, up): Offset) -> Self {
        Self { x: self.x + right, y: self.y + up, ..self }
    }

    #[inline(always)]
    pub(crate) fn shifted(self, field: &Field, by: Offset) -> Option<Self> {
        let pose = self.offset(by);
        field.fits(pose).then_some(pose)
    }

    pub(crate) fn landed(self, field: &Field) -> Self {
        self.offset((0, -field.drop_distance(self)))
    }

    /// The first kick that fits, and the spin that it is if the piece locks there.
    pub(crate) fn turned(
        self,
        field: &Field,
        turn: Turn,
        turning: Turning,
    ) -> Option<(Self, Spin)> {
        let turned = Self { facing: turn.applied_to(self.facing), ..self };
        turning.kicks.of(self.shape, self.facing, turn).enumerate().find_map(|(index, kick)| {
            let pose = turned.shifted(field, kick)?;
            Some((pose, pose.spin(field, turning.spins, turn.is_deep_kick(index))))
        })
    }

    /// Where a turn would take it if nothing were in the way.
    pub(crate) fn unkicked(self, turn: Turn) -> Self {
        let shift = Kicks::Srs.of(self.shape, self.facing, turn).next().unwrap_or_default();
        Self { facing: turn.applied_to(self.facing), ..self.offset(shift) }
    }

    /// Clockwise about the centre cell, with no kicks and never out of the top.
    pub(crate) fn turned_classic(self, field: &Field) -> Option<Self> {
        let pose = Self { facing: Turn::Clockwise.applied_to(self.facing), ..self };
        let is_inside = pose.cells().iter().all(|cell| cell.y < CLASSIC_ROWS);
        (self.shape != Shape::O && is_inside && field.fits(pose)).then_some(pose)
    }

    /// Whether it would be a spin if some kick brought it here.
    pub(crate) fn may_be_spin(self, field: &Field, spins: Spins) -> bool {
        self.spin(field, spins, true) != Spin::None
    }

    fn spin(self, field: &Field, spins: Spins, is_deep_kick: bool) -> Spin {
        if self.shape != Shape::T {
            let spin = spins.when_immobile(self.shape);
            let can_move = || WAYS.iter().any(|&way| field.fits(self.offset(way)));
            return if spin == Spin::None || can_move() { Spin::None } else { spin };
        }
        let filled = CORNERS.map(|(x, y)| !field.is_free(Point { x: self.x + x, y: self.y + y }));
        let front = self.facing as usize;
        if filled.iter().filter(|&&is_filled| is_filled).count() < 3 {
            Spin::None
        } else if is_deep_kick || filled[front] && filled[(front + 1) % 4] {
            Spin::Full
        } else {
            Spin::Mini
        }
    }
}

#[cfg(test)]
mod tests;
