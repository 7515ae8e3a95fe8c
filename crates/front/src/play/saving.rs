//! Saves every run, finished or not, so that none is lost and none counts twice.

use pentacade_core::replay::{Assist, Provenance, SeedOrigin};
use pentacade_core::{Header, Replay, Tick};
use pentacade_store::{Day, RunId};

use super::writing::{File, Save};
use crate::library::is_by_a_person;
use crate::saver::{Done, Shared};
use crate::{Front, Notice};

/// The name that a run is saved under, and how far that has got.
pub(crate) struct SavedAs {
    pub(super) id: RunId,
    /// A run that has not got past this tick has nothing new to save.
    tick: Tick,
    /// Whether it is the run that its mode's card offers.
    is_latest: bool,
    file: Shared<File>,
}

impl SavedAs {
    pub(crate) fn new(header: &Header) -> Self {
        let (id, file) = (RunId::new(header), Shared::new(File::New));
        Self { id, tick: header.result.tick, is_latest: false, file }
    }
}

impl super::Play {
    /// The name that it is, or would be, saved under.
    pub(crate) fn saved_id(&self) -> &RunId {
        &self.saved_as.id
    }

    /// Returns whether this is the first help of its kind, which is something new to save.
    pub(crate) fn note_assist(&mut self, assist: Assist) -> bool {
        let is_new = self.provenance.add_assist(assist);
        if is_new {
            self.saved_as.tick = Tick(0);
        }
        is_new
    }
}

impl Front {
    /// Saves the run in play, if it has anything new.
    pub fn save_play(&mut self) {
        if self.play.is_some() && !self.library.is_listed() {
            // Whether it may take a saved run's place depends on what is saved.
            self.wait_for_files();
        }
        let is_practice = self.is_awaiting_a_match();
        let Some(play) = self.play.as_mut().filter(|play| play.trying.is_none()) else { return };
        if std::mem::replace(&mut play.saved_as.tick, play.run.tick()) == play.run.tick() {
            return;
        }
        let (id, replay) = (play.saved_as.id.clone(), play.run.replay(&play.provenance));
        // A run that nobody has touched, as after a reload, never takes a real one's place.
        let header = &replay.header;
        let becomes_latest = !play.saved_as.is_latest
            && !is_practice
            && has_mode_card(header)
            && (play.run.is_touched()
                || self.library.unfinished(&header.game, &header.mode).is_none());
        if becomes_latest {
            play.saved_as.is_latest = true;
            self.library.mark_latest(&id);
        }
        self.library.put(&id, header.clone());
        let rival = play.rival.as_ref().map(|rival| rival.replay(&play.provenance));
        let (file, copy) = (play.saved_as.file.clone(), self.copy.clone());
        let (seat, earned) = (header.players[0], play.run.earnings());
        self.keep_earnings(header, seat, earned);
        let save = Save { id, replay, file, rival, copy, becomes_latest };
        let unwritten = self.unwritten.clone();
        self.saver.send(move |store| save.write(store, &unwritten));
    }

    /// Saves a replay that will not grow.
    pub(crate) fn save_whole(&mut self, id: RunId, replay: Replay) {
        self.library.put(&id, replay.header.clone());
        let (file, copy) = (Shared::new(File::New), self.copy.clone());
        let save = Save { id, replay, file, rival: None, copy, becomes_latest: false };
        let unwritten = self.unwritten.clone();
        self.saver.send(move |store| save.write(store, &unwritten));
    }

    /// Tries again to write the runs that could not be, since there may be room by now.
    pub(crate) fn retry_saves(&mut self) {
        self.wait_for_files();
        let (saves, unwritten) =
            (std::mem::take(&mut *self.unwritten.lock()), self.unwritten.clone());
        if !saves.is_empty() {
            self.saver.send(move |store| {
                let results = saves.into_values().map(|save| save.write(store, &unwritten));
                results.reduce(Result::and).unwrap_or(Ok(Done::Saved))
            });
        }
    }

    /// Moves a stored run to the name that it will be continued under, which no other copy of the
    /// program writes to. It fails if one of them has played it on.
    pub(super) fn claim_stored(&mut self, old: &RunId, header: &Header) -> Result<SavedAs, Notice> {
        self.wait_for_files();
        let mut saved_as = SavedAs::new(header);
        // No other copy can have what was never written.
        if let Some(save) = self.unwritten.lock().get(old) {
            return Ok(SavedAs { id: old.clone(), file: save.file.clone(), ..saved_as });
        }
        match self.store.load_header(old) {
            Ok(stored) if stored != *header => {
                self.library.put(old, stored);
                return Err(Notice::ContinuedElsewhere);
            }
            _ => {}
        }
        match self.store.try_claim(old, &saved_as.id) {
            Ok(true) => *saved_as.file.lock() = File::Written,
            Ok(false) => {
                self.library.forget(old);
                return Err(Notice::ContinuedElsewhere);
            }
            // A folder that cannot be written costs a notice, not the run.
            Err(error) => {
                self.notices.push(Notice::NotSaved(error.to_string()));
                saved_as.id = old.clone();
            }
        }
        self.library.rename(old, &saved_as.id);
        if has_mode_card(header) {
            saved_as.is_latest = true;
            self.library.mark_latest(&saved_as.id);
            let (id, header) = (saved_as.id.clone(), header.clone());
            self.saver.send(move |store| store.mark_latest(&id, &header).map(|()| Done::Saved));
        }
        Ok(saved_as)
    }

    /// The day's attempt is spent by its first tick, unless another copy has spent it by then.
    pub(super) fn claim_daily(&mut self) {
        let Some(play) = &mut self.play else { return };
        // If the mark cannot be written nor can the run, and that is reported.
        let claim = self.store.claim_daily(play.run.game_name(), Day::of(play.provenance.date));
        if matches!(claim, Ok(false)) {
            play.provenance.seed_origin = SeedOrigin::Chosen;
            self.notices.push(Notice::DailyTaken);
            self.revision += 1;
        }
        self.save_play();
    }

    pub(crate) fn note_branch(&mut self, id: &RunId) {
        if let Some(play) = self.play.as_mut().filter(|play| play.saved_as.id == *id) {
            mark_as_branch(&mut play.provenance);
        }
        if let Some(mut header) = self.library.get(id).map(|run| run.header.clone()) {
            mark_as_branch(&mut header.provenance);
            self.library.put(id, header);
        }
        self.notices.push(Notice::Branched);
    }
}

fn has_mode_card(run: &Header) -> bool {
    is_by_a_person(run) && run.provenance.seed_origin != SeedOrigin::Daily
}

/// A run that shares another's past sets no best.
pub(super) fn mark_as_branch(run: &mut Provenance) {
    run.seed_origin = SeedOrigin::Chosen;
    run.add_assist(Assist::TakeOver);
}
