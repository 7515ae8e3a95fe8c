//! What the puzzles of any game share: the setup key that names one, and their one-line texts.

use serde::{Deserialize, Serialize};

use crate::{Files, InputError, TextFile, plain_char};

const KEY: &str = "puzzle";

/// The setup key `puzzle`: a number or a path, until it is resolved into the keys `F` of its file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "must be a puzzle's number, or a file's path in quotes")]
#[non_exhaustive]
pub enum PuzzleKey<F> {
    /// A built-in puzzle, counted from 1.
    BuiltIn(u32),
    /// A player's file.
    File(String),
    /// The whole puzzle, as a replay holds it.
    Whole(Box<F>),
}

impl<F> PuzzleKey<F> {
    /// The puzzle that it names: one that is `built_in`, a file to `read`, or keys to `check`.
    pub fn load<P: Clone>(
        &self,
        files: &dyn Files,
        built_in: &[P],
        read: impl FnOnce(&TextFile) -> Result<P, InputError>,
        check: impl FnOnce(&F) -> Result<P, InputError>,
    ) -> Result<P, InputError> {
        let numbered = |number: u32| {
            InputError::check_range(KEY, number, 1..=built_in.len() as u32)?;
            Ok(built_in[number as usize - 1].clone())
        };
        match self {
            &Self::BuiltIn(number) => numbered(number),
            Self::File(path) => {
                // A number in quotes is that puzzle, unless there is a file of that name.
                let number = path.chars().map(plain_char).collect::<String>().trim().parse();
                match (files.read(path), number) {
                    (Ok(file), _) => read(&file),
                    (Err(_), Ok(number)) => numbered(number),
                    (Err(error), _) => Err(error.or_at_key(KEY)),
                }
            }
            Self::Whole(file) => check(file).map_err(Self::within),
        }
    }

    /// An `error` at a key of a puzzle's file, as it is told of a setup that holds the puzzle.
    pub fn within(error: InputError) -> InputError {
        let key = format!("{KEY}.{}", error.key.as_deref().unwrap_or_default());
        error.or_at_key(key)
    }
}

/// The `text` at `key` as one line with single spaces, if that has at `most` so many characters.
pub fn one_line(key: &str, text: &str, most: usize) -> Result<String, InputError> {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    match line.chars().count() {
        length if length <= most => Ok(line),
        length => {
            Err(InputError::at_key(key, format!("has {length} characters; the limit is {most}")))
        }
    }
}
