//! Placing a piece in one go, as outside bots and learning agents do.

use serde::{Deserialize, Serialize};

use crate::bot::plan::{Plan, each_first_move, first_poses, spare_and_later};
use crate::field::{HEIGHT, WIDTH, each_bit};
use crate::moves::{Landings, Motion, Moves, Spots, Vectors, add_taps};
use crate::pose::Pose;
use crate::{BlocksAction, Facing, Point, Shape, Spin, Well};

/// Where a piece locks, spelled as the Tetris Bot Protocol spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Landing {
    /// Whether to hold first, and place the piece that comes out.
    pub hold: bool,
    /// The piece that is placed.
    pub piece: Shape,
    /// Which way it points.
    pub orientation: Facing,
    /// The column of the cell that it turns on.
    pub x: i8,
    /// That cell's row.
    pub y: i8,
    /// The spin that it locks with.
    pub spin: Spin,
}

impl Landing {
    /// Its cells, sorted, unless it is nowhere near the well.
    pub fn cells(self) -> Option<[Point; 4]> {
        self.pose().map(Pose::footprint)
    }

    pub(crate) fn pose(self) -> Option<Pose> {
        let Self { piece: shape, orientation: facing, x, y, .. } = self;
        let is_inside = (0..WIDTH as i8).contains(&x) && (0..HEIGHT as i8).contains(&y);
        is_inside.then_some(Pose { shape, facing, x, y })
    }
}

impl From<Plan> for Landing {
    fn from(Plan { hold, pose: Pose { shape, facing, x, y }, spin }: Plan) -> Self {
        Self { hold, piece: shape, orientation: facing, x, y, spin }
    }
}

/// Where a well's landings are, without their spins: it is much quicker to make than their list.
#[derive(Clone, Debug, Default)]
pub struct LandingMap([Spots; 2]);

impl LandingMap {
    /// How many landings there are, by hold, orientation and column.
    pub fn counts(&self) -> [[[u8; WIDTH]; 4]; 2] {
        let mut counts = [[[0; WIDTH]; 4]; 2];
        let each = counts.as_flattened_mut().as_flattened_mut().iter_mut();
        let each = each.zip(self.0.as_flattened().as_flattened());
        Vectors::widest().run(
            #[inline(always)]
            || {
                for (count, rows) in each {
                    *count = rows.count_ones() as u8;
                }
            },
        );
        counts
    }

    /// The row of the landing in a column that has `depth` others above it.
    pub fn row(&self, hold: bool, orientation: Facing, x: usize, depth: usize) -> Option<i8> {
        let rows = self.0[usize::from(hold)][orientation as usize].get(x)?;
        each_bit(rows.reverse_bits()).nth(depth).map(|from_top| (u64::BITS - 1 - from_top) as i8)
    }
}

impl Well {
    /// Whether it can be played by landings. A classic piece has to fall before it can turn, and
    /// the landings on a hidden stack would give it away.
    pub fn has_landings(&self) -> bool {
        self.rules().has_landings()
    }

    /// Visits each place that the piece, or the one that a hold would bring, can be steered to
    /// within a tick. Each has the best spin that reaches it. In one column the lowest is first.
    pub fn each_landing(&self, mut visit: impl FnMut(Landing)) {
        if self.has_landings() {
            each_first_move(self, self.motion_in_a_tick(), |plan| visit(plan.into()));
        }
    }

    /// Makes `map` that of [`each_landing`](Self::each_landing).
    pub fn map_landings(&self, map: &mut LandingMap) {
        let (field, vectors) = (self.board().field(), Vectors::widest());
        *map = LandingMap::default();
        for (hold, start) in first_poses(self).filter(|_| self.has_landings()) {
            let moves = Moves::all(start, self.motion_in_a_tick(), self.rules().turning());
            Landings::mark(field, moves, vectors, &mut map.0[usize::from(hold)]);
        }
    }

    /// The landing at a place on its map, with the best spin that reaches it.
    pub fn landing_at(&self, hold: bool, orientation: Facing, x: i8, y: i8) -> Option<Landing> {
        let (field, turning) = (self.board().field(), self.rules().turning());
        let start = first_poses(self).find(|&(is_held, _)| is_held == hold)?.1;
        let mut landing = Landing { hold, piece: start.shape, orientation, x, y, spin: Spin::None };
        let place = landing.pose().filter(|&pose| field.fits(pose))?;
        if place.may_be_spin(field, turning.spins) {
            let moves = Moves::all(start, self.motion_in_a_tick(), turning);
            Landings::on(field, moves, Vectors::widest()).for_each(|pose, spin| {
                landing.spin = if pose == place { spin } else { landing.spin }
            });
        }
        Some(landing)
    }

    /// Gives the taps after which a hard drop fills `landing`'s cells with just its spin. If there
    /// are none it gives nothing, and returns `None`.
    pub fn keys_to(&self, landing: Landing, keys: &mut Vec<BlocksAction>) -> Option<()> {
        let (field, motion) = (self.board().field(), self.motion_in_a_tick());
        let falling = self.in_play().filter(|_| self.has_landings())?;
        let mut start = (falling.pose, falling.spin);
        if landing.hold {
            let spare = spare_and_later(self).0.filter(|_| !self.is_hold_spent());
            let pose = Pose::enter(spare?, field)?;
            start =
                (if motion == Motion::Grounded { pose.landed(field) } else { pose }, Spin::None);
        }
        let (goal, first) = (landing.pose().filter(|it| it.shape == start.0.shape)?, keys.len());
        add_taps(field, motion, self.rules().turning(), start, (goal, landing.spin), keys)?;
        if landing.hold {
            keys.insert(first, BlocksAction::Hold);
        }
        Some(())
    }

    pub(crate) fn motion_in_a_tick(&self) -> Motion {
        if self.has_instant_gravity() { Motion::Grounded } else { Motion::Free }
    }
}
