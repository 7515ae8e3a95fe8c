//! Steering, stepping, and the ends and starts of rounds.

use pentacade_core::{Control, Input, Status};

use crate::field::Field;
use crate::scene::Scene;
use crate::twists::{History, rush};
use crate::{Direction, Event, Phase, Serpent, Snake};

impl Snake {
    fn set_pace(&mut self) {
        let step_ms = rush::step_ms(&self.field, self.rules.step_ms_at(self.speed()));
        let people = self.rules.people.unwrap_or(u32::MAX) as usize;
        // Nobody wants to wait long for bots to finish a round.
        let are_only_bots_left = self.serpents().len() > people
            && self.field.living().all(|(player, _)| player.index() >= people);
        self.step_ms = if are_only_bots_left { step_ms / 2 } else { step_ms };
    }

    pub(super) fn steer(&mut self, input: Input<Direction>, events: &mut Vec<Event>) {
        let Input { player, control } = input;
        if let Control::Press(direction) | Control::Held { action: direction, .. } = control
            && !matches!(self.phase(), Phase::RoundOver { .. })
            && self.serpents()[player.index()].crash.is_none()
            && self.field.serpents[player.index()].queue_turn(direction)
        {
            events.push(Event::TurnQueued { player, direction });
        }
    }

    pub(super) fn play(&mut self, events: &mut Vec<Event>) {
        if self.step_timer.tick(self.step_ms) {
            self.steps += 1;
            let eaten = self.step(events);
            self.eaten_this_round += eaten;
            if eaten > 0 || !self.is_plain {
                self.set_pace();
            }
            if self.is_decided() {
                return self.end_round(events);
            }
            self.scene(events).top_up();
        }
        if self.rules.food_ms > 0 && self.food_timer.tick(self.rules.food_ms) {
            self.scene(events).serve();
        }
        if self.is_timed() && self.is_time_up() {
            self.end_round(events);
        }
    }

    /// Takes one step, and returns how many foods were eaten.
    fn step(&mut self, events: &mut Vec<Event>) -> u32 {
        let first_event = events.len();
        self.history.remember(&self.field);
        let eaters = self.scene(events).step();
        if self.history.save_from_crash(&mut self.field) {
            events.truncate(first_event);
            events.push(Event::Stepped);
            return 0;
        }
        if !self.is_plain {
            self.scene(events).follow_up(&eaters);
        }
        eaters.len() as u32
    }

    fn scene<'a>(&'a mut self, events: &'a mut Vec<Event>) -> Scene<'a> {
        let Self { rules, is_plain, field, food_rng: rng, searches, .. } = self;
        Scene { rules, is_plain: *is_plain, field, rng, events, searches }
    }

    fn is_decided(&self) -> bool {
        let goal = self.goal().map_or(usize::MAX, |goal| goal as usize);
        if self.is_party() {
            let mut lengths = self.field.living().map(|(_, serpent)| serpent.length());
            return lengths.clone().count() <= 1 || lengths.any(|length| length >= goal);
        }
        let is_done = |serpent: &Serpent| serpent.crash.is_some() || serpent.length() >= goal;
        self.field.is_full() || self.serpents().iter().any(is_done)
    }

    pub(super) fn is_time_up(&self) -> bool {
        self.ticks_in_phase() >= self.phase_ticks()
    }

    /// Puts out a round's first food, unannounced, and sets its pace.
    pub(super) fn lay_the_table(&mut self) {
        self.scene(&mut Vec::new()).open();
        self.field.happenings.clear();
        self.set_pace();
    }

    fn end_round(&mut self, events: &mut Vec<Event>) {
        self.status = if self.rules.has_rivals() {
            events.push(Event::RoundOver { winner: self.tally.end_round(&self.field.serpents) });
            let seats = self.serpents().len() as u32;
            let rounds = self.rules.first_to.map_or(self.rules.rounds, |wins| wins * seats);
            self.tally.status(self.wins_needed(), 2 * rounds)
        } else if self.serpents()[0].crash.is_some() {
            Status::Lost
        } else {
            Status::Won
        };
    }

    pub(super) fn start_round(&mut self, events: &mut Vec<Event>) {
        let ended = std::mem::replace(&mut self.field, Field::clone(&self.opening));
        if self.rules.has_dealt_places() {
            self.field.rotate_places(self.round() as usize);
        }
        for (serpent, ended) in self.field.serpents.iter_mut().zip(ended.serpents) {
            serpent.score = ended.score;
        }
        self.history = History::default();
        (self.step_timer, self.food_timer, self.eaten_this_round) = Default::default();
        self.lay_the_table();
        self.tally.round += 1;
        self.tally.enter(Phase::Ready);
        events.push(Event::RoundStarted { round: self.round() });
    }
}
