//! The routes that most pieces take, found with no search: a turn, a slide, and perhaps a tuck.

use super::Motion;
use super::landings::upright;
use super::route::{Stance, Step, dropped, taps};
use crate::field::Field;
use crate::pose::Pose;
use crate::turning::Turning;
use crate::{BlocksAction, Spin, Turn};

const TURNS: [Option<Turn>; 4] =
    [None, Some(Turn::Clockwise), Some(Turn::Anticlockwise), Some(Turn::Half)];
/// The columns by which a piece may slide in under a roof.
const TUCKS: [i8; 5] = [0, -1, 1, -2, 2];

/// Adds taps that do what those of [`taps`] do, though they may not be the fewest.
pub(crate) fn add_taps(
    field: &Field,
    motion: Motion,
    turning: Turning,
    start: Stance,
    goal: Stance,
    keys: &mut Vec<BlocksAction>,
) -> Option<()> {
    let (end, first) = (upright(goal.0), keys.len());
    for tuck in TUCKS.into_iter().filter(|_| goal.1 == Spin::None) {
        for turn in TURNS {
            let mut walk = Walk { field, motion, turning, stance: start, keys };
            if walk.to(end, turn, tuck).is_some() {
                return Some(());
            }
            keys.truncate(first);
        }
    }
    taps(field, motion, turning, start, goal).map(|found| keys.extend(found))
}

struct Walk<'a> {
    field: &'a Field,
    motion: Motion,
    turning: Turning,
    stance: Stance,
    keys: &'a mut Vec<BlocksAction>,
}

impl Walk<'_> {
    fn to(&mut self, end: Pose, turn: Option<Turn>, tuck: i8) -> Option<()> {
        let facing = turn.map_or(self.stance.0.facing, |it| it.applied_to(self.stance.0.facing));
        (upright(Pose { facing, ..end }).facing == end.facing).then_some(())?;
        turn.map_or(Some(()), |turn| self.take(Step::Turn(turn)))?;
        let from = upright(self.stance.0);
        self.slide(end.x - tuck - from.x)?;
        if tuck != 0 {
            (end.y..upright(self.stance.0).y).try_for_each(|_| self.take(Step::Down))?;
            self.slide(tuck)?;
        }
        let (pose, spin) = dropped(self.field, self.stance);
        (upright(pose) == end && spin == Spin::None).then_some(())
    }

    fn slide(&mut self, columns: i8) -> Option<()> {
        (0..columns.abs()).try_for_each(|_| self.take(Step::Shift(columns.signum())))
    }

    fn take(&mut self, step: Step) -> Option<()> {
        self.stance = step.take(self.field, self.motion, self.turning, self.stance.0)?;
        self.keys.push(step.action());
        Some(())
    }
}
