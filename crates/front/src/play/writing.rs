//! Writes one save of a run, and holds on to it if that fails.

use std::collections::BTreeMap;
use std::path::PathBuf;

use pentacade_core::{Replay, Status};
use pentacade_store::{RunId, Store, StoreError, is_file, write_replay};

use super::saving::mark_as_branch;
use crate::saver::{Done, Shared};

/// The latest save of each run that could not be written. It can still be watched and continued,
/// and is tried again as the program closes.
pub(crate) type Unwritten = Shared<BTreeMap<RunId, Save>>;

/// What has become of a run's file.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum File {
    New,
    Written,
    /// Another copy of the program took it, to continue it. Only one of the two can count.
    Taken,
}

pub(crate) struct Save {
    pub(super) id: RunId,
    pub(crate) replay: Replay,
    pub(super) file: Shared<File>,
    pub(super) rival: Option<Replay>,
    pub(super) copy: Option<PathBuf>,
    /// Whether it is yet to be marked as the run that its mode's card offers.
    pub(super) becomes_latest: bool,
}

impl Save {
    pub(super) fn write(
        mut self,
        store: &Store,
        unwritten: &Unwritten,
    ) -> Result<Done, StoreError> {
        let earlier = unwritten.lock().remove(&self.id);
        self.becomes_latest |= earlier.is_some_and(|earlier| earlier.becomes_latest);
        // Each is tried, whatever became of the others.
        let saved = self.write_run(store);
        let marked = match self.becomes_latest {
            true => store.mark_latest(&self.id, &self.replay.header),
            false => Ok(()),
        };
        let raced = self.write_rival(store);
        let copied = self.copy.as_ref().map_or(Ok(()), |path| write_replay(path, &self.replay));
        if saved.is_err() {
            unwritten.lock().insert(self.id.clone(), self);
        }
        saved.and_then(|done| marked.and(raced).and(copied).map(|()| done))
    }

    fn write_run(&mut self, store: &Store) -> Result<Done, StoreError> {
        let mut file = self.file.lock();
        let is_just_taken = *file == File::Written && !is_file(&store.replay_path(&self.id));
        let is_taken = is_just_taken || *file == File::Taken;
        if is_taken {
            mark_as_branch(&mut self.replay.header.provenance);
        }
        store.save_replay(&self.id, &self.replay)?;
        *file = if is_taken { File::Taken } else { File::Written };
        Ok(if is_just_taken { Done::Branched(self.id.clone()) } else { Done::Saved })
    }

    fn write_rival(&self, store: &Store) -> Result<(), StoreError> {
        match (&self.rival, self.replay.header.result.status) {
            (None, _) => {}
            (Some(rival), Status::Playing) => store.keep_rival(&self.id, rival)?,
            (Some(_), _) => store.forget_rival(&self.id),
        }
        Ok(())
    }
}
