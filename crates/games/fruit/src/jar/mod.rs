//! One player's jar, and the order of its tick.

mod view;

use std::sync::Arc;

use pentacade_core::{Hasher, Input, Player, Seed, Status};

use crate::body::Stage;
use crate::danger::Danger;
use crate::dropper::Dropper;
use crate::physics::Physics;
use crate::pile::Pile;
use crate::puzzles::{Puzzle, Tracker};
use crate::rules::{self, MAX_FRUIT, Model};
use crate::siege::Siege;
use crate::supply::Supply;
use crate::tally::Tally;
use crate::vec2::Vec2;
use crate::{Body, FruitAction, FruitEvent, Rules};

/// The least speed of a knock that is worth a sound. Springs tremble, so theirs is higher.
const SOLID_BUMP: f32 = 2.0;
const SPRINGS_BUMP: f32 = 8.0;

/// The work of finding one fruit's neighbours, and of solving its contacts for one substep.
const FRUIT_WORK: u64 = 20;
const SUBSTEP_WORK: u64 = 5;

/// One player's jar, with its pile, its dropper and its score.
#[derive(Clone, Debug)]
pub struct Jar {
    pub(crate) rules: Arc<Rules>,
    player: Player,
    pub(crate) pile: Pile,
    pub(crate) progress: Progress,
}

/// All of a jar's state but the pile.
#[derive(Clone, Debug)]
pub(crate) struct Progress {
    pub(crate) dropper: Dropper,
    pub(crate) supply: Supply,
    pub(crate) tally: Tally,
    pub(crate) danger: Danger,
    pub(crate) siege: Option<Siege>,
    pub(crate) puzzle: Option<Tracker>,
    ticks_left: Option<u32>,
    has_overflowed: bool,
}

impl Jar {
    pub(crate) fn new(
        rules: &Arc<Rules>,
        puzzle: Option<Arc<Puzzle>>,
        seed: Seed,
        player: Player,
    ) -> Self {
        let mut pile = Pile::new(rules, player);
        puzzle.iter().for_each(|puzzle| puzzle.lay_out(&mut pile, rules));
        let biggest = pile.fruit().iter().map(Body::tier).max();
        let progress = Progress {
            dropper: Dropper::new(rules),
            supply: Supply::new(rules, seed, 0),
            tally: Tally { biggest, ..Tally::default() },
            danger: Danger::default(),
            siege: (!rules.rival.is_none()).then(|| Siege::new(seed, player)),
            puzzle: puzzle.map(Tracker::new),
            ticks_left: (rules.minutes > 0).then(|| rules::ticks(rules.minutes * 60_000)),
            has_overflowed: false,
        };
        Self { rules: rules.clone(), player, pile, progress }
    }

    /// Plays a tick with its own player's `inputs`, and returns the stones that it sends.
    pub(crate) fn tick(
        &mut self,
        inputs: &[Input<FruitAction>],
        physics: &mut Physics,
        events: &mut Vec<FruitEvent>,
    ) -> u32 {
        self.progress.dropper.previous_x = self.dropper_x();
        // Springs lose as a tick begins, and a solid pile as one ends.
        if self.rules.model == Model::Springs {
            self.watch_line(events);
            if self.has_overflowed() {
                return 0;
            }
        }
        self.work_dropper(inputs, events);
        let (dropper, held) = (self.dropper_x(), self.rules.radius(self.held()));
        if let Some(siege) = &mut self.progress.siege {
            siege.tick(&mut self.pile, dropper - held..dropper + held, &self.rules);
        }
        let sent = self.move_pile(physics, events);
        if self.rules.model == Model::Solid {
            self.watch_line(events);
        }
        let Progress { puzzle, tally, dropper, ticks_left, .. } = &mut self.progress;
        puzzle.iter_mut().for_each(|puzzle| puzzle.watch(&mut self.pile, tally, dropper));
        *ticks_left = ticks_left.map(|ticks| ticks.saturating_sub(1));
        sent
    }

    /// A tick between two rounds, in which only the dropper moves.
    pub(crate) fn rest(&mut self, inputs: &[Input<FruitAction>]) {
        self.progress.dropper.previous_x = self.dropper_x();
        let (dropper, rules) = (&mut self.progress.dropper, &self.rules);
        let radius = rules.radius(self.progress.supply.held);
        for input in inputs.iter().filter(|input| input.player == self.player) {
            dropper.control(input.control, rules, radius);
        }
        dropper.finish_tick(rules, radius);
        dropper.forget_press();
        self.pile.bodies.iter_mut().for_each(|body| body.previous = body.pose());
    }

    /// Starts the round of this `number`. The score and the other counts go on.
    pub(crate) fn refill(&mut self, seed: Seed, number: u32) {
        let (seed, progress) = (Seed(seed.0 ^ u64::from(number) << 40), &mut self.progress);
        self.pile.refill(&self.rules);
        progress.supply = Supply::new(&self.rules, seed, progress.supply.drops);
        progress.siege.iter_mut().for_each(Siege::lift);
        progress.tally.end_chain();
        (progress.danger, progress.has_overflowed) = (Danger::default(), false);
    }

    pub(crate) fn receive(&mut self, stones: u32) {
        self.progress.siege.iter_mut().for_each(|siege| siege.receive(stones, &self.rules));
    }

    /// How it stands, with no thought of a rival.
    pub(crate) fn status(&self) -> Status {
        match &self.progress.puzzle {
            _ if self.has_overflowed() => Status::Lost,
            Some(puzzle) if puzzle.status != Status::Playing => puzzle.status,
            Some(_) if self.ticks_left() == Some(0) => Status::Lost,
            _ if self.ticks_left() == Some(0) => Status::Won,
            _ => Status::Playing,
        }
    }

    /// The work of the tick just played.
    pub(crate) fn work(&self) -> u64 {
        let each = match self.rules.model {
            Model::Solid if self.pile.rest.is_asleep() => 1,
            Model::Solid => FRUIT_WORK + SUBSTEP_WORK * u64::from(self.rules.substeps),
            Model::Springs => 2 * FRUIT_WORK,
        };
        self.pile.bodies.len() as u64 * each
    }

    /// Becomes a copy of `other` in the memory that it already has.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.pile.copy_from(&other.pile);
        self.progress = other.progress.clone();
    }

    pub(crate) fn hash(&self, hasher: &mut Hasher) {
        self.pile.hash(hasher);
        self.progress.dropper.hash(hasher);
        self.progress.supply.hash(hasher);
        self.progress.tally.hash(hasher);
        hasher.u32(self.progress.ticks_left.unwrap_or(0)).bool(self.has_overflowed());
        self.progress.siege.iter().for_each(|siege| siege.hash(hasher));
        self.progress.puzzle.iter().for_each(|puzzle| puzzle.hash(hasher));
    }

    fn work_dropper(&mut self, inputs: &[Input<FruitAction>], events: &mut Vec<FruitEvent>) {
        // A drop falls from where the dropper is at its place among the inputs.
        self.drop_if_due(events);
        let player = self.player;
        for input in inputs.iter().filter(|input| input.player == player) {
            let radius = self.rules.radius(self.held());
            self.progress.dropper.control(input.control, &self.rules, radius);
            self.drop_if_due(events);
        }
        let radius = self.rules.radius(self.held());
        self.progress.dropper.finish_tick(&self.rules, radius);
    }

    fn drop_if_due(&mut self, events: &mut Vec<FruitEvent>) {
        let is_due = !self.is_waiting() && self.progress.dropper.take_drop(&self.rules);
        if is_due && self.pile.bodies.len() < MAX_FRUIT {
            let position = Vec2::new(self.dropper_x(), self.rules.hold_height());
            let tier = self.progress.supply.take(&self.rules);
            self.progress.tally.reach(tier);
            self.progress.siege.iter_mut().for_each(Siege::count_drop);
            self.progress.puzzle.iter_mut().for_each(|puzzle| puzzle.count_drop(position.x));
            let id = self.pile.add(&self.rules, tier, position).id;
            events.push(FruitEvent::Dropped { id, tier });
        }
    }

    fn move_pile(&mut self, physics: &mut Physics, events: &mut Vec<FruitEvent>) -> u32 {
        let (rules, progress, mut sent) = (&self.rules, &mut self.progress, 0);
        progress.tally.begin_tick();
        for &merge in physics.step(&mut self.pile, rules) {
            let mut merge = progress.tally.score(merge, rules);
            progress.siege.iter_mut().for_each(|siege| siege.attack_with(&mut merge, rules));
            progress.puzzle.iter_mut().for_each(|puzzle| puzzle.count_merge(&merge));
            sent += u32::from(merge.sent);
            events.push(FruitEvent::Merged(merge));
        }

        let longest_fall = (2.0 * rules.gravity * rules.hold_height()).sqrt();
        let bump = if rules.model == Model::Solid { SOLID_BUMP } else { SPRINGS_BUMP };
        for body in &self.pile.bodies {
            let (id, strength) = (body.id, (body.impact / longest_fall).min(1.0));
            if body.stage == Stage::Landing {
                events.push(FruitEvent::Landed { id, strength });
            } else if body.impact > bump {
                events.push(FruitEvent::Bumped { id, strength });
            }
        }
        sent
    }

    fn watch_line(&mut self, events: &mut Vec<FruitEvent>) {
        let was_in_danger = self.danger() > 0.0;
        self.progress.danger = Danger::count(&mut self.pile.bodies, &self.rules);
        match (self.player, was_in_danger, self.danger() > 0.0) {
            (Player::ONE, false, true) => events.push(FruitEvent::DangerBegan),
            (Player::ONE, true, false) => events.push(FruitEvent::DangerEnded),
            _ => {}
        }
        self.progress.has_overflowed |= self.progress.danger.is_fatal(&self.rules);
    }
}
