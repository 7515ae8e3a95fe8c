//! Moving stored runs about: continuing and exporting.

use std::io::Read;
use std::path::{Path, PathBuf};

use pentacade_core::Header;

use crate::label::label_path;
use crate::rival::rival_path;
use crate::run::{export_name, plain_word};
use crate::{RunId, Store, StoreError, disk};

impl Store {
    /// Gives a run a new name before it is played on, so that two copies of the program that both
    /// continue it never write to one file. If the other was first there is nothing to move.
    pub fn claim(&self, id: &RunId, new: &RunId) -> Result<(), StoreError> {
        self.try_claim(id, new).map(drop)
    }

    /// As [`claim`](Self::claim), and says whether this copy was first.
    pub fn try_claim(&self, id: &RunId, new: &RunId) -> Result<bool, StoreError> {
        let from = self.replay_path(id);
        match move_run(&from, &self.replay_path(new)) {
            Ok(()) => Ok(true),
            Err(error) if disk::is_file(&from) => Err(error),
            Err(_) => Ok(disk::is_file(&self.replay_path(new))),
        }
    }

    /// Copies a run to the downloads folder, or to `exports` if the store is not the platform's
    /// own, and returns the copy's path. No file is replaced.
    pub fn export(&self, id: &RunId, header: &Header) -> Result<PathBuf, StoreError> {
        let from = self.replay_path(id);
        let mut bytes = Vec::new();
        let read = disk::open(&from).and_then(|mut file| file.read_to_end(&mut bytes));
        read.map_err(StoreError::read(&from))?;
        self.export_bytes(&export_name(header), "replay", &bytes)
    }

    /// Writes a new file where [`export`](Self::export) does, and returns its path.
    pub fn export_bytes(
        &self,
        stem: &str,
        extension: &str,
        bytes: &[u8],
    ) -> Result<PathBuf, StoreError> {
        let downloads = disk::downloads_folder();
        let folder =
            downloads.filter(|_| self.is_platforms).unwrap_or_else(|| self.data.join("exports"));
        let name = |number| folder.join(format!("{stem}-{number}.{extension}"));
        let export = || {
            disk::create_folder_of(&name(1))?;
            let path = disk::claim_free(name)?;
            disk::write(&path, bytes).inspect_err(|_| drop(disk::remove_file(&path))).map(|()| path)
        };
        export().map_err(StoreError::write(&folder))
    }

    /// Notes that this is the run played last in its mode. Dates cannot say: a clock may be set back.
    pub fn mark_latest(&self, id: &RunId, header: &Header) -> Result<(), StoreError> {
        let path = self.latest_folder().join(format!(
            "{}-{}.txt",
            plain_word(&header.game),
            plain_word(&header.mode)
        ));
        let mark = || {
            disk::create_folder_of(&path)?;
            disk::write(&path, id.file_name().as_encoded_bytes())
        };
        mark().map_err(StoreError::write(&path))
    }

    /// The runs marked as the latest of their modes. A mark that cannot be read is only a lost hint.
    pub(crate) fn latest(&self) -> Vec<RunId> {
        let marks = disk::files_in(&self.latest_folder()).unwrap_or_default();
        let read = |mark: &PathBuf| {
            RunId::of_file(Path::new(crate::read_text(mark).ok()?.text().trim_end()))
        };
        marks
            .iter()
            .filter(|mark| mark.extension() == Some("txt".as_ref()))
            .filter_map(read)
            .collect()
    }

    pub(crate) fn latest_folder(&self) -> PathBuf {
        self.data.join("latest")
    }
}

/// The files that may stand beside a replay, and go where it goes.
pub(crate) fn companions(replay: &Path) -> [PathBuf; 2] {
    [label_path(replay), rival_path(replay)]
}

pub(crate) fn move_run(from: &Path, to: &Path) -> Result<(), StoreError> {
    let go = || {
        disk::create_folder_of(to)?;
        disk::rename(from, to)?;
        let moves = companions(from).into_iter().zip(companions(to));
        moves
            .filter(|(from, _)| disk::is_file(from))
            .try_for_each(|(from, to)| disk::rename(&from, &to))
    };
    go().map_err(StoreError::write(to))
}
