//! The setup keys.

use std::fmt;

use pentacade_core::{Files, InputError, Seat, SetupKey, TextFile};
use serde::de::value::MapAccessDeserializer;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::almanac::QUEST;
use crate::rulebook::{Checked, Place, Rulebook, is_default};
use crate::{ARENA_RULES, CLASSIC_RULES, MAX_HEROES, Name};

/// The built-in quest's, in the order that menus list them.
pub(crate) const WEAPONS: &[&str] = &["sword", "spear", "hammer", "daggers"];
pub(crate) const VOWS: &[&str] = &["fury", "iron", "swarm", "poverty", "frailty"];

pub(crate) const KEYS: &[SetupKey] = &[
    SetupKey::new("rules", "a rules file, or the built-in `arena`, `quest` or `classic`"),
    SetupKey::new("difficulty", "`easy`, `normal` or `hard`"),
    SetupKey::new("endless", "whether waves go on growing after the last one"),
    SetupKey::new("weapon", "in a quest: `sword`, `spear`, `hammer` or `daggers`"),
    SetupKey::new("vows", "a list of the vows that make a quest harder"),
    SetupKey::new("heroes", "how many fight together, from 1 to 4"),
    SetupKey::new("companions", "how many of them, after the first, the bot plays"),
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
    /// Which of the rules file's weapons the first hero carries, if any.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weapon: Option<Name>,
    /// Which of its vows apply.
    #[serde(default, skip_serializing_if = "is_default")]
    pub vows: Vec<Name>,
    /// How many fight together.
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub heroes: u8,
    /// How many of them the bot plays. They are the last.
    #[serde(default, skip_serializing_if = "is_default")]
    pub companions: u8,
}

fn one() -> u8 {
    1
}

fn is_one(count: &u8) -> bool {
    *count == 1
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

impl Rules {
    /// One hero, with no weapon or vow, on `normal`.
    pub(crate) fn of_file(name: &str) -> Self {
        Self {
            rules: Source::Named(name.to_owned()),
            difficulty: Difficulty::Normal,
            endless: false,
            weapon: None,
            vows: Vec::new(),
            heroes: 1,
            companions: 0,
        }
    }

    pub(crate) fn seats(&self) -> Vec<Seat> {
        let heroes = self.heroes.clamp(1, MAX_HEROES);
        let people = heroes.saturating_sub(self.companions).max(1);
        (0..heroes).map(|seat| if seat < people { Seat::Person } else { Seat::Bot }).collect()
    }

    /// The minimal game, which has no dash, is for one unless its setup says otherwise.
    pub(crate) fn takes_a_party(&self) -> bool {
        self.heroes > 1 || !self.is_minimal()
    }

    fn is_minimal(&self) -> bool {
        matches!(&self.rules, Source::Whole(book) if book.moves.dash.is_none())
    }

    /// These rules for this many people, unless they are too many.
    pub(crate) fn for_party(&self, players: usize) -> Option<Self> {
        let most = if self.is_minimal() { self.heroes } else { MAX_HEROES };
        let heroes = u8::try_from(players).ok().filter(|count| (1..=most).contains(count))?;
        Some(Self { heroes, companions: 0, ..self.clone() })
    }

    pub(crate) fn resolve(&mut self, files: &dyn Files) -> Result<(), InputError> {
        // Bests should not depend on the order that vows were typed in.
        self.vows.sort();
        self.vows.dedup();
        let Source::Named(name) = &self.rules else { return Ok(()) };
        let file = match name.to_ascii_lowercase().as_str() {
            "arena" => TextFile::new("arena.toml", ARENA_RULES)?,
            "quest" => {
                self.rules = Source::Whole(Box::new(QUEST.clone()));
                return Ok(());
            }
            "classic" => TextFile::new("classic.toml", CLASSIC_RULES)?,
            _ => files.read(name).map_err(|error| error.or_at_key("rules"))?,
        };
        let book: Rulebook = file.parse_toml()?;
        book.check().map_err(|error| file.locate(error))?;
        self.rules = Source::Whole(Box::new(book));
        Ok(())
    }

    pub(crate) fn is_built_in_quest(&self) -> bool {
        matches!(&self.rules, Source::Whole(book) if **book == *QUEST)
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
                self.check_against(book)?;
                Ok(Rulebook::clone(book))
            }
        }
    }

    fn check_against(&self, book: &Rulebook) -> Checked {
        InputError::check_range("heroes", self.heroes, 1..=MAX_HEROES)?;
        InputError::check_range("companions", self.companions, 0..=self.heroes - 1)?;
        self.weapon.iter().try_for_each(|name| Place::top("weapon").weapon(book, name))?;
        Place::top("vows").at_most(self.vows.len(), 32, "vows")?;
        for name in &self.vows {
            book.vows.require("vows".to_owned(), "vow", name)?;
        }
        if self.endless && book.quest.is_some() {
            return Err(InputError::at_key("endless", "a quest ends with its last boss"));
        }
        Ok(())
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
