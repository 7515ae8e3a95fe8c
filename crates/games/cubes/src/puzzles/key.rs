//! The setup key `puzzle`, and what a puzzle makes of the other keys.

use pentacade_core::{Files, InputError, plain_char};
use serde::{Deserialize, Serialize};

use super::{Puzzle, PuzzleFile};
use crate::{Rules, modes};

const KEY: &str = "puzzle";

/// A puzzle's number or path, until it is resolved into the whole of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "must be a puzzle's number, or a file's path in quotes")]
pub(crate) enum PuzzleKey {
    BuiltIn(u32),
    File(String),
    Whole(Box<PuzzleFile>),
}

impl PuzzleKey {
    pub(crate) fn load(&self, files: &dyn Files) -> Result<Puzzle, InputError> {
        match self {
            &Self::BuiltIn(number) => {
                InputError::check_range(KEY, number, 1..=Puzzle::BUILT_IN_COUNT)?;
                Ok(Puzzle::built_in()[number as usize - 1].clone())
            }
            Self::File(path) => {
                // A number in quotes is that puzzle, unless there is a file of that name.
                let number = path.chars().map(plain_char).collect::<String>().trim().parse();
                match (files.read(path), number) {
                    (Ok(file), _) => Puzzle::read(&file),
                    (Err(_), Ok(number)) => Self::BuiltIn(number).load(files),
                    (Err(error), _) => Err(error.or_at_key(KEY)),
                }
            }
            Self::Whole(file) => file.clone().check().map_err(|error| {
                let key = format!("{KEY}.{}", error.key.as_deref().unwrap_or_default());
                error.or_at_key(key)
            }),
        }
    }

    /// Makes it name no file and no number, so that a replay plays by itself.
    pub(crate) fn resolve(&mut self, files: &dyn Files) -> Result<(), InputError> {
        *self = Self::Whole(Box::new(self.load(files)?.file));
        Ok(())
    }

    pub(crate) fn remove_wording(&mut self) {
        if let Self::Whole(file) = self {
            file.remove_wording();
        }
    }
}

impl Rules {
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
