//! The ways into a run: from a card, again, against a replay, or on from one.

use std::time::Duration;

use pentacade_catalog::Run;
use pentacade_core::replay::{Assist, Provenance, SeedOrigin};
use pentacade_core::{Choice, Replay, Seat};
use pentacade_store::{Day, RunId, StoreError, fresh_seed};

use super::saving::{SavedAs, mark_as_branch};
use super::{Countdown, Phase, Play};
use crate::{Attempt, Front, Notice, Pace, PacedRun, Slot};

impl Front {
    pub(crate) fn start_selected(&mut self, people: Seat) -> Result<(), Notice> {
        let Some(card) = self.selection else { return Ok(()) };
        let (seed, origin) = if card.slot == Slot::Daily && people == Seat::Person {
            self.wait_for_files();
            let is_first = self.daily(card.game).attempt == Attempt::Open;
            let origin = if is_first { SeedOrigin::Daily } else { SeedOrigin::Chosen };
            (Day::of(self.now).seed(card.game), origin)
        } else {
            (fresh_seed(), SeedOrigin::Fresh)
        };
        self.begin(self.run_of(card, None, seed, people)?, origin, Countdown::Full);
        Ok(())
    }

    pub(crate) fn start_with(&mut self, keys: &Choice) -> Result<(), Notice> {
        let Some(card) = self.selection else { return Ok(()) };
        let run = self.run_of(card, Some(keys), fresh_seed(), Seat::Person)?;
        self.begin(run, SeedOrigin::Fresh, Countdown::Brief);
        Ok(())
    }

    pub(crate) fn retry(&mut self) -> Result<(), Notice> {
        if self.bout().is_some() && self.viewer.is_none() {
            return self.rematch();
        }
        if self.viewer.is_none() && (self.try_again()? || self.retry_ranked()) {
            return Ok(());
        }
        let Some(play) = self.play.as_mut().filter(|_| self.viewer.is_none()) else {
            return Ok(());
        };
        if let Some(rival) = &play.rival {
            let rival = rival.replay(&play.provenance);
            return self.race(&rival, Countdown::Brief);
        }
        let (seed, origin) = match play.provenance.seed_origin {
            // It has not been spent, so it is still the one that counts.
            SeedOrigin::Daily if play.run.tick().0 == 0 => {
                play.count_down_briefly();
                return Ok(());
            }
            SeedOrigin::Fresh => (fresh_seed(), SeedOrigin::Fresh),
            _ if play.provenance.assists.contains(&Assist::TakeOver) => {
                (fresh_seed(), SeedOrigin::Fresh)
            }
            _ => (play.run.seed(), SeedOrigin::Chosen),
        };
        let run = play.run.again(seed)?;
        self.begin(run, origin, Countdown::Brief);
        Ok(())
    }

    pub(crate) fn race_stored(&mut self, id: &RunId) -> Result<(), Notice> {
        let rival = self.load_stored(id)?;
        self.race(&rival, Countdown::Full)
    }

    pub(crate) fn race(&mut self, rival: &Replay, countdown: Countdown) -> Result<(), Notice> {
        let rival = self.catalog.open(rival)?;
        let mut own = rival.again(rival.seed())?;
        own.set_handling(&self.handling(own.game_name()))?;
        self.begin(own, SeedOrigin::Chosen, countdown).rival = Some(PacedRun::new(rival));
        Ok(())
    }

    /// Plays on from the moment that a replay stands at, as a new and assisted run.
    pub(crate) fn branch(&self, replay: &dyn Run) -> Result<Play, Notice> {
        Ok(self.as_branch(replay.take_over(&self.handling(replay.game_name()))?))
    }

    pub(crate) fn as_branch(&self, run: Box<dyn Run>) -> Play {
        let mut provenance = Provenance { date: self.now, ..Provenance::default() };
        mark_as_branch(&mut provenance);
        Play::new(run, provenance, Countdown::Full)
    }

    /// Plays on from the end of a stored run, as that run. `rival` stands at the same tick.
    pub(crate) fn play_on(
        &mut self,
        id: &RunId,
        replay: &dyn Run,
        rival: Option<Box<dyn Run>>,
    ) -> Result<(), Notice> {
        let run = replay.take_over(&self.handling(replay.game_name()));
        let run =
            run.map_err(|cause| StoreError::Replay { path: self.store.replay_path(id), cause })?;
        let header = replay.header(&Provenance::default());
        let saved_as = self.claim_stored(id, &header)?;
        let play = Play::new(run, header.provenance, Countdown::Full);
        self.put_in_play(Play { saved_as, rival: rival.map(PacedRun::new), ..play });
        Ok(())
    }

    /// Counts down into a run that begins now.
    pub(crate) fn begin(
        &mut self,
        run: Box<dyn Run>,
        seed_origin: SeedOrigin,
        countdown: Countdown,
    ) -> &mut Play {
        self.notices.extend(run.remarks().iter().map(|remark| Notice::Remark(remark.to_string())));
        let provenance = Provenance { date: self.now, seed_origin, assists: Vec::new() };
        self.put_in_play(Play::new(run, provenance, countdown))
    }

    pub(crate) fn put_in_play(&mut self, play: Play) -> &mut Play {
        self.leave();
        self.loading = None;
        self.select_card_of(&*play.run, play.provenance.seed_origin);
        self.revision += 1;
        let may_wait = self.allows_waiting && play.run.waits_for_first_press();
        self.play = Some(Play { may_wait, ..play });
        self.offer_outsider_a_seat();
        self.play.as_mut().expect("it has just been put there")
    }
}

impl Play {
    fn new(run: Box<dyn Run>, provenance: Provenance, countdown: Countdown) -> Self {
        Self {
            saved_as: SavedAs::new(&run.header(&provenance)),
            run: PacedRun::new(run),
            rival: None,
            ranked: None,
            trying: None,
            provenance,
            phase: Phase::Countdown,
            countdown,
            timer: Duration::ZERO,
            pace: Pace::NORMAL,
            may_wait: false,
        }
    }
}
