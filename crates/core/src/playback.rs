//! A recorded run being played again.

use crate::{Game, Input, InputError, Outcome, Recording, Seat, Session, Status, Tick};

/// The most snapshots kept. Past it, every other one is dropped, so memory is bounded.
const MAX_KEYFRAMES: usize = 1024;

/// Plays a [`Recording`], and seeks in it from snapshots kept on the way.
pub struct Playback<G: Game> {
    game: G,
    recording: Recording<G>,
    tick: Tick,
    next_input: usize,
    astray: Option<Tick>,
    /// The state at each multiple of `keyframe_ticks` reached so far.
    keyframes: Vec<G::Snapshot>,
    keyframe_ticks: u64,
    inputs: Vec<Input<G::Action>>,
    events: Vec<G::Event>,
}

impl<G: Game> Playback<G> {
    /// A playback at tick 0.
    pub fn new(recording: Recording<G>) -> Result<Self, InputError> {
        let game = recording.start()?;
        Ok(Self {
            keyframes: vec![game.snapshot()],
            keyframe_ticks: 2 * u64::from(G::TICK_RATE.hertz()),
            game,
            recording,
            tick: Tick(0),
            next_input: 0,
            astray: None,
            inputs: Vec::new(),
            events: Vec::new(),
        })
    }

    /// The state now.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// What is being played.
    pub fn recording(&self) -> &Recording<G> {
        &self.recording
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> Tick {
        self.tick
    }

    /// Where the run has got to.
    pub fn outcome(&self) -> Outcome {
        Outcome::of(&self.game, self.tick)
    }

    /// Whether there is nothing more to play.
    pub fn is_at_end(&self) -> bool {
        self.tick >= self.recording.length || self.game.status() != Status::Playing
    }

    /// Plays one tick, unless it is at the end, and returns what happened in it.
    pub fn step(&mut self) -> &[G::Event] {
        if self.step_without_keyframe() {
            self.keep_keyframe();
        }
        &self.events
    }

    /// Goes to `tick`, or to the end if that comes first.
    pub fn seek(&mut self, tick: Tick) {
        let last_keyframe = self.keyframes.len() as u64 - 1;
        let keyframe = (tick.0 / self.keyframe_ticks).min(last_keyframe);
        let keyframe_tick = Tick(keyframe * self.keyframe_ticks);
        if !(keyframe_tick..=tick).contains(&self.tick) {
            self.game.restore(&self.keyframes[keyframe as usize]);
            self.tick = keyframe_tick;
            self.next_input = self.recording.inputs_before(keyframe_tick);
        }
        while self.tick < tick && !self.is_at_end() {
            self.step();
        }
    }

    /// A new run that shares this one's past, with nothing held. People play with `handling`.
    pub fn take_over(&self, handling: &G::Handling) -> Result<Session<G>, InputError> {
        let mut game = self.recording.start()?;
        game.restore(&self.game.snapshot());
        let seats: Vec<Seat> = G::seats(&self.recording.rules);
        let mut past = self.recording.clone();
        past.cut_at(self.tick);
        Session::resume(game, past, seats, handling)
    }

    pub(crate) fn step_without_keyframe(&mut self) -> bool {
        self.events.clear();
        if self.is_at_end() {
            return false;
        }
        let due = self.recording.inputs[self.next_input..].iter();
        self.inputs.clear();
        self.inputs.extend(due.take_while(|timed| timed.0 == self.tick).map(|timed| timed.1));
        self.next_input += self.inputs.len();
        self.game.tick(&self.inputs, &mut self.events);
        self.tick.0 += 1;
        // A session takes its checkpoint before anyone can change handling, so do the same.
        let at_checkpoint = self.tick.0.is_multiple_of(Recording::<G>::CHECKPOINT_TICKS);
        if at_checkpoint && self.astray.is_none() {
            let index = (self.tick.0 / Recording::<G>::CHECKPOINT_TICKS - 1) as usize;
            if self.recording.checkpoints.get(index) != Some(&(self.game.digest().0 as u32)) {
                self.astray = Some(self.tick);
            }
        }
        self.recording.apply_handling(&mut self.game, self.tick);
        true
    }

    /// The first checkpoint passed at which the state was not the recorded one.
    pub fn astray(&self) -> Option<Tick> {
        self.astray
    }

    pub(crate) fn into_game(self) -> G {
        self.game
    }

    fn keep_keyframe(&mut self) {
        if self.tick.0 != self.keyframes.len() as u64 * self.keyframe_ticks {
            return;
        }
        self.keyframes.push(self.game.snapshot());
        if self.keyframes.len() > MAX_KEYFRAMES {
            self.keyframes = self.keyframes.drain(..).step_by(2).collect();
            self.keyframe_ticks *= 2;
        }
    }
}
