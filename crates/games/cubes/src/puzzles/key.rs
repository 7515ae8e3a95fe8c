//! The setup key `puzzle`, and what a puzzle makes of the other keys.

use pentacade_core::{Files, InputError};

use super::{Puzzle, PuzzleFile};
use crate::{Rules, modes};

const KEY: &str = "puzzle";

pub(crate) type PuzzleKey = pentacade_core::PuzzleKey<PuzzleFile>;

impl Rules {
    pub(crate) fn load_puzzle(&self, files: &dyn Files) -> Result<Option<Puzzle>, InputError> {
        let check = |file: &PuzzleFile| file.clone().check();
        let load = |key: &PuzzleKey| key.load(files, Puzzle::built_in(), Puzzle::read, check);
        self.puzzle.as_ref().map(load).transpose()
    }

    /// Holds the whole of `puzzle`, so that a replay plays by itself.
    pub(crate) fn hold_puzzle(&mut self, puzzle: Puzzle) {
        (self.puzzle, self.gravity) = (Some(PuzzleKey::Whole(Box::new(puzzle.file))), false);
    }

    pub(crate) fn remove_puzzle_wording(&mut self) {
        if let Some(PuzzleKey::Whole(file)) = &mut self.puzzle {
            file.remove_wording();
        }
    }

    /// Refuses what a puzzle decides for itself.
    pub(crate) fn check_beside_puzzle(&self) -> Result<(), InputError> {
        let plain = modes::puzzle_rules();
        let keys = [
            ("size", self.size != plain.size),
            ("width", self.width != plain.width),
            ("depth", self.depth != plain.depth),
            ("height", self.height != plain.height),
            ("floor", self.floor != plain.floor),
            ("pieces", self.pieces != plain.pieces),
            ("gravity", self.gravity != plain.gravity),
            ("practice", self.practice != plain.practice),
            ("rival", self.rival != plain.rival),
        ];
        keys.into_iter().find(|key| key.1).map_or(Ok(()), |(key, _)| {
            Err(InputError::at_key(key, format!("`{key}` cannot be set together with `{KEY}`")))
        })
    }
}
