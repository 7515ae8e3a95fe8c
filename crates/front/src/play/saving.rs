//! Saves every run, finished or not, so that none is lost and none counts twice.

use pentacade_core::replay::{Assist, Provenance, SeedOrigin};
use pentacade_core::{Header, Replay, Status, Tick};
use pentacade_store::{Day, RunId, Store, StoreError, is_file, write_replay};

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

#[derive(Clone, Copy, PartialEq)]
enum File {
    Unwritten,
    Written,
    /// Another copy of the program took it, to continue it. Only one of the two can count.
    Taken,
}

impl SavedAs {
    pub(crate) fn new(header: &Header) -> Self {
        let (id, file) = (RunId::new(header), Shared::new(File::Unwritten));
        Self { id, tick: header.result.tick, is_latest: false, file }
    }
}

impl Front {
    /// Saves the run in play, if it has anything new.
    pub fn save_play(&mut self) {
        let Some(play) = &mut self.play else { return };
        if std::mem::replace(&mut play.saved_as.tick, play.run.tick()) == play.run.tick() {
            return;
        }
        let replay = play.run.replay(&play.provenance);
        let (id, file) = (play.saved_as.id.clone(), play.saved_as.file.clone());
        let rival = play.rival.as_ref().map(|rival| rival.replay(&play.provenance));
        // A run that nobody has touched, as after a reload, never takes a real one's place.
        let header = &replay.header;
        let is_offered = !play.saved_as.is_latest
            && has_mode_card(header)
            && (play.run.is_touched()
                || self.library.unfinished(&header.game, &header.mode).is_none());
        if is_offered {
            play.saved_as.is_latest = true;
            self.library.mark_latest(&id);
        }
        self.library.put(&id, header.clone());
        let copy = self.copy.clone();
        self.saver.send(move |store| {
            let mut replay = replay;
            // Each is tried, whatever became of the others.
            let saved = write(store, &id, &mut replay, &mut file.lock());
            let marked = if is_offered { store.mark_latest(&id, &replay.header) } else { Ok(()) };
            let raced = rival.map_or(Ok(()), |rival| write_rival(store, &id, &replay, &rival));
            let copied = copy.map_or(Ok(()), |path| write_replay(&path, &replay));
            saved.and_then(|done| marked.and(raced).and(copied).map(|()| done))
        });
    }

    /// Moves a stored run to the name that it will be continued under, which no other copy of the
    /// program writes to. It fails if one of them has played it on.
    pub(super) fn claim_stored(&mut self, old: &RunId, header: &Header) -> Result<SavedAs, Notice> {
        self.wait_for_files();
        let mut saved_as = SavedAs::new(header);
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
    if !run.assists.contains(&Assist::TakeOver) {
        run.assists.push(Assist::TakeOver);
    }
}

fn write(
    store: &Store,
    id: &RunId,
    replay: &mut Replay,
    file: &mut File,
) -> Result<Done, StoreError> {
    let is_just_taken = *file == File::Written && !is_file(&store.replay_path(id));
    let is_taken = is_just_taken || *file == File::Taken;
    if is_taken {
        mark_as_branch(&mut replay.header.provenance);
    }
    store.save_replay(id, replay)?;
    *file = if is_taken { File::Taken } else { File::Written };
    Ok(if is_just_taken { Done::Branched(id.clone()) } else { Done::Saved })
}

fn write_rival(store: &Store, id: &RunId, own: &Replay, rival: &Replay) -> Result<(), StoreError> {
    if own.header.result.status == Status::Playing {
        return store.keep_rival(id, rival);
    }
    store.forget_rival(id);
    Ok(())
}
