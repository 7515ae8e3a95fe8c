//! The moments of their own runs that a player has kept to try again.

use std::path::{Path, PathBuf};

use pentacade_core::review::Challenge;
use pentacade_core::{Header, Replay};
use serde::{Deserialize, Serialize};

use crate::files::write_toml;
use crate::store::read_header;
use crate::{RunId, Store, StoreError, disk, read_replay, read_text, write_replay};

/// A kept moment. It has a copy of its run, so deleting the run leaves it whole.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// Its name.
    pub id: RunId,
    /// That of its run.
    pub header: Header,
    /// What it asks, and how that has gone.
    pub task: Task,
}

/// What a puzzle asks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Task {
    /// The kind of slip that was made there, if it was one.
    pub slip: Option<String>,
    /// Whether a try at it has ever got clear.
    pub is_solved: bool,
    /// Where it begins, and what counts as getting clear.
    pub challenge: Challenge,
}

impl Puzzle {
    /// An unsolved puzzle in a run, under a new name.
    pub fn new(header: &Header, challenge: Challenge, slip: Option<&str>) -> Self {
        let task = Task { slip: slip.map(str::to_owned), is_solved: false, challenge };
        Self { id: RunId::new(header), header: header.clone(), task }
    }

    fn read(id: RunId, path: &Path) -> Result<Self, StoreError> {
        let task = read_text(&task_path(path))?.parse_toml()?;
        Ok(Self { id, header: read_header(path)?, task })
    }
}

fn task_path(replay: &Path) -> PathBuf {
    replay.with_extension("toml")
}

impl Store {
    /// Every puzzle in order of name, or what is wrong with it. Its files are then left alone.
    pub fn puzzles(&self) -> Vec<Result<Puzzle, StoreError>> {
        let paths = disk::files_in(&self.puzzle_folder()).unwrap_or_default();
        paths.iter().filter_map(|path| Some(Puzzle::read(RunId::of_file(path)?, path))).collect()
    }

    /// The puzzle of this name.
    pub fn puzzle(&self, id: &RunId) -> Result<Puzzle, StoreError> {
        Puzzle::read(id.clone(), &self.puzzle_path(id))
    }

    /// Keeps a new puzzle. The run is written last, since that is what lists it.
    pub fn keep_puzzle(&self, puzzle: &Puzzle, run: &Replay) -> Result<(), StoreError> {
        self.save_task(puzzle)?;
        write_replay(&self.puzzle_path(&puzzle.id), run)
    }

    /// Saves a change to a puzzle's task.
    pub fn save_task(&self, puzzle: &Puzzle) -> Result<(), StoreError> {
        write_toml(&task_path(&self.puzzle_path(&puzzle.id)), &puzzle.task)
    }

    /// The run that a puzzle is a moment of.
    pub fn load_puzzle(&self, id: &RunId) -> Result<Replay, StoreError> {
        read_replay(&self.puzzle_path(id))
    }

    /// Removes a puzzle for good.
    pub fn remove_puzzle(&self, id: &RunId) -> Result<(), StoreError> {
        let path = self.puzzle_path(id);
        let removed = disk::remove_file(&path).and_then(|()| disk::remove_file(&task_path(&path)));
        removed.map_err(StoreError::write(&path))
    }

    fn puzzle_path(&self, id: &RunId) -> PathBuf {
        self.puzzle_folder().join(id.file_name())
    }

    fn puzzle_folder(&self) -> PathBuf {
        self.data.join("moments")
    }
}
