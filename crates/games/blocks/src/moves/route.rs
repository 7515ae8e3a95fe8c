//! The fewest keys from one place to another, by breadth-first search.

use std::iter::successors;

use super::Motion;
use crate::field::{Field, WIDTH};
use crate::pose::Pose;
use crate::turning::Turning;
use crate::{BlocksAction, Shape, Spin, Turn};

/// A piece, and the spin that its last move was.
pub(crate) type Stance = (Pose, Spin);

/// One press of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// A tap left (-1) or right (1).
    Shift(i8),
    /// Left or right, held until the piece stops.
    Wall(i8),
    Turn(Turn),
    /// One row: a tap of soft drop, or in the classic style a wait.
    Down,
    /// Soft drop, held until the piece rests.
    Floor,
}

impl Step {
    /// Of equally short routes the one with earlier steps is taken, so pieces steer while high.
    pub(crate) const ALL: [Self; 9] = [
        Self::Wall(-1),
        Self::Wall(1),
        Self::Turn(Turn::Clockwise),
        Self::Turn(Turn::Anticlockwise),
        Self::Turn(Turn::Half),
        Self::Shift(-1),
        Self::Shift(1),
        Self::Floor,
        Self::Down,
    ];
    const TAPS: &[Self] = Self::ALL.split_at(2).1;
    pub(crate) const CLASSIC: [Self; 4] =
        [Self::Turn(Turn::Clockwise), Self::Shift(-1), Self::Shift(1), Self::Down];

    pub(crate) fn action(self) -> BlocksAction {
        match self {
            Self::Shift(..0) | Self::Wall(..0) => BlocksAction::Left,
            Self::Shift(_) | Self::Wall(_) => BlocksAction::Right,
            Self::Turn(Turn::Clockwise) => BlocksAction::RotateCw,
            Self::Turn(Turn::Anticlockwise) => BlocksAction::RotateCcw,
            Self::Turn(Turn::Half) => BlocksAction::Rotate180,
            Self::Down | Self::Floor => BlocksAction::SoftDrop,
        }
    }

    #[inline(always)]
    pub(super) fn take(
        self,
        field: &Field,
        motion: Motion,
        turning: Turning,
        pose: Pose,
    ) -> Option<Stance> {
        let plain = |pose| (pose, Spin::None);
        let stance = match self {
            Self::Shift(direction) => plain(pose.shifted(field, (direction, 0))?),
            Self::Wall(direction) => {
                let next = |pose: &Pose| pose.shifted(field, (direction, 0));
                plain(successors(next(&pose), next).last()?)
            }
            Self::Turn(_) if motion == Motion::Classic => plain(pose.turned_classic(field)?),
            Self::Turn(turn) => pose.turned(field, turn, turning)?,
            Self::Down => plain(pose.shifted(field, (0, -1))?),
            Self::Floor => plain(pose.shifted(field, (0, -1))?.landed(field)),
        };
        Some(if motion == Motion::Grounded { dropped(field, stance) } else { stance })
    }
}

/// A spin survives only a drop of no rows.
pub(super) fn dropped(field: &Field, (pose, spin): Stance) -> Stance {
    let landed = pose.landed(field);
    (landed, if landed == pose { spin } else { Spin::None })
}

/// Tries `steps` from every place that they reach, nearest first, until a drop `is_goal`.
fn search(
    field: &Field,
    motion: Motion,
    turning: Turning,
    steps: &[Step],
    start: Stance,
    mut is_goal: impl FnMut(Stance) -> bool,
) -> Option<Vec<Step>> {
    if is_goal(dropped(field, start)) {
        return Some(Vec::new());
    }
    let mut seen = [[0_u64; WIDTH]; 4];
    let mut is_new = |pose: Pose| {
        let rows = &mut seen[pose.facing as usize][pose.x as usize];
        std::mem::replace(rows, *rows | 1 << pose.y) >> pose.y & 1 == 0
    };
    is_new(start.0);
    // Each place, with the index of the place that it was reached from, and how.
    let mut visits: Vec<(Pose, Option<(usize, Step)>)> = vec![(start.0, None)];
    let mut index = 0;
    while let Some(&(pose, _)) = visits.get(index) {
        for &step in steps {
            let Some(stance) = step.take(field, motion, turning, pose) else { continue };
            // A piece may come back to a place in another way, and so with another spin.
            let is_new = is_new(stance.0);
            let may_differ = stance.0.shape == Shape::T || stance.1 != Spin::None;
            if (is_new || may_differ) && is_goal(dropped(field, stance)) {
                let back = successors(Some((index, step)), |&(from, _)| visits[from].1);
                let mut route: Vec<_> = back.map(|(_, step)| step).collect();
                route.reverse();
                return Some(route);
            }
            if is_new {
                visits.push((stance.0, Some((index, step))));
            }
        }
        index += 1;
    }
    None
}

/// The fewest `steps` after which a hard drop locks the piece in `goal`'s cells, with its spin.
pub(crate) fn route(
    field: &Field,
    motion: Motion,
    turning: Turning,
    steps: &[Step],
    start: Stance,
    goal: Stance,
) -> Option<Vec<Step>> {
    let cells = goal.0.cells();
    let is_goal = |(pose, spin): Stance| {
        spin == goal.1 && pose.cells().iter().all(|cell| cells.contains(cell))
    };
    search(field, motion, turning, steps, start, is_goal)
}

/// A route in which no key is held, so that all of it can be played in one tick.
pub(crate) fn taps(
    field: &Field,
    motion: Motion,
    turning: Turning,
    start: Stance,
    goal: Stance,
) -> Option<Vec<BlocksAction>> {
    let mut pose = start.0;
    let mut taps = Vec::new();
    for step in route(field, motion, turning, Step::TAPS, start, goal)? {
        let count = if step == Step::Floor { field.drop_distance(pose) as usize } else { 1 };
        taps.extend(std::iter::repeat_n(step.action(), count));
        pose = step.take(field, motion, turning, pose)?.0;
    }
    Some(taps)
}

/// Every place where a piece can lock in the classic style.
pub(crate) fn classic_landings(field: &Field, start: Pose) -> Vec<Pose> {
    let mut landings = Vec::new();
    search(
        field,
        Motion::Classic,
        Turning::default(),
        &Step::CLASSIC,
        (start, Spin::None),
        |(pose, _)| {
            if !landings.contains(&pose) {
                landings.push(pose);
            }
            false
        },
    );
    landings
}
