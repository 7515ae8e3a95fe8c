//! The setup keys and the modes.

use std::fmt;

use pentacade_core::{FileKind, Files, InputError, Mode, ModeOption, SetupKey, TextFile};
use serde::de::value::MapAccessDeserializer;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::rulebook::Rulebook;
use crate::{ARENA_RULES, CLASSIC_RULES, Sword};

pub(crate) const KEYS: &[SetupKey] = &[
    SetupKey::new("rules", "a rules file, or the built-in `arena` or `classic`"),
    SetupKey::new("difficulty", "`easy`, `normal` or `hard`"),
    SetupKey::new("endless", "whether waves go on growing after the last one"),
];

/// Everything that a mode of Sword decides.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    rules: Source,
    /// Which row of the rules file's `[difficulty]` applies.
    pub difficulty: Difficulty,
    /// Whether waves go on growing after the last one.
    pub endless: bool,
}

/// How hard the fight is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    /// More hearts, and weaker, slower enemies.
    Easy,
    /// The rules as written.
    Normal,
    /// Fewer hearts, and tougher, keener enemies.
    Hard,
}

pub(crate) fn modes() -> Vec<Mode<Sword>> {
    let mode = |name, file: &str, endless| {
        let rules = Source::Named(file.to_owned());
        Mode::new(name, Rules { rules, difficulty: Difficulty::Normal, endless })
    };
    let difficulties = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
    let own_files = FileKind { folder: "sword", extension: "toml" };
    vec![
        mode("arena", "arena", false)
            .with(ModeOption::values("difficulty", difficulties))
            .with(ModeOption::values("rules", ["arena"]).or_files(own_files)),
        mode("endless", "arena", true),
        mode("classic", "classic", false),
    ]
}

impl Rules {
    pub(crate) fn resolve(&mut self, files: &dyn Files) -> Result<(), InputError> {
        let Source::Named(name) = &self.rules else { return Ok(()) };
        let file = match name.to_ascii_lowercase().as_str() {
            "arena" => TextFile::new("arena.toml", ARENA_RULES)?,
            "classic" => TextFile::new("classic.toml", CLASSIC_RULES)?,
            _ => files.read(name).map_err(|error| error.or_at_key("rules"))?,
        };
        let book: Rulebook = file.parse_toml()?;
        book.check().map_err(|error| file.locate(error))?;
        self.rules = Source::Whole(Box::new(book));
        Ok(())
    }

    /// The rules file, once it has been read.
    pub(crate) fn book_mut(&mut self) -> Option<&mut Rulebook> {
        match &mut self.rules {
            Source::Named(_) => None,
            Source::Whole(book) => Some(book),
        }
    }

    /// The rules file, checked again since it may have come out of a replay.
    pub(crate) fn checked_book(&self) -> Result<Rulebook, InputError> {
        match &self.rules {
            Source::Named(name) => {
                Err(InputError::at_key("rules", format!("`{name}` has not been read")))
            }
            Source::Whole(book) => {
                book.check().map_err(|mut error| {
                    error.key = error.key.map(|key| format!("rules.{key}"));
                    error
                })?;
                Ok(Rulebook::clone(book))
            }
        }
    }
}

/// A rules file's name, or its content.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
enum Source {
    Named(String),
    Whole(Box<Rulebook>),
}

// Written out because a derived untagged enum forgets which key was wrong, and why.
impl<'de> Deserialize<'de> for Source {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SourceVisitor)
    }
}

struct SourceVisitor;

impl<'de> Visitor<'de> for SourceVisitor {
    type Value = Source;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("the name of a rules file, or a table of rules")
    }

    fn visit_str<E>(self, name: &str) -> Result<Source, E> {
        Ok(Source::Named(name.to_owned()))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Source, A::Error> {
        Deserialize::deserialize(MapAccessDeserializer::new(map)).map(Source::Whole)
    }
}
