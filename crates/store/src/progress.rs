//! What each run has earned. A file a run lets two copies of the program, or a backup from another
//! browser, add theirs with nothing to merge, and outlasts the run's replay.

use std::collections::BTreeMap;
use std::path::PathBuf;

use pentacade_core::{Earnings, Header};

use crate::files::write_toml;
use crate::run::plain_word;
use crate::{Store, StoreError, disk, is_file, read_text};

const EXTENSION: &str = "toml";

/// What a run's earnings are kept under. Unlike its [`RunId`](crate::RunId), it stays the same when
/// the run is continued.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct EarningsId(String);

impl EarningsId {
    /// That of the run with this header.
    pub fn of(run: &Header) -> Self {
        Self(match run.contest {
            // A match is dated when it is saved, which it is again after a return to it.
            Some(_) => format!("match-{}", run.seed.0),
            None => format!("{}-{}", run.provenance.date.0, run.seed.0),
        })
    }
}

/// All that is stored of one game's earnings.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Progress {
    /// Each run's.
    pub runs: BTreeMap<EarningsId, Earnings>,
    /// What is wrong with each file that cannot be read. They are left alone.
    pub problems: Vec<StoreError>,
}

impl Store {
    /// Reads what a game's runs have earned.
    pub fn progress(&self, game: &str) -> Progress {
        let (mut progress, folder) = (Progress::default(), self.progress_folder(game));
        let paths = disk::files_in(&folder).unwrap_or_else(|cause| {
            progress.problems.push(StoreError::read(&folder)(cause));
            Vec::new()
        });
        for path in paths.iter().filter(|path| path.extension() == Some(EXTENSION.as_ref())) {
            let id = EarningsId(path.file_stem().unwrap_or_default().to_string_lossy().into());
            match read_text(path).and_then(|file| file.parse_toml()) {
                Ok(earnings) => _ = progress.runs.insert(id, earnings),
                Err(problem) => progress.problems.push(problem.into()),
            }
        }
        progress
    }

    /// Saves a run's earnings atomically, keeping any more that were saved for it. An earlier file
    /// that cannot be read is renamed to end in `.unread-N`.
    pub fn save_earnings(
        &self,
        game: &str,
        id: &EarningsId,
        mut earnings: Earnings,
    ) -> Result<(), StoreError> {
        let path = self.progress_folder(game).join(format!("{}.{EXTENSION}", id.0));
        match read_text(&path).and_then(|file| file.parse_toml()) {
            Ok(saved) => earnings.catch_up(&saved),
            Err(_) if is_file(&path) => {
                let aside = |number| path.with_extension(format!("unread-{number}"));
                disk::rename_to_free(&path, aside).map_err(StoreError::write(&path))?;
            }
            Err(_) => {}
        }
        write_toml(&path, &earnings)
    }

    fn progress_folder(&self, game: &str) -> PathBuf {
        self.data.join("progress").join(plain_word(game))
    }
}
