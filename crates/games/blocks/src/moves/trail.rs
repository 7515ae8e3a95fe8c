//! The order in which a flood reached its places, which gives a way to each.

use super::reach::{self, Reach, Stage};
use super::route::Step;
use super::rows::{OPEN_SKY_HEIGHT, Rows};
use super::{Motion, Moves, Spots, Vectors};
use crate::field::{Field, HEIGHT};
use crate::pose::Pose;
use crate::{Spin, Turn};

/// Few floods have more stages.
const USUAL_STAGES: usize = 24;

pub(super) struct Trail<'a> {
    field: &'a Field,
    moves: Moves<'a>,
    reached: Spots,
    /// Those after the sky.
    stages: Vec<Stage>,
}

impl<'a> Trail<'a> {
    pub(super) fn on(field: &'a Field, moves: Moves<'a>) -> Self {
        let (moves, stages) = (moves.without_idle_turns(), Vec::with_capacity(USUAL_STAGES));
        let mut trail = Self { field, moves, reached: Spots::default(), stages };
        if reach::fits_32_bits(field, moves) {
            trail.lay::<u32>()
        } else {
            trail.lay::<u64>()
        }
        trail
    }

    fn lay<W: Rows>(&mut self) {
        let vectors = Vectors::widest();
        vectors.run(
            #[inline(always)]
            || {
                let mut reach = Reach::<W>::new(self.moves, vectors);
                reach.stages = Some(&mut self.stages);
                reach.flood(self.field, OPEN_SKY_HEIGHT);
                for (columns, reached) in self.reached.iter_mut().zip(&reach.reached) {
                    *columns = std::hint::black_box(reached).columns();
                }
            },
        );
    }

    /// The steps to one of `ends` whose last gives `spin`, and where they begin: at the start, or
    /// under the open sky.
    pub(super) fn back_from(
        mut self,
        mut ends: impl Iterator<Item = Pose>,
        spin: Spin,
    ) -> Option<(Pose, Vec<Step>)> {
        let (last, mut place) = ends.find_map(|end| self.way_into(end, Some(spin)))?;
        let mut steps = Vec::with_capacity(HEIGHT);
        steps.push(last);
        while let Some((facing, before)) = self.stages.pop() {
            let is_new = |pose: Pose, reached: &Spots| {
                has(reached, pose) && before[pose.x as usize] >> pose.y & 1 == 0
            };
            let is_of_stage = facing == place.facing as usize && is_new(place, &self.reached);
            // A stage is where some moves ended, and the falls from there.
            while is_of_stage && is_new(place.offset((0, 1)), &self.reached) {
                place = place.offset((0, 1));
                steps.push(Step::Down);
            }
            self.reached[facing] = before;
            if is_of_stage && place != self.moves.start {
                let (step, from) = self.way_into(place, None)?;
                steps.push(step);
                place = from;
            }
        }
        steps.reverse();
        Some((place, steps))
    }

    /// A step into `place` from one that has been reached, with `spin` if that is given.
    fn way_into(&self, place: Pose, spin: Option<Spin>) -> Option<(Step, Pose)> {
        let (Self { field, reached, .. }, Moves { motion, turning, turns, .. }) =
            (self, self.moves);
        let is_steerable =
            |&from: &Pose| has(reached, from) && (motion == Motion::Free || field.holds_up(from));
        if spin.is_none_or(|spin| spin == Spin::None) {
            let above = Some(place.offset((0, 1))).filter(|&above| has(reached, above));
            let beside = |side: i8| {
                Some((Step::Shift(-side), Some(place.offset((side, 0))).filter(is_steerable)?))
            };
            let plain =
                above.map(|it| (Step::Down, it)).or_else(|| beside(1)).or_else(|| beside(-1));
            if plain.is_some() {
                return plain;
            }
        }
        turns.iter().find_map(|&turn: &Turn| {
            let from = Pose { facing: turn.undone_from(place.facing), ..place };
            let kicks = turning.kicks.of(from.shape, from.facing, turn);
            let mut starts =
                kicks.map(|(right, up)| from.offset((-right, -up))).filter(is_steerable);
            let is_right = |(after, last)| after == place && spin.is_none_or(|spin| spin == last);
            let from =
                starts.find(|from| from.turned(field, turn, turning).is_some_and(is_right))?;
            Some((Step::Turn(turn), from))
        })
    }
}

fn has(spots: &Spots, pose: Pose) -> bool {
    let column = spots[pose.facing as usize].get(pose.x as usize);
    pose.y >= 0 && column.is_some_and(|rows| rows >> pose.y & 1 == 1)
}
