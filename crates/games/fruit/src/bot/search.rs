//! Tries the held fruit across the jar, then the next fruit on ever fewer of the best outcomes.

use pentacade_core::{Aim, Rng};

use super::MAX_SEARCHED_FRUIT;
use super::effort::{Effort, Places};
use super::finalists::Finalists;
use super::forecast::Forecaster;
use super::peril::Peril;
use super::shortlist::Shortlist;
use super::trial::{Moment, Trial};
use crate::pile::Pile;
use crate::{Body, Rules, Tier};

/// Rolling a fruit down the pile from every place is as much work as this many simulated ticks.
const GUESSING_WORK: usize = 8;
/// Places are tried this far apart, so that a search cut short has still covered the jar. No count of
/// places is a multiple of it.
const STRIDE: usize = 11;

/// Which fruit is being tried.
#[derive(Clone, Copy)]
enum Ply {
    Held,
    Next { heat: usize, finalist: usize },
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
            effort: Effort::AT_ONCE,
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

    /// What the drop after the last one searched should be given.
    pub(super) fn effort_on(&self, bodies: &[Body]) -> Effort {
        match self.finalists.best().map(|best| best.outcome.peril) {
            Some(Peril::Pressing) => Effort::hurried(&self.rules),
            _ => Effort::on(bodies, &self.rules),
        }
    }

    /// Starts on a drop that will be made after `ticks` more of `pile`.
    pub(super) fn begin(
        &mut self,
        pile: &Pile,
        tiers: [Tier; 2],
        (effort, ticks): (Effort, u32),
        rng: &mut Rng,
    ) {
        self.trial.now.pile.copy_from(pile);
        self.planned = self.finalists.best().and_then(|best| best.next_x);
        (self.tiers, self.shift) = (tiers, rng.unit());
        (self.effort, self.trial.now.peril) = (effort, Peril::None);
        self.finalists.clear(self.effort.heats[0].finalists);
        (self.ply, self.stage) = (Ply::Held, Stage::Waiting { ticks });
    }

    /// Does a tick's work, if there is any left.
    pub(super) fn work(&mut self) {
        self.work = 0;
        while self.work < self.effort.work && !self.is_done() {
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
            Stage::Falling => self.step(self.stage),
            Stage::Landing { place } => self.land(place),
            Stage::Done => Stage::Done,
        }
    }

    fn step(&mut self, then: Stage) -> Stage {
        self.trial.step(&self.rules);
        self.trial.now.watch_line(&self.rules);
        then
    }

    fn land(&mut self, place: usize) -> Stage {
        let hurried = Effort::hurried(&self.rules).ticks;
        let awaits_rescue = matches!(self.ply, Ply::Held) && self.trial.now.awaits_rescue(hurried);
        if self.trial.now.peril != Peril::None || (self.trial.has_played_out() && !awaits_rescue) {
            self.judge(place)
        } else {
            self.step(self.stage)
        }
    }

    fn begin_guessing(&mut self) -> Stage {
        match self.ply {
            Ply::Held => {}
            Ply::Next { heat: 0, finalist } => {
                // Its own trial may have ended with fruit still rolling.
                let trouble = self.trouble();
                let finalist = &mut self.finalists.ranked()[finalist];
                finalist.trouble = trouble;
                finalist.outcome.copy_from(&self.trial.now);
            }
            Ply::Next { .. } => return self.release(),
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
        if self.trial.now.peril == Peril::Pressing {
            self.trial.now.peril = Peril::None;
        }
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
        let (x, trouble) = (self.places[place], self.trouble() + self.trial.now.line_trouble());
        match self.ply {
            Ply::Held => self.finalists.offer(x, trouble, &self.trial.now),
            Ply::Next { finalist, .. } => self.finalists.ranked()[finalist].follow_with(x, trouble),
        }
        if place + 1 < self.places.len() { self.try_place(place + 1) } else { self.next_finalist() }
    }

    fn next_finalist(&mut self) -> Stage {
        let (heat, finalist) = match self.ply {
            Ply::Held => (0, 0),
            Ply::Next { heat, finalist } if finalist + 1 < self.finalists.ranked().len() => {
                (heat, finalist + 1)
            }
            Ply::Next { heat, .. } => {
                let Some(next) = self.effort.heats.get(heat + 1) else { return Stage::Done };
                self.finalists.narrow(next.finalists);
                (heat + 1, 0)
            }
        };
        let outcome = &self.finalists.ranked()[finalist].outcome;
        self.trial.now.copy_from(outcome);
        self.ply = Ply::Next { heat, finalist };
        let between = if outcome.peril == Peril::Pressing { 0 } else { self.ticks_between };
        Stage::Waiting { ticks: between.saturating_sub(outcome.ticks_since_drop) }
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
            Ply::Next { heat, .. } => (None, self.effort.heats[heat].places),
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
