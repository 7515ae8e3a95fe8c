//! Modes, and the options that their screens offer.

use serde::Serialize;

use crate::{Game, InputError};

/// A named setup.
pub struct Mode<G: Game> {
    /// The lower-case name used on the command line and in replays.
    pub name: &'static str,
    /// The rules before any option or setup file.
    pub rules: G::Rules,
    /// What its screen lets a player change.
    pub options: Vec<ModeOption>,
}

impl<G: Game> Mode<G> {
    /// A mode with no options.
    pub fn new(name: &'static str, rules: G::Rules) -> Self {
        Self { name, rules, options: Vec::new() }
    }

    /// Adds an option.
    pub fn with(mut self, option: ModeOption) -> Self {
        self.options.push(option);
        self
    }

    /// The mode with this name, in any case, or the default mode for `None`.
    pub fn find(name: Option<&str>) -> Result<Self, InputError> {
        let modes = G::modes();
        let names = modes.iter().map(|mode| mode.name).collect::<Vec<_>>().join(", ");
        let wanted = |mode: &Self| name.is_none_or(|name| mode.name.eq_ignore_ascii_case(name));
        modes.into_iter().find(wanted).ok_or_else(|| {
            let name = name.unwrap_or_default();
            InputError::new(format!("{} has no mode `{name}`; its modes are {names}", G::NAME))
        })
    }

    /// Which of `option`'s choices the mode's own rules already are.
    pub fn default_choice(&self, option: &ModeOption) -> Option<usize> {
        let rules = toml::Table::try_from(&self.rules).ok()?;
        let is_set = |(key, value)| rules.get::<String>(key) == Some(value);
        let is_added = |(key, value)| {
            let list = rules.get::<String>(key).and_then(toml::Value::as_array);
            list.is_some_and(|list| list.contains(value))
        };
        option.choices.iter().position(|choice| {
            choice.keys.iter().all(is_set) && choice.additions.iter().all(is_added)
        })
    }
}

/// A row of a mode's screen. Each choice is a few setup keys, so a file can say the same.
#[derive(Clone, Debug)]
pub struct ModeOption {
    /// Its name in settings and message files.
    pub name: &'static str,
    /// What can be chosen, in order.
    pub choices: Vec<Choice>,
    /// The player's own files that are offered after those, as values of the key `name`.
    pub files: Option<FileKind>,
}

impl ModeOption {
    /// An option whose choices may set any keys.
    pub fn new(name: &'static str, choices: impl IntoIterator<Item = Choice>) -> Self {
        Self { name, choices: choices.into_iter().collect(), files: None }
    }

    /// An option that sets the key `name` to one of `values`, each of which names its choice.
    pub fn values<T: Serialize>(name: &'static str, values: impl IntoIterator<Item = T>) -> Self {
        let choice = |value| {
            let value = toml_value(value);
            let label = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            Choice::new(label).set(name, value)
        };
        Self::new(name, values.into_iter().map(choice))
    }

    /// Also offers the player's own files.
    pub fn or_files(self, files: FileKind) -> Self {
        Self { files: Some(files), ..self }
    }
}

/// One value of a [`ModeOption`].
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// Its name in settings and message files. A number is shown as it is.
    pub name: String,
    pub(crate) keys: toml::Table,
    /// Values to add to the lists at these keys.
    pub(crate) additions: toml::Table,
    feat: Option<String>,
}

impl Choice {
    /// A choice that sets nothing yet.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            keys: toml::Table::new(),
            additions: toml::Table::new(),
            feat: None,
        }
    }

    /// Makes the choice set a setup key.
    pub fn set(mut self, key: &str, value: impl Serialize) -> Self {
        self.keys.insert(key.to_owned(), toml_value(value));
        self
    }

    /// Makes the choice add `value` to the list at a setup key, after any choice has set that key.
    /// Several options can then build one list.
    pub fn adding(mut self, key: &str, value: impl Serialize) -> Self {
        self.additions.insert(key.to_owned(), toml_value(value));
        self
    }

    /// Locks the choice in menus until a run has [earned](Game::earnings) `feat`.
    pub fn unlocked_by(self, feat: impl Into<String>) -> Self {
        Self { feat: Some(feat.into()), ..self }
    }

    /// The feat that unlocks it, unless it is open from the start.
    pub fn feat(&self) -> Option<&str> {
        self.feat.as_deref()
    }
}

/// A kind of file that players can add, such as levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileKind {
    /// Their folder, inside the player's own.
    pub folder: &'static str,
    /// How their names end, without the dot.
    pub extension: &'static str,
}

fn toml_value(value: impl Serialize) -> toml::Value {
    toml::Value::try_from(value).expect("a setup key's value can be written as TOML")
}
