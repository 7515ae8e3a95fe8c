//! Finds a better drop than the one played: trials at the likeliest places, then a close look at the best.

use super::Move;
use super::lab::Lab;
use super::outcome::{Attempt, Need, Outcome};
use crate::Rules;
use crate::bot::forecast;
use crate::rules::Model;

/// How many of the likeliest places are tried for the held fruit, and for the next.
const HELD_PLACES: usize = 7;
const NEXT_PLACES: usize = 2;
/// How many evenly spaced places the next fruit is also tried at, before a drop is called a blunder.
const MENDING_PLACES: usize = 32;
/// How far a hand may miss. Advice must hold when it does.
const WOBBLE: f32 = 4.0;
/// How many of the best places are tried with a wobble.
const FINALISTS: usize = 3;

pub(super) struct Study<'a> {
    pub(super) made: &'a Move,
    pub(super) lab: &'a Lab,
    pub(super) rules: &'a Rules,
    /// A difference in trouble too small to be called luck.
    pub(super) trifle: f32,
}

impl<'a> Study<'a> {
    pub(super) fn played(&self) -> Result<&'a Outcome, Need> {
        self.held_at(self.made.x)
    }

    /// The held fruit at the likeliest places that may leave less trouble than `limit`, the best first.
    pub(super) fn survey(&self, limit: f32) -> Result<Vec<&'a Outcome>, Need> {
        let (count, limit) = match self.rules.model {
            Model::Solid => (HELD_PLACES, limit),
            // Springs bounce too much for a guess to be trusted, and their trials are cheap.
            Model::Springs => (usize::MAX, f32::MAX),
        };
        let hopeful = self.lab.guesses(None)?.iter().take(count).filter(|it| it.trouble < limit);
        let mut outcomes = hopeful.map(|it| self.held_at(it.x)).collect::<Result<Vec<_>, _>>()?;
        outcomes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        Ok(outcomes)
    }

    /// The best of a `survey` that costs less than `limit`, and not by a lucky bounce.
    pub(super) fn best_under(
        &self,
        mut limit: f32,
        survey: &[&'a Outcome],
    ) -> Result<Option<&'a Outcome>, Need> {
        let mut best = None;
        for finalist in survey.iter().take(FINALISTS) {
            if finalist.cost < limit {
                let promised = self.at_worst(finalist)?;
                if promised.cost < limit {
                    (best, limit) = (Some(promised), promised.cost);
                }
            }
        }
        Ok(best)
    }

    /// `outcome`, unless a wobble to either side does worse. Then it is the better of those two.
    fn at_worst(&self, outcome: &'a Outcome) -> Result<&'a Outcome, Need> {
        self.steadied(outcome, |cost| cost - outcome.cost)
    }

    /// `outcome`, unless a wobble to either side does better. Then it is the worse of those two.
    pub(super) fn at_best(&self, outcome: &'a Outcome) -> Result<&'a Outcome, Need> {
        self.steadied(outcome, |cost| outcome.cost - cost)
    }

    /// Takes the `luck` out of `outcome`, which is given the cost of a drop beside it.
    fn steadied(
        &self,
        outcome: &'a Outcome,
        luck: impl Fn(f32) -> f32,
    ) -> Result<&'a Outcome, Need> {
        let left = self.held_at(outcome.attempt.x - WOBBLE)?;
        if luck(left.cost) <= self.trifle {
            return Ok(outcome);
        }
        let right = self.held_at(outcome.attempt.x + WOBBLE)?;
        Ok(match luck(right.cost) {
            luck if luck <= self.trifle => outcome,
            less if less < luck(left.cost) => right,
            _ => left,
        })
    }

    /// The trouble that a middling place is likely to leave.
    pub(super) fn middling(&self) -> Result<f32, Need> {
        self.lab.guesses(None).map(|guesses| guesses[guesses.len() / 2].trouble)
    }

    /// The best drop of the next fruit that is found after `first`.
    pub(super) fn after_next(&self, first: &Outcome) -> Result<&'a Outcome, Need> {
        let after = Some(first.attempt.x);
        let likeliest = self.lab.guesses(after)?.iter().take(NEXT_PLACES);
        let outcomes = likeliest.map(|guess| self.lab.outcome(Attempt { after, x: guess.x }));
        let outcomes = outcomes.collect::<Result<Vec<_>, _>>()?.into_iter();
        Ok(outcomes.min_by(|a, b| a.trouble.total_cmp(&b.trouble)).expect("there is a guess"))
    }

    /// Whether a wider look finds a drop of the next fruit that comes within `margin` of `par`,
    /// or that the bot's forecast prefers: the judge cannot see what a pile is building up to.
    pub(super) fn can_mend(
        &self,
        first: &Outcome,
        par: &Outcome,
        margin: f32,
    ) -> Result<bool, Need> {
        let (after, radius) = (Some(first.attempt.x), self.rules.radius(self.made.next));
        let step = (self.rules.width - 2.0 * radius) / (MENDING_PLACES - 1) as f32;
        let mut piles = vec![self.after_next(first)?.pile.bodies.as_slice()];
        for place in 0..MENDING_PLACES {
            let outcome = self.lab.outcome(Attempt { after, x: radius + place as f32 * step })?;
            if outcome.trouble < par.trouble + margin {
                return Ok(true);
            }
            piles.push(&outcome.pile.bodies);
        }
        Ok(forecast::prefers_any(&piles, &par.pile.bodies, self.rules))
    }

    fn held_at(&self, x: f32) -> Result<&'a Outcome, Need> {
        let x = self.rules.between_walls(x, self.rules.radius(self.made.held));
        self.lab.outcome(Attempt { after: None, x })
    }
}
