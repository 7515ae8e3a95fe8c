//! A copy of a run that goes forwards and backwards, and that may be changed. It has no file.

use std::collections::{BTreeSet, VecDeque};

use super::{Change, Probe};
use crate::queue::InputQueue;
use crate::{
    Bot, Game, Input, InputError, Outcome, Playback, Player, Recording, Seat, Status, Tick,
    WorkBudget,
};

/// The ticks that are kept as snapshots. Earlier ones are played again from the start, which gives
/// the same state only if nothing had been changed by then.
const DEPTH: usize = 600;

/// What can be asked of a [`Sandbox`] without knowing its game.
pub trait AnySandbox {
    /// Goes back to before the latest tick, if it can. Changes made since are undone.
    fn step_back(&mut self);
    /// Runs the next system, which may be the first of a new tick.
    fn step_system(&mut self);
    /// The system that has just run, if the tick is being played one at a time.
    fn just_ran(&self) -> Option<usize>;
    /// The systems that have been switched off.
    fn switched_off(&self) -> &BTreeSet<usize>;
    /// Switches a system off, or on again.
    fn flip(&mut self, system: usize);
    /// Changes a value, and says whether it could.
    fn change(&mut self, change: &Change) -> bool;
    /// The way into the rules, if they are an ECS.
    fn probe(&mut self) -> Option<&mut dyn Probe>;
    /// The state, without what the first player could not know.
    fn state(&self) -> serde_json::Value;
}

/// It follows the run's recorded inputs until they end, or until a person presses something.
pub struct Sandbox<G: Game> {
    game: G,
    recording: Recording<G>,
    seats: Vec<Seat>,
    tick: Tick,
    /// The state before each of the latest ticks, oldest first.
    past: VecDeque<G::Snapshot>,
    /// There is one once it has left the recorded inputs, to which it then adds.
    live: Option<Live<G>>,
    off: BTreeSet<usize>,
    just_ran: Option<usize>,
    /// The first tick whose state is not what the recording gives.
    altered_at: Option<Tick>,
    events: Vec<G::Event>,
}

struct Live<G: Game> {
    queue: InputQueue<G::Action>,
    bots: Vec<(Player, G::Bot)>,
}

impl<G: Game> Sandbox<G> {
    /// A copy of `game`, which stands at `tick` of `recording`.
    pub fn new(
        game: &G,
        (recording, tick): (&Recording<G>, Tick),
        seats: Vec<Seat>,
    ) -> Result<Self, InputError> {
        let mut copy = recording.start()?;
        copy.restore(&game.snapshot());
        Ok(Self {
            game: copy,
            recording: recording.clone(),
            seats,
            tick,
            past: VecDeque::new(),
            live: None,
            off: BTreeSet::new(),
            just_ran: None,
            altered_at: None,
            events: Vec::new(),
        })
    }

    /// The state now.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The inputs that have led here, and any that it will follow.
    pub fn recording(&self) -> &Recording<G> {
        &self.recording
    }

    /// Who plays once it leaves the recorded inputs.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// How many ticks have been played or begun.
    pub fn tick(&self) -> Tick {
        self.tick
    }

    /// Where it has got to.
    pub fn outcome(&self) -> Outcome {
        Outcome::of(&self.game, self.tick)
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.game.status() != Status::Playing
    }

    /// Plays a tick, or the rest of one that is being stepped through, and returns what happened.
    pub fn step(&mut self) -> &[G::Event] {
        self.events.clear();
        let mut was_unfinished = false;
        while self.just_ran.is_some() && self.run_next_system() {
            was_unfinished = true;
        }
        self.just_ran = None;
        if !was_unfinished && !self.is_over() {
            let off = self.off.clone();
            self.play_tick(&|system| !off.contains(&system));
        }
        &self.events
    }

    /// Adds a person's input to the next tick. A resting stick or a passing pointer is not enough
    /// to leave the recorded inputs.
    pub fn queue(&mut self, input: Input<G::Action>) {
        if input.control.is_deliberate() || self.tick >= self.recording.length {
            self.go_live();
        }
        self.live.iter_mut().for_each(|live| live.queue.push(input));
    }

    /// Lets go of whatever `player` has pressed here.
    pub fn release_all(&mut self, player: Player) {
        self.live.iter_mut().for_each(|live| live.queue.release_all(player));
    }

    fn go_live(&mut self) {
        if self.live.is_some() {
            return;
        }
        self.recording.cut_at(self.tick);
        let (recording, seats) = (&self.recording, || Player::all().zip(&self.seats));
        let mut queue = InputQueue::after(self.seats.len(), self.tick, &recording.inputs);
        seats().for_each(|(player, _)| queue.release_all(player));
        let bot = |player| G::Bot::new(&recording.rules, player, recording.bot_seed(player));
        let bots = seats().filter(|(_, seat)| **seat == Seat::Bot);
        let bots = bots.map(|(player, _)| (player, bot(player))).collect();
        self.live = Some(Live { queue, bots });
    }

    /// Adds to the recording what the bots and the people do in the coming tick.
    fn record_live_tick(&mut self) {
        self.go_live();
        let Some(Live { queue, bots }) = &mut self.live else { return };
        let (mut controls, mut inputs) = (Vec::new(), Vec::new());
        for (player, bot) in bots {
            bot.act(&self.game, &mut controls);
            controls.drain(..).for_each(|control| queue.push(Input { player: *player, control }));
        }
        queue.take_tick(self.tick, &mut inputs);
        self.recording.inputs.extend(inputs.into_iter().map(|input| (self.tick, input)));
        self.recording.length.0 += 1;
    }

    fn play_tick(&mut self, may_run: &dyn Fn(usize) -> bool) {
        if self.tick >= self.recording.length {
            self.record_live_tick();
        }
        self.past.push_back(self.game.snapshot());
        self.past.drain(..self.past.len().saturating_sub(DEPTH));
        let (recording, now, next) = (&self.recording, self.tick, Tick(self.tick.0 + 1));
        let attacks = recording.attacks_before(now)..recording.attacks_before(next);
        recording.attacks[attacks].iter().for_each(|timed| self.game.receive_attack(timed.1));
        let inputs = recording.inputs_before(now)..recording.inputs_before(next);
        let inputs: Vec<_> = recording.inputs[inputs].iter().map(|timed| timed.1).collect();
        self.game.probe().into_iter().for_each(|probe| probe.allow(may_run));
        self.game.tick_within(&inputs, &mut self.events, WorkBudget::USUAL.for_one_tick());
        recording.apply_handling(&mut self.game, next);
        self.tick = next;
        if !self.off.is_empty() {
            self.altered_at.get_or_insert(next);
        }
    }

    /// Returns whether the tick had another system to run.
    fn run_next_system(&mut self) -> bool {
        let Some(probe) = self.game.probe() else { return false };
        let rest = self.just_ran.map_or(0, |system| system + 1)..probe.systems().len();
        let next = rest.filter(|it| !self.off.contains(it)).find(|&it| probe.run_alone(it));
        self.just_ran = next.or(self.just_ran);
        next.is_some()
    }

    fn recall_the_past(&mut self) {
        let Ok(mut playback) = Playback::within(self.recording.clone(), WorkBudget::USUAL) else {
            return;
        };
        playback.seek(Tick(self.tick.0.saturating_sub(DEPTH as u64)));
        while playback.tick() < self.tick && !playback.is_at_end() {
            self.past.push_back(playback.game().snapshot());
            playback.step();
        }
        if playback.tick() != self.tick {
            self.past.clear();
        }
    }
}

impl<G: Game> AnySandbox for Sandbox<G> {
    fn step_back(&mut self) {
        if self.past.is_empty() && self.altered_at.is_none_or(|tick| tick >= self.tick) {
            self.recall_the_past();
        }
        let Some(state) = self.past.pop_back() else { return };
        self.game.restore(&state);
        (self.tick.0, self.live, self.just_ran) = (self.tick.0 - 1, None, None);
        self.altered_at.take_if(|tick| *tick > self.tick);
    }

    fn step_system(&mut self) {
        let has_run = self.just_ran.is_some() && self.run_next_system();
        if !has_run && !self.is_over() && self.game.probe().is_some() {
            self.just_ran = None;
            self.events.clear();
            // With no system allowed, a tick only takes its inputs.
            self.play_tick(&|_| false);
            self.run_next_system();
        }
    }

    fn just_ran(&self) -> Option<usize> {
        self.just_ran
    }

    fn switched_off(&self) -> &BTreeSet<usize> {
        &self.off
    }

    fn flip(&mut self, system: usize) {
        if !self.off.remove(&system) {
            self.off.insert(system);
        }
        if self.just_ran.is_some() {
            self.altered_at.get_or_insert(self.tick);
        }
    }

    fn change(&mut self, change: &Change) -> bool {
        let is_made = self.game.probe().is_some_and(|probe| probe.change(change));
        if is_made {
            self.altered_at.get_or_insert(self.tick);
        }
        is_made
    }

    fn probe(&mut self) -> Option<&mut dyn Probe> {
        self.game.probe()
    }

    fn state(&self) -> serde_json::Value {
        self.game.sight(Player::ONE)
    }
}
