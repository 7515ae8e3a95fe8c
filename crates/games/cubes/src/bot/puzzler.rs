//! The bot in a puzzle: it takes pieces back until there is a solution, and then plays it.

use std::collections::VecDeque;

use super::WORK_PER_TICK;
use super::reach::Reach;
use crate::piece::Placement;
use crate::puzzles::Attempt;
use crate::puzzles::solver::{Answer, Solver};
use crate::{Action, Cubes};

/// What it is doing for the piece in hand.
#[derive(Clone, Debug)]
pub(super) enum Puzzler {
    Solve(Box<Solver>),
    Route(Reach, Placement),
    /// The presses left, and where the piece should be before the first of them.
    Press(VecDeque<Action>, Placement),
}

impl Puzzler {
    pub(super) fn new(attempt: &Attempt) -> Self {
        Self::Solve(Box::new(Solver::new(attempt)))
    }

    /// Does a tick's thinking.
    pub(super) fn think(&mut self, game: &Cubes, attempt: &Attempt) {
        let (piece, well) = (game.current(), game.well());
        match self {
            Self::Solve(solver) => {
                *self = match solver.think(attempt, WORK_PER_TICK) {
                    Some(Answer::Place(id, goal)) if id == attempt.in_hand => {
                        Self::Route(Reach::new(piece, well), goal)
                    }
                    Some(Answer::Place(..)) => Self::Press([Action::Redo].into(), piece.at),
                    Some(Answer::Hopeless) => {
                        let undo = game.can_undo().then_some(Action::Undo);
                        Self::Press(undo.into_iter().collect(), piece.at)
                    }
                    None => return,
                };
            }
            Self::Route(reach, goal) => {
                let goal = game.piece_set().piece(attempt.in_hand, *goal);
                for _ in 0..WORK_PER_TICK.div_ceil(Reach::step_work(piece.shape)) {
                    if reach.is_done() {
                        // Someone had lowered the piece too far. Swapping brings it up again.
                        return *self = Self::Press([Action::Redo].into(), piece.at);
                    }
                    if let Some((node, landed)) = reach.step(piece.shape, well)
                        && landed.fills_same_cells(goal)
                    {
                        let mut presses = reach.route(node);
                        presses.push_back(Action::HardDrop);
                        return *self = Self::Press(presses, reach.start());
                    }
                }
            }
            Self::Press(_, at) if *at != piece.at => *self = Self::new(attempt),
            Self::Press(..) => {}
        }
    }

    /// The key to press now, if it has found one.
    pub(super) fn press(&mut self, game: &Cubes) -> Option<Action> {
        let Self::Press(presses, at) = self else { return None };
        let action = presses.pop_front()?;
        let moved = action.motion().and_then(|motion| game.current().moved(motion, game.well()));
        *at = moved.map_or(*at, |piece| piece.at);
        Some(action)
    }
}
