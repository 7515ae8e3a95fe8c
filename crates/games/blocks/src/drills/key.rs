//! The setup key `drill`, and what a drill makes of the other keys.

use pentacade_core::{Files, InputError, plain_char};
use serde::{Deserialize, Serialize};

use super::Drill;
use super::file::DrillFile;
use crate::Rules;
use crate::fumen::Queue;

const KEY: &str = "drill";

/// A drill's number or path, until it is resolved into the whole of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "must be a drill's number, or a file's path in quotes")]
pub(crate) enum DrillKey {
    BuiltIn(u32),
    File(String),
    Whole(Box<DrillFile>),
}

impl DrillKey {
    pub(crate) fn load(&self, files: &dyn Files) -> Result<Drill, InputError> {
        match self {
            &Self::BuiltIn(number) => {
                InputError::check_range(KEY, number, 1..=Drill::BUILT_IN_COUNT)?;
                Ok(Drill::built_in()[number as usize - 1].clone())
            }
            Self::File(path) => {
                // A number in quotes is that drill, unless there is a file of that name.
                let number = path.chars().map(plain_char).collect::<String>().trim().parse();
                match (files.read(path), number) {
                    (Ok(file), _) => Drill::read(&file),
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

impl Drill {
    /// `rules` with its board, pieces and gravity.
    pub(crate) fn applied_to(&self, rules: &Rules) -> Rules {
        Rules {
            fumen: self.board.to_fumen(),
            queue: Queue::letters(&self.queue),
            held: Queue::letters(self.held.as_slice()),
            hold: self.has_hold(),
            gravity: rules.gravity || self.file.gravity,
            ..rules.clone()
        }
    }
}

/// Refuses what a drill decides for itself, or could not be judged with.
pub(crate) fn check_beside_drill(rules: &Rules) -> Result<(), InputError> {
    let plain = Rules::endless();
    let keys = [
        ("style", rules.style != plain.style),
        ("fumen", rules.fumen != plain.fumen),
        ("queue", rules.queue != plain.queue),
        ("goal_lines", rules.goal_lines != plain.goal_lines),
        ("dig_rows", rules.dig_rows != plain.dig_rows),
        ("undo", rules.undo != plain.undo),
        ("hold", rules.hold != plain.hold),
        ("held", rules.held != plain.held),
        ("kicks", rules.kicks != plain.kicks),
        ("spins", rules.spins != plain.spins),
        ("sections", rules.sections != plain.sections),
        ("sweep", rules.sweep != plain.sweep),
        ("rival", rules.rival != plain.rival),
    ];
    keys.into_iter().find(|key| key.1).map_or(Ok(()), |(key, _)| {
        Err(InputError::at_key(key, format!("`{key}` cannot be set with a `drill`")))
    })
}
