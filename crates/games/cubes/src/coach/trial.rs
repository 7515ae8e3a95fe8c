//! The judging of one move, a slice at a time.

use std::ops::ControlFlow::{self, Break, Continue};

use pentacade_core::review::{Grade, Judgement, Scale, Why};

use super::fault::Fault;
use super::outcome::{Outcome, placed_in, spots};
use super::rivals::Rivals;
use super::stack::Stack;
use super::{Choice, merit};
use crate::Cell;
use crate::bot::evaluate::{Cost, cost};
use crate::bot::plan::{Planner, judging_work};
use crate::bot::reach::Reach;
use crate::piece::Piece;

/// The work of a slice, in the bot's units.
pub(super) const SLICE: u32 = 24_000;
/// Describing a move is about this many times the work of judging its stack.
const OUTCOME_WORK: u32 = 4;

/// Losses, of which a hole is about 700.
const SCALE: Scale = Scale { mistake: 300, blunder: 450, open_blunder: 1100, half_weight: 1000 };

enum Stage {
    /// Finding the places that the piece could reach.
    Reach(Reach),
    /// Dropping the next piece after each rival, and after the move played.
    Follow,
    /// Sliding the next piece under what the move covered.
    Mend(Reach),
    /// The bot's own choice: a player who follows the hint has not slipped.
    Hint(Planner),
}

pub(super) struct Trial {
    choice: Choice,
    before: Stack,
    played: Outcome,
    rivals: Rivals,
    stage: Stage,
    /// The least cost after the next piece: for the move played, and for the rivals so far.
    own_later: Cost,
    rivals_later: Vec<Cost>,
}

impl Trial {
    pub(super) fn new(choice: Choice, cells: &[Cell]) -> Self {
        let game = &choice.game;
        Self {
            before: Stack::of(game.well().clone()),
            played: Outcome::of(placed_in(cells, game), game),
            rivals: Rivals::default(),
            stage: Stage::Reach(Reach::new(game.current(), game.well())),
            own_later: 0,
            rivals_later: Vec::new(),
            choice,
        }
    }

    /// Does one slice, and gives the judgement once there is one.
    pub(super) fn think(&mut self) -> Option<Judgement> {
        let mut work = 0;
        while work < SLICE {
            match self.step(SLICE - work) {
                Continue(done) => work += done,
                Break(judgement) => return Some(judgement),
            }
        }
        None
    }

    /// Gives the work done, or the judgement.
    fn step(&mut self, most_work: u32) -> ControlFlow<Judgement, u32> {
        let (game, played) = (&self.choice.game, &self.played);
        let (shape, after) = (game.current().shape, &played.after.well);
        let next = game.next_id().map(|id| game.piece_set().spawn(id));
        match (&mut self.stage, next) {
            (Stage::Reach(reach), _) if reach.is_done() => self.stage = Stage::Follow,
            (Stage::Reach(reach), _) => {
                let Some((_, landed)) = reach.step(shape, game.well()) else {
                    return Continue(Reach::step_work(shape));
                };
                let other = Outcome::of(landed, game);
                let fault = Fault::of(played, &other, &self.before);
                self.rivals.offer(other, fault);
                return Continue(Reach::step_work(shape) + OUTCOME_WORK * judging_work(after));
            }
            (Stage::Follow, _) => {
                let rival = self.rivals.places().get(self.rivals_later.len());
                let (cost, work) = rival.unwrap_or(played).cost_after_next(game);
                if rival.is_some() {
                    self.rivals_later.push(cost);
                    return Continue(work);
                }
                self.own_later = cost;
                self.suspect()?;
                self.stage = match next.filter(|_| played.is_mendable()) {
                    Some(next) => Stage::Mend(Reach::new(next, after)),
                    None => Stage::Hint(Planner::new(game)),
                };
                return Continue(work);
            }
            (Stage::Mend(reach), Some(next)) if !reach.is_done() => {
                if let Some((_, landed)) = reach.step(next.shape, after) {
                    let mut well = after.clone();
                    well.place(landed.pose(), landed.corner());
                    self.own_later = self.own_later.min(cost(&well));
                }
                return Continue(Reach::step_work(next.shape) + judging_work(after) / 2);
            }
            (Stage::Mend(_), _) => self.stage = Stage::Hint(Planner::new(game)),
            (Stage::Hint(planner), _) => {
                if !planner.think(game, most_work) {
                    return Continue(most_work);
                }
                let hint = planner.best().map(|plan| Piece { shape, at: plan.goal });
                if hint.is_some_and(|hint| hint.cells().all(|cell| played.cells.contains(&cell))) {
                    return Break(self.acquit(0));
                }
                return Break(self.convict(self.suspect()?));
            }
        }
        Continue(1)
    }

    /// How much worse the move is than its best rival: at once or after the next piece, if less.
    fn loss(&self) -> u64 {
        let later = self.own_later - self.rivals_later[self.best_rival()];
        later.min(self.played.cost - self.rivals.places()[0].cost).max(0) as u64
    }

    fn best_rival(&self) -> usize {
        (0..self.rivals_later.len()).min_by_key(|&index| self.rivals_later[index]).unwrap_or(0)
    }

    /// Goes on with the move's fault, if it has one that loses enough.
    fn suspect(&self) -> ControlFlow<Judgement, Fault> {
        let fault =
            self.rivals.fault().filter(|_| self.loss() >= SCALE.mistake || self.played.is_fatal);
        fault.map_or_else(|| Break(self.acquit(self.loss())), Continue)
    }

    fn acquit(&self, loss: u64) -> Judgement {
        if let Some((why, weight)) = merit::praise(&self.played, &self.before) {
            return self.judgement(Grade::Good, weight, why);
        }
        let weight = SCALE.fine_weight(loss);
        self.judgement(Grade::Fine, weight, merit::remark(&self.played, &self.before))
    }

    fn convict(&self, fault: Fault) -> Judgement {
        let (grade, weight) = match self.loss() {
            _ if fault == Fault::TopsOut => (Grade::Blunder, 100),
            loss => (SCALE.grade(loss, self.played.covered.len()), SCALE.weight(loss)),
        };
        let better = &self.rivals.places()[self.best_rival()];
        Judgement {
            harm: spots(fault.harm(&self.played)),
            better: Some(better.line(merit::advice(better, fault, &self.before))),
            ..self.judgement(grade, weight, fault.why(&self.played))
        }
    }

    fn judgement(&self, grade: Grade, weight: u8, why: Why) -> Judgement {
        let (tick, played) = (self.choice.tick, self.played.line(why));
        Judgement { tick, shown: tick, grade, weight, played, harm: Vec::new(), better: None }
    }
}
