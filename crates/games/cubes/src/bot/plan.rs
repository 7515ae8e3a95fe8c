//! Choosing a place: a beam search over this piece, the next, and whatever may come after.

use std::collections::VecDeque;

use pentacade_core::Rng;

use super::evaluate::{Cost, LOST, cost, is_narrow};
use super::learned::Judge;
use super::reach::{NodeId, Reach};
use crate::piece::Placement;
use crate::pieces::{Pose, ShapeId};
use crate::{Action, Cell, Cubes, Rotation, Well};

/// How many places for the falling piece are looked into.
const FIRST_BEAM: usize = 12;
/// How many lines are then tried against every piece of the set.
const SECOND_BEAM: usize = 8;
/// That last stage is left out when orientations times floor cells is more than this. It is what
/// keeps a narrow well alive, and a wide one has room for any piece.
const MAX_GUESSED_DROPS: usize = 1200;
/// It is also left out while the best line's stack is no higher than this, which is most of the time.
const CALM_LAYERS: usize = 2;
/// How many lines the learned judge tries against every piece, and the work of one.
const FORESEEN_LINES: usize = 6;
const FORESIGHT_WORK: u32 = 1500;

/// Where the piece should end, and the presses that come before its hard drop.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub(crate) goal: Placement,
    pub(super) route: VecDeque<Action>,
}

/// A place for the falling piece, and a well that can follow from it.
#[derive(Clone, Debug)]
struct Line {
    node: NodeId,
    goal: Placement,
    well: Well,
    cost: Cost,
}

/// The cheapest lines so far, cheapest first.
#[derive(Clone, Debug)]
struct Beam {
    width: usize,
    lines: Vec<Line>,
}

impl Beam {
    fn new(width: usize) -> Self {
        Self { width, lines: Vec::new() }
    }

    fn offer(&mut self, line: Line) {
        let place = self.lines.partition_point(|kept| kept.cost <= line.cost);
        if place < self.width {
            self.lines.truncate(self.width - 1);
            self.lines.insert(place, line);
        }
    }
}

#[derive(Clone, Debug)]
enum Stage {
    /// Judging each place that the falling piece can reach.
    Reach,
    /// Following each line with the next piece.
    Preview,
    /// Judging each line by the mean, over the set, of the best that a piece can do there.
    Guess {
        best: Cost,
        total: Cost,
    },
    /// The same, by the learned judge.
    Foresee(&'static Judge),
    Done,
}

/// The search for one piece. It can stop after any step, and has an answer from early on.
#[derive(Clone, Debug)]
pub(crate) struct Planner {
    reach: Reach,
    stage: Stage,
    /// Takes the place of the weighted counts in the game that it has learned.
    judge: Option<&'static Judge>,
    /// What the last finished stage kept.
    lines: Vec<Line>,
    /// What this stage has found.
    beam: Beam,
    /// The orientations that this stage drops on each line, and how many drops it has made.
    drops: Vec<(ShapeId, Rotation)>,
    done: usize,
    /// For a weaker player, who judges this piece alone: the most that a cost is out by.
    blur: Option<(Cost, Rng)>,
}

impl Planner {
    pub(crate) fn new(game: &Cubes) -> Self {
        Self {
            reach: Reach::new(game.current(), game.well()),
            stage: Stage::Reach,
            judge: Judge::of(game.well(), game.piece_set()),
            lines: Vec::new(),
            beam: Beam::new(FIRST_BEAM),
            drops: Vec::new(),
            done: 0,
            blur: None,
        }
    }

    pub(super) fn blurred(self, blur: Option<(Cost, Rng)>) -> Self {
        // A blur is sized for the weighted counts.
        Self { judge: self.judge.filter(|_| blur.is_none()), blur, ..self }
    }

    /// Does about `work` more, and says whether the search is over.
    pub(crate) fn think(&mut self, game: &Cubes, mut work: u32) -> bool {
        while work > 0 {
            let spent = match self.stage {
                Stage::Done => return true,
                Stage::Reach if !self.reach.is_done() => self.reach_further(game),
                Stage::Foresee(judge) if self.done < self.lines.len() => self.foresee_next(judge),
                _ if self.done < self.lines.len() * self.drops.len() => self.drop_next(game),
                _ => self.next_stage(game),
            };
            work = work.saturating_sub(spent);
        }
        false
    }

    /// The best plan of the last finished stage, if one has finished.
    pub(crate) fn best(&self) -> Option<Plan> {
        let line = self.lines.first()?;
        Some(Plan { goal: line.goal, route: self.reach.route(line.node) })
    }

    fn cost(&self, well: &Well) -> Cost {
        self.judge.map_or_else(|| cost(well), |judge| judge.cost(well))
    }

    fn reach_further(&mut self, game: &Cubes) -> u32 {
        let shape = game.current().shape;
        let work = Reach::step_work(shape);
        let Some((node, landed)) = self.reach.step(shape, game.well()) else { return work };
        let mut well = game.well().clone();
        well.place(landed.pose(), landed.corner());
        let is_fatal = game.next_id().is_some_and(|id| !game.piece_set().spawn(id).fits(&well));
        let error = self.blur.as_mut().map_or(0, |(most, rng)| rng.below(*most as u32 + 1));
        let cost = self.cost(&well) + Cost::from(error) + if is_fatal { LOST } else { 0 };
        self.beam.offer(Line { node, goal: landed.at, well, cost });
        work + judging_work(game.well())
    }

    /// Drops one orientation everywhere on one line.
    fn drop_next(&mut self, game: &Cubes) -> u32 {
        let (line, index) =
            (&self.lines[self.done / self.drops.len()], self.done % self.drops.len());
        self.done += 1;
        let (id, rotation) = self.drops[index];
        let spawn = game.piece_set().spawn(id);
        let mut judged = 0;
        if spawn.fits(&line.well) {
            for well in straight_drops(&line.well, spawn.shape.pose(rotation)) {
                judged += 1;
                let cost = self.cost(&well);
                match &mut self.stage {
                    Stage::Guess { best, .. } => *best = cost.min(*best),
                    _ => self.beam.offer(Line { well, cost, ..*line }),
                }
            }
        }
        if let Stage::Guess { best, total } = &mut self.stage {
            let following = self.drops.get(index + 1);
            if following.is_none_or(|drop| drop.0 != id) {
                *total += std::mem::replace(best, LOST);
            }
            if following.is_none() {
                self.beam.offer(Line { cost: std::mem::take(total), ..line.clone() });
            }
        }
        1 + judged * judging_work(&line.well)
    }

    fn foresee_next(&mut self, judge: &Judge) -> u32 {
        let line = self.lines[self.done].clone();
        self.done += 1;
        self.beam.offer(Line { cost: judge.cost_after_any_piece(&line.well), ..line });
        FORESIGHT_WORK
    }

    fn next_stage(&mut self, game: &Cubes) -> u32 {
        let found = std::mem::replace(&mut self.beam, Beam::new(SECOND_BEAM)).lines;
        if !found.is_empty() {
            self.lines = found;
        }
        let set = game.piece_set();
        let orientations =
            |id| set.spawn(id).shape.distinct_rotations().map(move |rotation| (id, rotation));
        let most = MAX_GUESSED_DROPS / game.well().cells_per_layer() as usize;
        let guesses: Vec<_> = set.ids().flat_map(orientations).take(most + 1).collect();
        let is_calm = self.lines.first().is_some_and(|line| line.well.stack().len() <= CALM_LAYERS);
        self.done = 0;
        (self.stage, self.drops) = match (&self.stage, game.next_id()) {
            _ if self.blur.is_some() => (Stage::Done, Vec::new()),
            (Stage::Reach, Some(id)) => (Stage::Preview, orientations(id).collect()),
            (Stage::Reach | Stage::Preview, _) if let Some(judge) = self.judge => {
                self.lines.truncate(FORESEEN_LINES);
                (Stage::Foresee(judge), Vec::new())
            }
            (Stage::Reach | Stage::Preview, _) if guesses.len() <= most && !is_calm => {
                (Stage::Guess { best: LOST, total: 0 }, guesses)
            }
            _ => (Stage::Done, Vec::new()),
        };
        1
    }
}

pub(crate) fn judging_work(well: &Well) -> u32 {
    let passes = if is_narrow(well) { 2 } else { 1 };
    passes * well.stack().len() as u32 + 3
}

/// The wells that follow from dropping `pose` from the ceiling at each place.
pub(crate) fn straight_drops(well: &Well, pose: &Pose) -> impl Iterator<Item = Well> {
    let slack = well.size().far_corner() - pose.size.far_corner();
    let corners =
        (0..=slack.z).flat_map(move |z| (0..=slack.x).map(move |x| Cell { x, z, ..slack }));
    corners.filter(|&corner| well.fits(pose, corner)).map(|corner| {
        let mut after = well.clone();
        after.place(pose, well.landing(pose, corner));
        after
    })
}
