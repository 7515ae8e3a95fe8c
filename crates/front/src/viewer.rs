//! The replay viewer: play, pause, step, seek and change speed, then take over or race.

use std::time::Duration;

use pentacade_catalog::{Catalog, Run};
use pentacade_core::replay::{Provenance, SeedOrigin};
use pentacade_core::{Contest, EntrantId, Header, Replay, ReplayError, Status, Tick};
use pentacade_net::protocol::Unranked;
use pentacade_store::{RunId, Slips, StoreError};

use crate::fast_forward::fast_forward;
use crate::play::Countdown;
use crate::{Front, Notice, Pace, PacedRun, Review};

const SKIP_SECONDS: i64 = 5;
/// A step is this long in every game, whatever its tick rate.
const STEPS_A_SECOND: i64 = 60;

/// One of the viewer's controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Transport {
    /// At the end, this plays from the start.
    PlayOrPause,
    /// Pauses, and moves by this many sixtieths of a second.
    Step(i64),
    /// Moves by this many skips of five seconds.
    Skip(i64),
    /// Moves to this tick.
    Seek(Tick),
    /// Plays at this pace.
    Speed(Pace),
    /// Plays at the next of [`Pace::FOR_REPLAYS`].
    Faster,
    /// Plays at the one before.
    Slower,
}

/// A replay being watched.
pub struct Viewer {
    run: PacedRun,
    scout: Option<Box<dyn Run>>,
    pace: Pace,
    is_playing: bool,
    /// The whole replay of a match, of which the run is one world.
    whole: Option<Replay>,
    /// The stored run that it is, if that is known.
    stored: Option<RunId>,
    pub(crate) review: Option<Review>,
}

impl Viewer {
    fn open(catalog: &Catalog, replay: &Replay) -> Result<Self, ReplayError> {
        let (run, scout) = (PacedRun::new(catalog.open(replay)?), Some(catalog.open(replay)?));
        let whole = replay.header.contest.is_some().then(|| replay.clone());
        let (stored, review) = (None, None);
        Ok(Self { run, scout, pace: Pace::NORMAL, is_playing: true, whole, stored, review })
    }

    /// Who played, if it is a match, and whose seat it is seen from.
    pub fn contest(&self) -> Option<&Contest> {
        self.whole.as_ref()?.header.contest.as_ref()
    }

    pub(crate) fn change_seat(
        &mut self,
        catalog: &Catalog,
        seat: EntrantId,
    ) -> Result<(), ReplayError> {
        let Some(whole) = self.whole.clone() else { return Ok(()) };
        let mut other = Self::open(catalog, &whole.seen_from(seat))?;
        other.run.seek(self.run.tick());
        *self = Self { pace: self.pace, is_playing: self.is_playing, ..other };
        Ok(())
    }

    /// The replay, at the moment on show.
    pub fn run(&self) -> &PacedRun {
        &self.run
    }

    /// The replay's header.
    pub fn header(&self) -> Header {
        let whole = self.whole.as_ref().map(|whole| whole.header.clone());
        whole.unwrap_or_else(|| self.run.header(&Provenance::default()))
    }

    /// A second playback that hurries to the end, keeping the snapshots that make any seek quick.
    /// Its events, frame by frame, are all of the replay's: a timeline is marked from them.
    pub fn scout(&self) -> Option<&dyn Run> {
        self.scout.as_deref()
    }

    /// How fast it goes when it is not paused.
    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// Whether it is not paused.
    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub(crate) fn pause(&mut self) {
        self.is_playing = false;
    }

    pub(crate) fn start_review(&mut self, review: Review) {
        (self.review, self.is_playing) = (Some(review), false);
    }

    pub(crate) fn replay(&self) -> Replay {
        self.whole.clone().unwrap_or_else(|| self.run.replay(&Provenance::default()))
    }

    pub(crate) fn advance(&mut self, frame: Duration) {
        if let Some(scout) = self.scout.take_if(|scout| scout.is_at_end()) {
            self.run.swap_playback(scout);
        }
        if let Some(scout) = &mut self.scout {
            fast_forward(&mut **scout, Tick(u64::MAX), frame);
        }
        self.run.advance(frame, if self.is_playing { self.pace } else { Pace::STILL });
        self.is_playing &= !self.run.is_at_end();
    }

    fn work(&mut self, control: Transport) {
        let (rate, paces) =
            (i64::from(self.run.tick_rate().hertz()), Pace::FOR_REPLAYS.into_iter());
        match control {
            Transport::PlayOrPause => {
                self.is_playing = !self.is_playing;
                if self.run.is_at_end() {
                    self.seek(Tick(0));
                }
            }
            Transport::Step(steps) => {
                self.is_playing = false;
                self.move_by(steps.saturating_mul((rate / STEPS_A_SECOND).max(1)));
            }
            Transport::Skip(skips) => self.move_by(skips.saturating_mul(SKIP_SECONDS * rate)),
            Transport::Seek(tick) => self.seek(tick),
            Transport::Speed(pace) => self.pace = pace,
            Transport::Faster => {
                self.pace = paces.filter(|&pace| pace > self.pace).min().unwrap_or(self.pace);
            }
            Transport::Slower => {
                self.pace = paces.filter(|&pace| pace < self.pace).max().unwrap_or(self.pace);
            }
        }
    }

    fn move_by(&mut self, ticks: i64) {
        self.seek(Tick(self.run.tick().0.saturating_add_signed(ticks)));
    }

    /// Until the scout is back a seek plays every tick on the way, so it goes one skip at most.
    fn seek(&mut self, target: Tick) {
        let skip = SKIP_SECONDS as u64 * u64::from(self.run.tick_rate().hertz());
        let reach = if self.scout.is_some() { Tick(self.run.tick().0 + skip) } else { target };
        self.run.seek(target.min(reach));
    }
}

impl Front {
    /// Opens a replay in front of whatever is in play.
    pub(crate) fn watch(&mut self, replay: &Replay) -> Result<(), ReplayError> {
        let viewer = Viewer::open(&self.catalog, replay)?;
        if self.play.as_ref().is_some_and(crate::Play::is_ranked) {
            self.unrank(Unranked::Watched);
        }
        self.pause();
        self.loading = None;
        self.select_card_of(&*viewer.run, SeedOrigin::Chosen);
        (self.viewer, self.xray) = (Some(viewer), None);
        self.revision += 1;
        Ok(())
    }

    pub(crate) fn watch_stored(&mut self, id: &RunId) -> Result<(), StoreError> {
        let replay = self.load_stored(id)?;
        self.watch(&replay)
            .map_err(|cause| StoreError::Replay { path: self.store.replay_path(id), cause })?;
        self.viewer.iter_mut().for_each(|viewer| viewer.stored = Some(id.clone()));
        Ok(())
    }

    pub(crate) fn watch_play(&mut self) -> Result<(), ReplayError> {
        if let Some(replay) = self.match_replay() {
            return self.watch(&replay);
        }
        let Some(play) = &self.play else { return Ok(()) };
        let (replay, id) = (play.run().replay(play.provenance()), play.saved_id().clone());
        self.watch(&replay)?;
        self.viewer.iter_mut().for_each(|viewer| viewer.stored = Some(id.clone()));
        Ok(())
    }

    pub(crate) fn close_viewer(&mut self) {
        self.viewer = None;
        if let Some(play) = self.play.take() {
            self.select_card_of(&**play.run(), play.provenance().seed_origin);
            self.play = Some(play);
        }
    }

    /// Whether a replay is past the work budget shows only as it is played.
    pub(crate) fn close_refused_viewer(&mut self) {
        let Some(viewer) = &self.viewer else { return };
        if let Some(refusal) = viewer.scout().and_then(Run::refusal).or(viewer.run.refusal()) {
            self.notices.push(Notice::replay_refused(&refusal));
            self.close_viewer();
            self.revision += 1;
        }
    }

    pub(crate) fn transport(&mut self, control: Transport) {
        if let Some(viewer) = &mut self.viewer {
            let before = (viewer.is_playing, viewer.pace);
            viewer.work(control);
            self.revision += u64::from(before != (viewer.is_playing, viewer.pace));
        }
    }

    pub(crate) fn take_over_watched(&mut self) -> Result<(), Notice> {
        let Some(viewer) = &self.viewer else { return Ok(()) };
        if viewer.run.status() != Status::Playing {
            return Err(Notice::RunIsOver);
        }
        if let Some(whole) = viewer.whole.clone() {
            return self.take_over_match(&whole, viewer.run.tick());
        }
        self.put_in_play(self.branch(&*viewer.run)?);
        Ok(())
    }

    pub(crate) fn race_watched(&mut self) -> Result<(), Notice> {
        self.watched().map_or(Ok(()), |replay| self.race(&replay, Countdown::Full))
    }

    pub(crate) fn keep_watched(&mut self) -> Result<(), StoreError> {
        self.watched().map_or(Ok(()), |replay| self.keep(&replay))
    }

    pub(crate) fn watched(&self) -> Option<Replay> {
        self.viewer.as_ref().map(Viewer::replay)
    }

    /// Works on the review, and keeps the replay at the moment that it is about.
    pub(crate) fn advance_review(&mut self, frame: Duration) {
        let Some(Viewer { run, scout, stored, review: Some(review), .. }) = &mut self.viewer else {
            return;
        };
        // The scout has had its share of this frame.
        match review.advance(frame, if scout.is_some() { Duration::ZERO } else { frame }) {
            Ok(is_new) => self.revision += u64::from(is_new),
            Err(refusal) => {
                self.notices.push(Notice::replay_refused(&refusal));
                self.revision += 1;
                return self.close_review();
            }
        }
        if scout.is_none() && run.tick() != review.shown_tick() {
            run.seek(review.shown_tick());
        }
        if let Some(id) = stored.take_if(|_| review.findings().is_done()) {
            let slips = Slips::of(review.findings());
            self.keep_slips(id, slips);
        }
    }
}
