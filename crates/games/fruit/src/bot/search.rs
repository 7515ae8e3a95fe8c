//! Tries the held fruit across the jar, then the next fruit on the best few outcomes.

use pentacade_core::{Aim, Rng};

use super::MAX_SEARCHED_FRUIT;
use super::effort::{Effort, Places};
use super::finalists::{Finalist, Finalists};
use super::forecast::Forecaster;
use super::shortlist::Shortlist;
use super::trial::{Moment, Trial};
use crate::pile::Pile;
use crate::{Body, Rules, Tier};

/// The work done in a tick, counted in fruit moved by one simulated tick.
const WORK_A_TICK: usize = 1700;
/// Rolling a fruit down the pile from every place is as much work as this many simulated ticks.
const GUESSING_WORK: usize = 8;
/// Places are tried this far apart, so that a search cut short has still covered the jar. No count of
/// places is a multiple of it.
const STRIDE: usize = 11;

/// Which fruit is being tried.
#[derive(Clone, Copy)]
enum Ply {
    Held,
    Next { finalist: usize },
}

/// What the trial is showing.
#[derive(Clone, Copy)]
enum Stage {
    /// The time before the drop, the guesses and the fall, which are the same for every place.
    Waiting {
        ticks: u32,
    },
    Guessing,
    Falling,
    Landing {
        place: usize,
    },
    Done,
}

#[derive(Clone)]
pub(super) struct Search {
    rules: Rules,
    /// The held fruit and the next.
    tiers: [Tier; 2],
    effort: Effort,
    /// From the held fruit's drop to the next one's.
    ticks_between: u32,
    /// Shifts the places tried, from 0 to 1, so that no gap is missed every time.
    shift: f32,
    /// The place that the last search found for the fruit that is now held.
    planned: Option<f32>,
    /// The fruit being tried, just above the pile.
    fall: Moment,
    shortlist: Shortlist,
    /// Where it is to be tried.
    places: Vec<f32>,
    forecaster: Forecaster,
    finalists: Finalists,
    trial: Trial,
    ply: Ply,
    stage: Stage,
    /// Done so far in this tick.
    work: usize,
}

impl Search {
    pub(super) fn new(rules: &Rules) -> Self {
        Self {
            rules: rules.without_secrets(),
            tiers: [Tier::from_index(0); 2],
            effort: Effort::on(&[], rules),
            ticks_between: 0,
            shift: 0.0,
            planned: None,
            fall: Moment::default(),
            shortlist: Shortlist::default(),
            places: Vec::new(),
            forecaster: Forecaster::new(rules),
            finalists: Finalists::default(),
            trial: Trial::with_capacity(MAX_SEARCHED_FRUIT + 2),
            ply: Ply::Held,
            stage: Stage::Done,
            work: 0,
        }
    }

    /// Starts on a drop that will be made after `ticks` more of `pile`.
    pub(super) fn begin(&mut self, pile: &Pile, tiers: [Tier; 2], ticks: u32, rng: &mut Rng) {
        self.trial.now.pile.copy_from(pile);
        self.planned = self.finalists.best().and_then(|best| best.next_x);
        (self.tiers, self.shift) = (tiers, rng.unit());
        self.effort = Effort::on(&pile.bodies, &self.rules);
        self.finalists.clear(self.effort.finalists);
        (self.ply, self.stage) = (Ply::Held, Stage::Waiting { ticks });
    }

    /// Does a tick's work, if there is any left.
    pub(super) fn work(&mut self) {
        self.work = 0;
        while self.work < WORK_A_TICK && !self.is_done() {
            self.work += self.trial.step_work();
            self.stage = self.advance();
        }
    }

    pub(super) fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }

    /// The best place so far.
    pub(super) fn best_x(&self) -> Option<f32> {
        self.finalists.best().map(|best| best.x)
    }

    fn advance(&mut self) -> Stage {
        match self.stage {
            Stage::Waiting { ticks: 0 } => self.begin_guessing(),
            Stage::Waiting { ticks } => self.step(Stage::Waiting { ticks: ticks - 1 }),
            Stage::Guessing if self.shortlist.guesses().is_none() => self.guess(),
            Stage::Guessing => self.release(),
            Stage::Falling if self.trial.is_near_pile() => {
                self.fall.copy_from(&self.trial.now);
                self.try_place(0)
            }
            Stage::Landing { place } if self.trial.has_played_out() => self.judge(place),
            Stage::Falling | Stage::Landing { .. } => self.step(self.stage),
            Stage::Done => Stage::Done,
        }
    }

    fn step(&mut self, then: Stage) -> Stage {
        self.trial.step(&self.rules);
        then
    }

    fn begin_guessing(&mut self) -> Stage {
        if let Ply::Next { finalist } = self.ply {
            // Its own trial may have ended with fruit still rolling.
            self.finalists.ranked()[finalist].trouble = self.trouble();
        }
        self.work += GUESSING_WORK * self.trial.step_work();
        self.shortlist.begin(&self.trial.now.pile, self.tier(), &self.rules);
        Stage::Guessing
    }

    fn guess(&mut self) -> Stage {
        self.work += self.forecaster.work(&self.trial.now.pile.bodies);
        let judge = |bodies: &[Body]| self.forecaster.trouble(bodies, &self.rules);
        self.shortlist.weigh_next_by(&self.rules, judge);
        Stage::Guessing
    }

    fn release(&mut self) -> Stage {
        self.choose_places();
        self.trial.release(self.tier(), &self.rules);
        if let Ply::Held = self.ply {
            self.ticks_between = Effort::on(&self.trial.now.pile.bodies, &self.rules).ticks;
        }
        Stage::Falling
    }

    fn try_place(&mut self, place: usize) -> Stage {
        self.trial.aim(&self.fall, self.places[place]);
        Stage::Landing { place }
    }

    fn judge(&mut self, place: usize) -> Stage {
        let (x, trouble) = (self.places[place], self.trouble());
        let following = match self.ply {
            Ply::Held => {
                self.finalists.offer(x, trouble, &self.trial.now);
                0
            }
            Ply::Next { finalist } => {
                self.finalists.ranked()[finalist].follow_with(x, trouble);
                finalist + 1
            }
        };
        if place + 1 < self.places.len() {
            self.try_place(place + 1)
        } else if let Some(Finalist { outcome, .. }) = self.finalists.ranked().get(following) {
            self.trial.now.copy_from(outcome);
            self.ply = Ply::Next { finalist: following };
            Stage::Waiting { ticks: self.ticks_between.saturating_sub(outcome.ticks_since_drop) }
        } else {
            Stage::Done
        }
    }

    /// Judges the trial's pile.
    fn trouble(&mut self) -> f32 {
        let bodies = &self.trial.now.pile.bodies;
        self.work += self.forecaster.work(bodies);
        self.forecaster.trouble(bodies, &self.rules)
    }

    fn tier(&self) -> Tier {
        self.tiers[usize::from(matches!(self.ply, Ply::Next { .. }))]
    }

    /// The planned place comes first, then the best guesses. The rest are evenly spaced, with one
    /// against each wall.
    fn choose_places(&mut self) {
        let (planned, Places { guesses, across }) = match self.ply {
            Ply::Held => (self.planned, self.effort.held),
            Ply::Next { .. } => (None, self.effort.next),
        };
        let radius = self.rules.radius(self.tier());
        let guesses = self.shortlist.guesses().into_iter().flatten().take(guesses);
        let spaced = (0..across).map(|place| {
            let share = ((place * STRIDE % across) as f32 - self.shift) / (across - 2) as f32;
            let x = radius + share * (self.rules.width - 2.0 * radius);
            self.rules.between_walls(Aim::from_units(x).units(), radius)
        });
        self.places.clear();
        self.places.extend(planned.into_iter().chain(guesses.map(|guess| guess.x)).chain(spaced));
    }
}
