//! Puzzles: a shape to fill with given pieces, in a small file.
//!
//! A [`Puzzle`] is what a file says, and an [`Attempt`] is how a run of one stands.

mod attempt;
mod chapter;
mod file;
mod key;
pub(crate) mod solver;
mod tiling;

use std::sync::Arc;

use pentacade_core::{FileKind, InputError, TextFile};

pub use self::attempt::{Attempt, PuzzlePiece, Star};
pub use self::chapter::Chapter;
use self::file::PuzzleFile;
pub(crate) use self::key::PuzzleKey;
pub use self::solver::{Advice, advice};
use crate::{Cell, PieceSet, Well};

/// A checked puzzle.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// In its one spelling.
    file: PuzzleFile,
    /// The well that it is played in, once it is solved.
    solved: Well,
    pub(crate) set: Arc<PieceSet>,
}

/// What earns a star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Condition {
    /// Filling the shape.
    Filled,
    /// Taking back no more than this many pieces.
    Undos(u32),
    /// Taking no more than this many seconds.
    Seconds(u32),
}

impl Puzzle {
    /// Where a player keeps their own puzzles.
    pub const FILES: FileKind = FileKind { folder: "shapes", extension: "toml" };

    /// Reads a file, and refuses a puzzle that a short search shows to have no solution.
    pub fn read(file: &TextFile) -> Result<Self, InputError> {
        let puzzle = file.parse_toml::<PuzzleFile>()?.check().and_then(Self::if_solvable);
        puzzle.map_err(|error| file.locate(error))
    }

    /// What it is called, as its author typed it.
    pub fn name(&self) -> &str {
        &self.file.name
    }

    /// A sentence of advice, as its author typed it. It may be empty.
    pub fn tip(&self) -> &str {
        &self.file.tip
    }

    /// Its pieces, in the order that they are offered.
    pub fn piece_set(&self) -> &PieceSet {
        &self.set
    }

    /// The well as it is once the shape is filled.
    pub fn shape(&self) -> &Well {
        &self.solved
    }

    /// Whether a cell of the well is part of the shape.
    pub fn has_cell(&self, cell: Cell) -> bool {
        self.solved.is_filled(cell)
    }

    /// What earns each star. The first is always [`Condition::Filled`].
    pub fn conditions(&self) -> [Condition; 3] {
        let seconds = self.file.seconds.unwrap_or(20 * self.set.shapes().len() as u32);
        [Condition::Filled, Condition::Undos(self.file.undos), Condition::Seconds(seconds)]
    }

    fn if_solvable(self) -> Result<Self, InputError> {
        if solver::is_hopeless(&Attempt::new(Arc::new(self.clone()))) {
            return Err(InputError::at_key("shape", "cannot be filled with these pieces"));
        }
        Ok(self)
    }
}
