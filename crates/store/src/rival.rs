//! The replay that an unfinished race is against, kept beside it so that it can be continued.

use std::path::{Path, PathBuf};

use pentacade_core::Replay;

use crate::{RunId, Store, StoreError, disk, read_replay, write_replay};

pub(crate) fn rival_path(replay: &Path) -> PathBuf {
    replay.with_extension("rival")
}

impl Store {
    /// Keeps a copy of the replay that a saved run is racing, unless it has one.
    pub fn keep_rival(&self, id: &RunId, rival: &Replay) -> Result<(), StoreError> {
        let path = rival_path(&self.replay_path(id));
        if disk::is_file(&path) { Ok(()) } else { write_replay(&path, rival) }
    }

    /// The replay that a saved run is racing, if it is a race.
    pub fn load_rival(&self, id: &RunId) -> Result<Option<Replay>, StoreError> {
        let path = rival_path(&self.replay_path(id));
        disk::is_file(&path).then(|| read_replay(&path)).transpose()
    }

    /// Removes that copy, once the race is over. One that stays costs only room.
    pub fn forget_rival(&self, id: &RunId) {
        let _ = disk::remove_file(&rival_path(&self.replay_path(id)));
    }
}
