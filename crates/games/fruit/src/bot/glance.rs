//! How the bot thinks at a person's pace: a few trials, as a review plays many escapes and
//! a room holds many bots.

use pentacade_core::{Aim, Rng};

use super::MAX_SEARCHED_FRUIT;
use super::judge::{trouble, trouble_work};
use super::shortlist::{Guess, Shortlist};
use super::skill::Skill;
use super::trial::{Moment, Trial};
use crate::pile::Pile;
use crate::{Rules, Tier};

/// It looks at the pile this long before a drop. Any sooner, and it would play the wait twice.
pub(super) const LOOK_TICKS: u32 = 40;
/// The work done in a tick, counted in fruit moved by one simulated tick.
const WORK_A_TICK: usize = 500;
/// Places that are not guesses go round the jar by this share of its width, which spreads any number of them evenly.
const STRIDE: f32 = 0.618;

#[derive(Clone, Copy)]
enum Stage {
    Waiting { ticks: u32 },
    Guessing,
    Falling,
    Landing { place: usize },
    LookingAhead { place: usize },
    Done,
}

#[derive(Clone)]
pub(super) struct Glance {
    rules: Rules,
    pub(super) skill: Skill,
    /// The held fruit and the next.
    tiers: [Tier; 2],
    /// Shifts the places tried, from 0 to 1, so that one escape does not repeat the last.
    shift: f32,
    shortlist: Shortlist,
    /// For the next fruit, on the outcome of a trial.
    sequel: Shortlist,
    /// The held fruit, just above the pile.
    fall: Moment,
    trial: Trial,
    stage: Stage,
    best: Option<Guess>,
}

impl Glance {
    pub(super) fn new(rules: &Rules, skill: Skill) -> Self {
        Self {
            rules: rules.without_secrets(),
            skill,
            tiers: [Tier::from_index(0); 2],
            shift: 0.0,
            sequel: Shortlist::default(),
            shortlist: Shortlist::default(),
            fall: Moment::default(),
            trial: Trial::with_capacity(MAX_SEARCHED_FRUIT + 2),
            stage: Stage::Done,
            best: None,
        }
    }

    /// Starts on a drop that will be made after `ticks` more of `pile`.
    pub(super) fn begin(&mut self, pile: &Pile, tiers: [Tier; 2], ticks: u32, rng: &mut Rng) {
        self.trial.now.pile.copy_from(pile);
        (self.tiers, self.shift) = (tiers, rng.unit());
        // A guess is too rough to gain from playing the wait.
        let ticks = if self.skill.trials > 0 { ticks } else { 0 };
        (self.best, self.stage) = (None, Stage::Waiting { ticks });
    }

    /// Does a tick's work, if there is any left.
    pub(super) fn work(&mut self) {
        let mut work = 0;
        while work < WORK_A_TICK && !self.is_done() {
            work += match self.stage {
                Stage::Guessing | Stage::LookingAhead { .. } => {
                    trouble_work(&self.trial.now.pile.bodies)
                }
                _ => self.trial.step_work(),
            };
            self.stage = self.advance();
        }
    }

    pub(super) fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }

    /// The best place so far.
    pub(super) fn best_x(&self) -> Option<f32> {
        self.best.map(|best| best.x)
    }

    fn advance(&mut self) -> Stage {
        match self.stage {
            Stage::Waiting { ticks: 0 } => {
                self.shortlist.begin(&self.trial.now.pile, self.tiers[0], &self.rules);
                Stage::Guessing
            }
            Stage::Waiting { ticks } => self.step(Stage::Waiting { ticks: ticks - 1 }),
            Stage::Guessing if self.shortlist.guesses().is_none() => {
                self.shortlist.weigh_next(&self.rules);
                Stage::Guessing
            }
            Stage::Guessing if self.skill.trials == 0 => {
                let guesses = self.shortlist.guesses().unwrap_or_default();
                let rank = self.shift * guesses.len().min(self.skill.guesses) as f32;
                self.best = guesses.get(rank as usize).copied();
                Stage::Done
            }
            Stage::Guessing => {
                self.best = self.x_of(0).map(|x| Guess { x, trouble: f32::MAX });
                self.trial.release(self.tiers[0], &self.rules);
                Stage::Falling
            }
            Stage::Falling if self.trial.is_near_pile() => {
                self.fall.copy_from(&self.trial.now);
                self.try_place(0)
            }
            Stage::Landing { place } if self.trial.has_played_out() => {
                self.sequel.begin(&self.trial.now.pile, self.tiers[1], &self.rules);
                Stage::LookingAhead { place }
            }
            Stage::LookingAhead { place } => self.look_ahead(place),
            Stage::Falling | Stage::Landing { .. } => self.step(self.stage),
            Stage::Done => Stage::Done,
        }
    }

    fn look_ahead(&mut self, place: usize) -> Stage {
        let Some(&[next, ..]) = self.sequel.guesses() else {
            self.sequel.weigh_next(&self.rules);
            return Stage::LookingAhead { place };
        };
        let trouble = trouble(&self.trial.now.pile.bodies, &self.rules).midpoint(next.trouble);
        if self.best.is_some_and(|best| trouble < best.trouble) {
            self.best = self.x_of(place).map(|x| Guess { x, trouble });
        }
        self.try_place(place + 1)
    }

    fn step(&mut self, then: Stage) -> Stage {
        self.trial.step(&self.rules);
        then
    }

    fn try_place(&mut self, place: usize) -> Stage {
        let Some(x) = self.x_of(place).filter(|_| place < self.skill.trials) else {
            return Stage::Done;
        };
        self.trial.aim(&self.fall, x);
        Stage::Landing { place }
    }

    fn x_of(&self, place: usize) -> Option<f32> {
        let radius = self.rules.radius(self.tiers[0]);
        let guess = self.shortlist.guesses()?.get(place).filter(|_| place < self.skill.guesses);
        let spread = (self.shift + place as f32 * STRIDE).fract() * self.rules.width;
        let x = guess.map_or(Aim::from_units(spread).units(), |guess| guess.x);
        Some(self.rules.between_walls(x, radius))
    }
}
