//! Routes that are found with no search. Most pieces turn, slide and drop. For the others, the
//! flood that reached the place is followed backwards.

use std::iter::repeat_n;

use super::route::{Stance, Step, dropped};
use super::trail::Trail;
use super::{Motion, Moves};
use crate::field::Field;
use crate::pose::Pose;
use crate::turning::Turning;
use crate::{BlocksAction, Shape, Turn};

const TURNS: [Option<Turn>; 4] =
    [None, Some(Turn::Clockwise), Some(Turn::Anticlockwise), Some(Turn::Half)];

/// Adds taps that do what those of [`taps`](super::taps) do, though they may not be the fewest.
pub(crate) fn add_taps(
    field: &Field,
    motion: Motion,
    turning: Turning,
    start: Stance,
    (goal, spin): Stance,
    keys: &mut Vec<BlocksAction>,
) -> Option<()> {
    (field.fits(goal) && field.holds_up(goal)).then_some(())?;
    let first_key = keys.len();
    let mut walk = Walk { field, motion, turning, start, first_key, keys };
    let facings =
        TURNS.iter().map(|turn| turn.map_or(start.0.facing, |it| it.applied_to(start.0.facing)));
    let ends = facings.filter_map(|facing| goal.respelled(facing));
    for end in ends.clone() {
        if walk.steer_over(end).is_some_and(|over| dropped(field, over) == (end, spin)) {
            return Some(());
        }
    }
    let trail =
        Trail::on(field, Moves { counts_spins: false, ..Moves::all(start.0, motion, turning) });
    let found = trail.back_from(ends, spin).and_then(|(entry, steps)| walk.follow(entry, &steps));
    if found.is_none() {
        keys.truncate(first_key);
    }
    found
}

struct Walk<'a> {
    field: &'a Field,
    motion: Motion,
    turning: Turning,
    start: Stance,
    keys: &'a mut Vec<BlocksAction>,
    first_key: usize,
}

impl Walk<'_> {
    /// Begins again, and turns and slides to the facing and column of `place`.
    fn steer_over(&mut self, place: Pose) -> Option<Stance> {
        let mut stance = self.start;
        self.keys.truncate(self.first_key);
        if let Some(turn) = Turn::between(stance.0.facing, place.facing) {
            stance = self.take(Step::Turn(turn), stance.0)?;
        }
        let columns = place.x - stance.0.x;
        for _ in 0..columns.abs() {
            stance = self.take(Step::Shift(columns.signum()), stance.0)?;
        }
        Some(stance)
    }

    #[inline(always)]
    fn take(&mut self, step: Step, pose: Pose) -> Option<Stance> {
        self.keys.push(step.action());
        step.take(self.field, self.motion, self.turning, pose)
    }

    /// Comes down to `entry`, and takes `steps` from there.
    fn follow(&mut self, entry: Pose, steps: &[Step]) -> Option<()> {
        // An O is flooded upright, however it has been turned.
        let is_o = entry.shape == Shape::O;
        let entry = if is_o { entry.respelled(self.start.0.facing)? } else { entry };
        let rows = usize::try_from(self.steer_over(entry)?.0.y - entry.y).ok()?;
        self.keys.extend(repeat_n(BlocksAction::SoftDrop, rows));
        // The hard drop does the last fall, and a grounded piece does them all by itself.
        let steered = steps.iter().rposition(|&step| step != Step::Down).map_or(0, |last| last + 1);
        let is_pressed = |step: &&Step| **step != Step::Down || self.motion != Motion::Grounded;
        self.keys.extend(steps[..steered].iter().filter(is_pressed).map(|step| step.action()));
        Some(())
    }
}
