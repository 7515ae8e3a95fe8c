//! The judging of one move, a slice at a time.

use pentacade_core::review::{Grade, Judgement, Scale, Why};

use super::duel::Duel;
use super::fault::Fault;
use super::outcome::{Outcome, spots};
use super::stack::Stack;
use super::{Choice, Placed, merit};
use crate::bot::plan::{Plan, first_moves};
use crate::bot::search::Search;

/// The nodes that a slice expands, in each of a duel's four searches.
const NODES: usize = 12;

/// Losses, of which a hole is about 500.
const SCALE: Scale = Scale { mistake: 150, blunder: 250, open_blunder: 600, half_weight: 600 };

enum Stage {
    /// A short look, which is all that most moves need.
    Glance(Duel),
    /// The bot's own choice: a player who follows the hint has not slipped.
    Hint(Box<Search>),
    /// A look one piece further, which may mend a small harm.
    Study(Duel),
}

pub(super) struct Trial {
    choice: Choice,
    before: Stack,
    played: Outcome,
    /// The moves that show up the gravest fault of the one played, each with that fault.
    rivals: Vec<(Outcome, Fault)>,
    stage: Stage,
    /// The least that the move has lost in any look so far.
    loss: u64,
    /// The best of the rivals, in the last look.
    better: Option<Plan>,
}

impl Trial {
    pub(super) fn new(Placed { choice, plan, has_won }: Placed) -> Self {
        let well = &choice.well;
        let before = Stack::of(*well.board().field(), well);
        let mut played = Outcome::of(plan, well);
        played.is_fatal &= !has_won;
        let mut others = if has_won { Vec::new() } else { first_moves(well) };
        let is_mendable = played.is_mendable(well);
        let rival = |&plan| {
            let other = Outcome::of(plan, well);
            let fault = Fault::of(&played, &other, &before, well)?;
            (fault != Fault::CoversHole || !is_mendable).then_some((other, fault))
        };
        let mut rivals: Vec<_> = others.iter().filter_map(rival).collect();
        let rank = |(other, fault): &(Outcome, Fault)| (*fault, !other.covered.is_empty());
        if let Some(first) = rivals.iter().map(rank).min() {
            rivals.retain(|rival| rank(rival) == first);
            others = plans(&rivals);
        }
        // Whatever mends a cave is not plain to see, so it is judged as it stands.
        let pieces = if played.leaves_cave() && !rivals.is_empty() { 1 } else { 2 };
        let stage = Stage::Glance(Duel::new(well, plan, &others, pieces));
        Self { choice, before, played, rivals, stage, loss: u64::MAX, better: None }
    }

    /// Does one slice, and gives the judgement once there is one.
    pub(super) fn think(&mut self) -> Option<Judgement> {
        let (well, played) = (&self.choice.well, self.played.plan);
        match &mut self.stage {
            Stage::Glance(duel) | Stage::Study(duel) => {
                duel.think(NODES).then_some(())?;
                (self.loss, self.better) = (self.loss.min(duel.loss().into()), duel.best_other());
                if self.rivals.is_empty() || self.loss < SCALE.mistake && !self.played.is_fatal {
                    return Some(self.acquit());
                } else if matches!(self.stage, Stage::Study(_)) || self.played.is_fatal {
                    return Some(self.convict());
                }
                let hint = Search::for_hint(well).expect("a choice has a piece in play");
                self.stage = Stage::Hint(Box::new(hint));
            }
            Stage::Hint(search) => {
                search.think(4 * NODES).then_some(())?;
                if search.best().is_some_and(|hint| is_same(hint, played)) {
                    self.loss = 0;
                    return Some(self.acquit());
                } else if self.played.covered.len() > 1 {
                    return Some(self.convict());
                }
                self.stage = Stage::Study(Duel::new(well, played, &plans(&self.rivals), 3));
            }
        }
        None
    }

    fn acquit(&self) -> Judgement {
        if let Some((why, weight)) = merit::praise(&self.played, &self.before, &self.choice.well) {
            return self.judgement(Grade::Good, weight, why);
        }
        let weight = SCALE.fine_weight(self.loss);
        self.judgement(
            Grade::Fine,
            weight,
            merit::remark(&self.played, &self.before, &self.choice.well),
        )
    }

    fn convict(&self) -> Judgement {
        let is_best =
            |rival: &&(Outcome, _)| self.better.is_some_and(|best| is_same(best, rival.0.plan));
        let (better, fault) = self.rivals.iter().find(is_best).unwrap_or(&self.rivals[0]);
        let (grade, weight) = match fault {
            Fault::TopsOut => (Grade::Blunder, 100),
            Fault::PilesOnHole | Fault::Jagged => (Grade::Mistake, SCALE.weight(self.loss)),
            _ => (SCALE.grade(self.loss, self.played.covered.len()), SCALE.weight(self.loss)),
        };
        let advice = merit::advice(better, &self.played, *fault, &self.before);
        Judgement {
            harm: spots(fault.harm(&self.played)),
            better: Some(better.line(advice, &self.choice.well)),
            ..self.judgement(grade, weight, fault.why(&self.played))
        }
    }

    fn judgement(&self, grade: Grade, weight: u8, why: Why) -> Judgement {
        let Choice { began: tick, shown, ref well, .. } = self.choice;
        let played = self.played.line(why, well);
        Judgement { tick, shown, grade, weight, played, harm: Vec::new(), better: None }
    }
}

fn plans(rivals: &[(Outcome, Fault)]) -> Vec<Plan> {
    rivals.iter().map(|rival| rival.0.plan).collect()
}

fn is_same(one: Plan, other: Plan) -> bool {
    one.pose.footprint() == other.pose.footprint()
}
