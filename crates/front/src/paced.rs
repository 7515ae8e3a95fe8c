//! Turns frames of any length into ticks.

use std::ops::Deref;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use pentacade_catalog::{Badge, Inviter, Run};
use pentacade_core::xray::AnySandbox;
use pentacade_core::{Control, InputError, Player, Tick, TickRate};

use crate::{GameSpeed, Words};

/// After a frame longer than this nobody has seen the game, so it does not catch up.
pub(crate) const LONGEST_FRAME: Duration = Duration::from_secs(2);

/// The clock counts in these parts of a tick, in which a nanosecond at any pace is a whole number.
const TICK: u128 = 4_000_000_000;
/// Frames of 1/30 s, rounded down to nanoseconds, must still add up to whole ticks.
const SLACK: u128 = TICK / 100;
/// How much of a tick that answers a press is shown at once, where movement is blended.
const HEAD_START: f32 = 0.25;

/// How fast a run goes, against its game's own speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pace {
    quarters: u32,
}

impl Pace {
    /// Not at all.
    pub const STILL: Self = Self { quarters: 0 };
    /// At the game's own speed.
    pub const NORMAL: Self = Self { quarters: 4 };
    /// Those that a replay can be watched at, slowest first.
    pub const FOR_REPLAYS: [Self; 5] = [
        Self { quarters: 1 },
        Self { quarters: 2 },
        Self::NORMAL,
        Self { quarters: 8 },
        Self { quarters: 16 },
    ];

    /// Such as `0.5×`.
    pub fn text(self, words: &Words) -> String {
        words.with("watch-speed", [("speed", (f64::from(self.quarters) / 4.0).into())])
    }
}

impl From<GameSpeed> for Pace {
    fn from(speed: GameSpeed) -> Self {
        Self { quarters: speed.quarters() }
    }
}

/// Tells one [`PacedRun`] from every other, so that a front end knows when to build a new view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RunSerial(u64);

impl RunSerial {
    pub(crate) fn new() -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        Self(MADE.fetch_add(1, Ordering::Relaxed))
    }
}

/// A run that goes by frames. Its events are those of the latest one.
pub struct PacedRun {
    run: Box<dyn Run>,
    serial: RunSerial,
    clock: Clock,
    /// Whether a press is waiting for a tick.
    has_press: bool,
    /// Whether it has been moved since the last frame, and whether it had been before that one.
    is_moved: bool,
    has_jumped: bool,
}

impl PacedRun {
    /// `run`, as it stands.
    pub fn new(run: Box<dyn Run>) -> Self {
        let (serial, clock) = (RunSerial::new(), Clock::default());
        Self { run, serial, clock, has_press: false, is_moved: false, has_jumped: false }
    }

    /// Forgets the last frame's events, and plays the ticks that are due in this one.
    pub fn advance(&mut self, frame: Duration, pace: Pace) {
        self.run.forget_events();
        self.has_jumped = std::mem::take(&mut self.is_moved);
        if pace == Pace::STILL || frame > LONGEST_FRAME {
            return;
        }
        let has_press = std::mem::take(&mut self.has_press);
        for _ in 0..self.clock.ticks_in(frame, self.run.tick_rate(), pace, has_press) {
            self.run.step();
        }
    }

    /// Adds a person's input to the next tick.
    pub fn send(&mut self, player: Player, control: Control<u8>) {
        self.has_press |= matches!(control, Control::Press(_));
        self.run.send(player, control);
    }

    /// What tells it from other runs.
    pub fn serial(&self) -> RunSerial {
        self.serial
    }

    /// How far the display is from the latest tick to the next, from 0 to 1.
    pub fn blend(&self) -> f32 {
        if self.run.is_at_end() { 1.0 } else { self.clock.blend() }
    }

    /// Whether it was moved to another moment for this frame, so that nothing should glide there.
    pub fn has_jumped(&self) -> bool {
        self.has_jumped
    }

    pub(crate) fn has_press(&self) -> bool {
        self.has_press
    }

    pub(crate) fn seek(&mut self, tick: Tick) {
        self.run.seek(tick);
        self.is_moved = true;
    }

    /// Plays this frame's ticks by another run's clock.
    pub(crate) fn follow(&mut self, leader: &Self) {
        self.advance(Duration::ZERO, Pace::STILL);
        while self.run.tick() < leader.tick() && !self.run.is_at_end() {
            self.run.step();
        }
        self.clock = leader.clock;
    }

    /// Swaps in another playback of the same replay, which nobody can tell from this one.
    pub(crate) fn swap_playback(&mut self, mut twin: Box<dyn Run>) {
        twin.seek(self.run.tick());
        self.run = twin;
    }

    pub(crate) fn as_sandbox(&mut self) -> Option<&mut dyn AnySandbox> {
        self.run.as_sandbox()
    }

    /// The run, to be moved by something other than the clock.
    pub(crate) fn tamper(&mut self) -> &mut dyn Run {
        self.is_moved = true;
        &mut *self.run
    }

    pub(crate) fn into_run(self) -> Box<dyn Run> {
        self.run
    }

    pub(crate) fn seat_guest(
        &mut self,
        player: Player,
        inviter: &dyn Inviter,
    ) -> Result<Badge, InputError> {
        self.run.seat_guest(player, inviter)
    }

    pub(crate) fn release_all(&mut self) {
        self.run.release_all();
    }

    pub(crate) fn set_handling(&mut self, keys: &toml::Table) -> Result<(), InputError> {
        self.run.set_handling(keys)
    }
}

impl Deref for PacedRun {
    type Target = dyn Run;

    fn deref(&self) -> &Self::Target {
        &*self.run
    }
}

/// Time that has passed and is not yet a whole tick.
#[derive(Clone, Copy)]
struct Clock {
    passed: u128,
    /// How early the last tick was played, and so how much longer than usual it lasts.
    borrowed: u128,
    /// Whether the last tick answered a press.
    has_answered: bool,
}

impl Default for Clock {
    fn default() -> Self {
        Self { passed: SLACK, borrowed: 0, has_answered: false }
    }
}

impl Clock {
    fn blend(&self) -> f32 {
        let share = self.passed as f32 / (TICK + self.borrowed) as f32;
        if self.has_answered { HEAD_START + (1.0 - HEAD_START) * share } else { share }
    }

    /// A press does not wait for its tick, on a display that is faster than the game: the tick is
    /// played now, and the next comes when it would have anyway.
    fn ticks_in(&mut self, frame: Duration, rate: TickRate, pace: Pace, has_press: bool) -> u128 {
        self.passed += frame.as_nanos() * u128::from(rate.hertz()) * u128::from(pace.quarters);
        if self.passed >= TICK + self.borrowed {
            let due = self.passed - self.borrowed;
            *self = Self { passed: due % TICK, borrowed: 0, has_answered: has_press };
            return due / TICK;
        }
        // It may be one tick ahead and no more, or quick presses would speed the game up.
        if has_press && self.passed >= self.borrowed {
            let borrowed = TICK + self.borrowed - self.passed;
            *self = Self { passed: 0, borrowed, has_answered: true };
            return 1;
        }
        0
    }
}
