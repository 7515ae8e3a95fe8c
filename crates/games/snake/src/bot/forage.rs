//! Play alone on any board: run an errand when the tail can still be reached after it, and
//! otherwise take the long way round to the tail.

use std::cmp::Reverse;

use pentacade_core::{Player, Rng};

use super::course::Course;
use super::errands::{Errands, is_nuisance};
use crate::field::Field;
use crate::traffic::Traffic;
use crate::{Cell, Direction, ItemKind, Rules, Twist};

/// After this many steps for each cell of floor without a meal, it takes any risk to eat.
const PATIENCE: usize = 4;

#[derive(Clone, Default)]
pub(super) struct Forager {
    length: usize,
    longest: usize,
    hungry_steps: usize,
    /// Steps since it was last longer than ever.
    stalled_steps: usize,
    course: Option<Course>,
}

/// Kinds of move, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Prospect {
    Errand { steps: usize },
    Wait { is_nuisance: bool, steps_to_tail: Reverse<u32> },
    Trapped { room: Reverse<usize> },
}

/// The choice of one step.
struct Search<'a> {
    field: &'a Field,
    errands: &'a Errands,
    traffic: Traffic<'a>,
    is_goal: Vec<bool>,
    is_desperate: bool,
}

impl Forager {
    pub(super) fn new(rules: &Rules) -> Self {
        Self { course: Course::new(rules), ..Self::default() }
    }

    pub(super) fn choose(
        &mut self,
        field: &Field,
        errands: &Errands,
        rng: &mut Rng,
    ) -> Option<Direction> {
        let serpent = &field.serpents[0];
        let length = serpent.length();
        let count = |steps: usize, has_grown: bool| match has_grown || field.items.is_empty() {
            true => 0,
            false => steps + 1,
        };
        self.hungry_steps = count(self.hungry_steps, length > self.length);
        self.stalled_steps = count(self.stalled_steps, length > self.longest);
        (self.length, self.longest) = (length, length.max(self.longest));
        let boards_walked = self.hungry_steps / field.board.floor_area();
        // The food is out of reach or only makes up for poison, and a run has to end.
        if self.stalled_steps / field.board.floor_area() > 2 * PATIENCE {
            return rng.pick(&Direction::EACH).copied();
        }
        if let Some(way) = self.course.as_mut().and_then(|course| course.follow(field)) {
            return Some(way);
        }
        let mut traffic = Traffic::of(field, Player::ONE);
        let mut moves: Vec<_> = traffic.moves(serpent).collect();
        let mut is_goal = vec![false; field.board.area()];
        errands.goals.iter().for_each(|&goal| is_goal[field.board.index(goal)] = true);
        if boards_walked == 0 {
            traffic.avoid(|cell| is_nuisance(field, cell));
        } else {
            // Breaking ties the same way each time could repeat one lap for ever.
            rng.shuffle(&mut moves);
            // Any push may free a crate that it cannot get behind.
            field.cells_of(ItemKind::Crate).for_each(|it| is_goal[field.board.index(it)] = true);
        }
        // With no death there is no risk.
        let is_desperate = boards_walked >= PATIENCE || field.twists.has(Twist::Peace);
        let search = Search { field, errands, traffic, is_goal, is_desperate };
        let rated = moves.into_iter().map(|(way, cell)| (way, search.prospect(cell)));
        let (way, (_, path)) = rated.min_by_key(|&(_, (prospect, _))| prospect)?;
        self.course.iter_mut().for_each(|course| course.set(field, &path));
        Some(way)
    }
}

impl Search<'_> {
    /// What a step to `next` leads to, and the path if that is an errand.
    fn prospect(&self, next: Cell) -> (Prospect, Vec<Cell>) {
        let is_push = self.errands.is_push(self.field.serpents[0].head(), next);
        let wait = || self.steps_to_tail_after(&[next]);
        if is_push && (self.is_desperate || wait().is_ok()) {
            return (Prospect::Errand { steps: 0 }, vec![next]);
        }
        let (reach, goal) =
            self.traffic.reach(next, 1, |cell| self.is_goal[self.field.board.index(cell)]);
        // A path is only a guess if its food may fly off, or its own twin may cross it.
        let is_guess = [Twist::Wings, Twist::Twin].into_iter().any(|it| self.field.twists.has(it));
        let is_sound =
            |path: &[Cell]| self.steps_to_tail_after(path).is_ok() && (!is_guess || wait().is_ok());
        if let Some(path) = goal.map(|goal| reach.path_to(goal))
            && self.traffic.is_clear(next, 1)
            && (self.is_desperate || is_sound(&path))
        {
            return (Prospect::Errand { steps: path.len() }, path);
        }
        let prospect = match wait() {
            Ok(steps) => Prospect::Wait {
                is_nuisance: is_nuisance(self.field, next),
                steps_to_tail: Reverse(steps),
            },
            Err(room) => Prospect::Trapped { room: Reverse(room) },
        };
        (prospect, Vec::new())
    }

    /// How soon after `path` the head can be on the trail of its tail, or else how much room it has.
    fn steps_to_tail_after(&self, path: &[Cell]) -> Result<u32, usize> {
        let (traffic, body) = Traffic::after(self.field, Player::ONE, path);
        let head = body[body.len() - 1];
        let (reach, trail) = traffic.reach(head, 0, |cell| cell != head && traffic.has_snake(cell));
        // A leap may leave the tail in another room for good.
        let room = reach.cells.len();
        let has_leapt_clear = self.field.twists.has(Twist::Portals) && room > 2 * body.len();
        trail.and_then(|cell| reach.step_of(cell)).or(has_leapt_clear.then_some(0)).ok_or(room)
    }
}
