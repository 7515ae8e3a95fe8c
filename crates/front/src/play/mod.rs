//! A run in play, from its countdown to its results.

mod lead;
mod onward;
mod outsider;
mod ranked;
mod saving;
mod starting;
mod verdict;
mod writing;

use std::time::Duration;

use pentacade_core::Seat;
use pentacade_core::replay::{MAX_HOURS, Provenance, SeedOrigin};
use pentacade_core::review::Trial;

pub use self::lead::Lead;
pub use self::onward::Onward;
pub(crate) use self::outsider::Outsider;
use self::ranked::Ranked;
pub use self::ranked::Ruling;
use self::saving::SavedAs;
pub use self::verdict::Verdict;
pub(crate) use self::writing::Unwritten;
use crate::paced::LONGEST_FRAME;
use crate::review::Try;
use crate::{Command, Front, GameSpeed, Pace, PacedRun, Words};

const BEAT: Duration = Duration::from_millis(400);
/// Frame times are rounded, and twelve thirtieths of a second must still make a beat.
const SLACK: Duration = Duration::from_micros(100);
/// Long enough to see the end, and for hands to stop.
pub(crate) const ENDING: Duration = Duration::from_millis(1200);
/// The results wait until nothing has been pressed for this long.
pub(crate) const HANDS_AT_REST: Duration = Duration::from_millis(600);
/// The most play that a crash can cost.
const SAVE_EVERY: Duration = Duration::from_secs(3);
/// A run is put away for a fresh one here, while the longest frame still fits in its replay.
const LONGEST_RUN: Duration = Duration::from_hours(MAX_HOURS).saturating_sub(SAVE_EVERY);

/// Where a run is in its life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The beats before it starts or goes on.
    Countdown,
    /// Its ticks are being played.
    Playing,
    /// It is stopped.
    Paused,
    /// A moment to see how it ended.
    Ending,
    /// How it went.
    Results,
}

/// What a countdown shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    /// How many beats are left of a full one.
    Number(u32),
    /// The only beat of a brief one.
    Ready,
}

impl Beat {
    /// What to show.
    pub fn text(self, words: &Words) -> String {
        match self {
            Self::Number(left) => left.to_string(),
            Self::Ready => words.get("countdown-ready"),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Countdown {
    Full,
    /// Just long enough to see the board.
    Brief,
}

impl Countdown {
    fn beats(self) -> u32 {
        if self == Self::Full { 3 } else { 1 }
    }
}

/// A run in play.
pub struct Play {
    pub(crate) run: PacedRun,
    rival: Option<PacedRun>,
    ranked: Option<Ranked>,
    pub(crate) trying: Option<Try>,
    provenance: Provenance,
    saved_as: SavedAs,
    phase: Phase,
    countdown: Countdown,
    /// The time since the phase began or, while playing, since the last save.
    timer: Duration,
    pace: Pace,
    may_wait: bool,
}

impl Play {
    /// The run.
    pub fn run(&self) -> &PacedRun {
        &self.run
    }

    /// The replay that it is racing, at the same tick.
    pub fn rival(&self) -> Option<&PacedRun> {
        self.rival.as_ref()
    }

    /// When it began, where its seed came from, and what help it has had.
    pub fn provenance(&self) -> &Provenance {
        &self.provenance
    }

    /// Where it is in its life.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// What the countdown shows, during one.
    pub fn beat(&self) -> Option<Beat> {
        let past = ((self.timer + SLACK).as_nanos() / BEAT.as_nanos()) as u32;
        (self.phase == Phase::Countdown && !self.starts_by_a_press()).then_some(
            match self.countdown {
                Countdown::Full => Beat::Number(self.countdown.beats().saturating_sub(past)),
                Countdown::Brief => Beat::Ready,
            },
        )
    }

    /// Whether it stands at its start until the player presses something.
    pub fn is_waiting(&self) -> bool {
        self.phase == Phase::Playing && self.starts_by_a_press() && !self.run.has_press()
    }

    /// A ranked run keeps its countdown, since its server is timing it.
    fn starts_by_a_press(&self) -> bool {
        self.may_wait
            && self.run.tick().0 == 0
            && self.run.seats() == [Seat::Person]
            && !self.is_ranked()
    }

    pub(crate) fn count_down_briefly(&mut self) {
        self.countdown = Countdown::Brief;
        self.enter(Phase::Countdown);
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.timer) = (phase, Duration::ZERO);
    }

    /// Returns whether it is time to save.
    fn advance(&mut self, frame: Duration, speed: GameSpeed) -> bool {
        let is_moving = self.phase == Phase::Playing && !self.is_waiting();
        self.run.advance(frame, if is_moving { self.pace } else { Pace::STILL });
        if let Some(rival) = &mut self.rival {
            rival.follow(&self.run);
        }
        // A slow frame, as while shaders are compiled, must not swallow the countdown.
        self.timer += if self.phase == Phase::Countdown { frame.min(BEAT / 2) } else { frame };
        let beats = if self.starts_by_a_press() { 0 } else { self.countdown.beats() };
        match self.phase {
            Phase::Countdown if self.timer + SLACK >= BEAT * beats => {
                let is_played = self.run.seats().contains(&Seat::Person);
                let speed = if is_played && !self.is_ranked() { speed } else { GameSpeed::FULL };
                speed.mark(&mut self.provenance);
                self.pace = speed.into();
                self.enter(Phase::Playing);
                false
            }
            Phase::Playing
                if self.run.is_at_end() || self.trial().is_some_and(|it| it != Trial::Trying) =>
            {
                self.enter(Phase::Ending);
                true
            }
            Phase::Playing if self.timer >= SAVE_EVERY => {
                self.timer = Duration::ZERO;
                true
            }
            Phase::Ending if self.timer >= ENDING => {
                self.enter(Phase::Results);
                false
            }
            _ => false,
        }
    }
}

impl Front {
    /// The run to send the players' inputs to. There is one only while it is [`Phase::Playing`].
    pub fn steered_run(&mut self) -> Option<&mut PacedRun> {
        self.play.as_mut().filter(|play| play.phase == Phase::Playing).map(|play| &mut play.run)
    }

    /// Tells of a press that the run's end came too soon to stop. The results wait for the hands to
    /// rest, or the next would press one of their buttons.
    pub fn note_late_press(&mut self) {
        self.hold_match_results();
        if let Some(play) = self.play.as_mut().filter(|play| play.phase == Phase::Ending) {
            play.timer = play.timer.min(ENDING - HANDS_AT_REST);
        }
    }

    pub(crate) fn advance_play(&mut self, frame: Duration) {
        let is_moving = |play: &Play| play.phase == Phase::Playing && !play.is_waiting();
        if frame > LONGEST_FRAME && self.play.as_ref().is_some_and(is_moving) {
            self.pause();
        }
        let Some(play) = &mut self.play else { return };
        let was_at_start = play.run.tick().0 == 0;
        let is_due = play.advance(frame, self.settings.display.game_speed);
        let has_begun = was_at_start && play.run.tick().0 > 0;
        if has_begun && play.provenance.seed_origin == SeedOrigin::Daily {
            self.claim_daily();
        } else if is_due {
            self.note_solution();
            self.save_play();
        }
        self.report_ranked();
        self.hear_outsider();
        if self.steered_run().is_some_and(|run| run.elapsed() >= LONGEST_RUN) {
            self.apply(Command::Retry);
        }
    }

    pub(crate) fn pause(&mut self) {
        self.pause_match();
        let is_moving = |play: &&mut Play| matches!(play.phase, Phase::Countdown | Phase::Playing);
        if let Some(play) = self.play.as_mut().filter(is_moving) {
            play.run.release_all();
            play.enter(Phase::Paused);
            // At once, since a page that has been hidden gets no more frames.
            self.report_ranked();
            self.save_play();
        }
    }

    pub(crate) fn resume(&mut self) {
        self.resume_match();
        if let Some(play) = self.play.as_mut().filter(|play| play.phase == Phase::Paused) {
            play.count_down_briefly();
            self.viewer = None;
            // A rewind that is still on its way must not take the run over in mid-play.
            self.loading.take_if(|loading| loading.is_wanted());
        }
    }

    pub(crate) fn leave(&mut self) {
        self.save_play();
        self.leave_match();
        (self.play, self.viewer, self.xray) = (None, None, None);
        self.loading.take_if(|loading| loading.is_wanted());
    }
}
