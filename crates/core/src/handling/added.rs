//! Handling keys that a game's `Handling` type has no field for.

use std::collections::BTreeMap;

use serde::Serialize;
use toml::Table;

use crate::InputError;
use crate::text::from_table;

/// A handling key that a game gained after its [`Handling`](crate::Game::Handling) was released.
/// A new field there would break every program that builds one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AddedKey {
    pub(crate) name: &'static str,
    /// The first rules revision that has it.
    revision: u16,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Number { most: u32, for_people: u32 },
    Switch { left_out: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
enum Value {
    Number(u32),
    Switch(bool),
}

impl AddedKey {
    /// A number up to `most`, new in rules `revision`. Left out it is 0, but a person's settings
    /// start with `for_people`.
    pub const fn number(name: &'static str, revision: u16, most: u32, for_people: u32) -> Self {
        Self { name, revision, kind: Kind::Number { most, for_people } }
    }

    /// `true` or `false`, new in rules `revision`.
    pub const fn switch(name: &'static str, revision: u16, left_out: bool) -> Self {
        Self { name, revision, kind: Kind::Switch { left_out } }
    }

    /// Those of `keys` that a person's settings start with.
    pub fn for_people(keys: &[Self]) -> Table {
        let entry = |key: &Self| match key.kind {
            Kind::Number { for_people, .. } => Some((key.name.to_owned(), for_people.into())),
            Kind::Switch { .. } => None,
        };
        keys.iter().filter_map(entry).collect()
    }

    fn left_out(self) -> Value {
        match self.kind {
            Kind::Number { .. } => Value::Number(0),
            Kind::Switch { left_out } => Value::Switch(left_out),
        }
    }

    fn read(self, value: toml::Value) -> Result<Value, InputError> {
        let entry = Table::from_iter([(self.name.to_owned(), value)]);
        let Kind::Number { most, .. } = self.kind else {
            return Ok(Value::Switch(from_table::<BTreeMap<String, _>>(entry)?[self.name]));
        };
        let number = from_table::<BTreeMap<String, i64>>(entry)?[self.name];
        InputError::check_range(self.name, number, 0..=most.into())?;
        Ok(Value::Number(number as u32))
    }
}

/// A player's checked values for a game's [`AddedKey`]s. The default leaves every one out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct AddedHandling(BTreeMap<&'static str, Value>);

impl AddedHandling {
    /// The value of a key that is a number.
    pub fn number(&self, key: AddedKey) -> u32 {
        match self.value(key) {
            Value::Number(number) => number,
            Value::Switch(is_on) => is_on.into(),
        }
    }

    /// Whether a switch is on.
    pub fn is_on(&self, key: AddedKey) -> bool {
        self.number(key) > 0
    }

    pub(crate) fn set(&mut self, key: AddedKey, value: toml::Value) -> Result<(), InputError> {
        match key.read(value)? {
            usual if usual == key.left_out() => self.0.remove(key.name),
            value => self.0.insert(key.name, value),
        };
        Ok(())
    }

    /// Gives a value to each of `keys`, even to those that are left out.
    pub(crate) fn spelled_out(&self, keys: &[AddedKey]) -> Self {
        Self(keys.iter().map(|&key| (key.name, self.value(key))).collect())
    }

    /// A run keeps its revision, and a program that has only that one must still read its replay.
    pub(crate) fn keep_to_revision(&mut self, keys: &[AddedKey], revision: u16) {
        for key in keys.iter().filter(|key| key.revision > revision) {
            self.0.remove(key.name);
        }
    }

    fn value(&self, key: AddedKey) -> Value {
        self.0.get(key.name).copied().unwrap_or(key.left_out())
    }
}
