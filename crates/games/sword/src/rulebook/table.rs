//! Named things, kept in the order of their names so that a file's layout never changes a run.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Index;
use std::sync::Arc;

use pentacade_core::InputError;
use serde::{Deserialize, Serialize, Serializer};

const MAX_ENTRIES: usize = 256;
const MAX_NAME_BYTES: usize = 40;

/// What a rules file calls an enemy, clip or upgrade: ASCII letters, digits, `-` and `_`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Name(Arc<str>);

impl Name {
    pub(crate) fn known(name: &'static str) -> Self {
        Self(name.into())
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        if (1..=MAX_NAME_BYTES).contains(&name.len()) && name.bytes().all(is_plain) {
            return Ok(Self(name.into()));
        }
        Err(format!("a name is 1 to {MAX_NAME_BYTES} ASCII letters, digits, - or _, not `{name}`"))
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.as_str().to_owned()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A place in a [`Table`] of `T`, small enough to keep in a component.
#[derive(PartialEq)]
pub(crate) struct Key<T>(u8, PhantomData<T>);

impl<T> Key<T> {
    pub(crate) fn number(self) -> u8 {
        self.0
    }
}

impl<T> std::fmt::Debug for Key<T> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "Key({})", self.0)
    }
}

impl<T> Copy for Key<T> {}

impl<T> Clone for Key<T> {
    fn clone(&self) -> Self {
        *self
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "BTreeMap<Name, T>")]
pub(crate) struct Table<T>(Vec<(Name, T)>);

impl<T> Table<T> {
    /// The key of a name that checking the rules has shown to exist.
    pub(crate) fn key(&self, name: &Name) -> Key<T> {
        self.find(name).expect("the rules were checked")
    }

    pub(crate) fn name(&self, key: Key<T>) -> &Name {
        &self.0[usize::from(key.0)].0
    }

    pub(crate) fn keys(&self) -> impl Iterator<Item = Key<T>> {
        (0..self.0.len()).map(|index| Key(index as u8, PhantomData))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &(Name, T)> {
        self.0.iter()
    }

    pub(crate) fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut().map(|(_, value)| value)
    }

    /// Finds the `noun` that the value at `at` names.
    pub(crate) fn require(&self, at: String, noun: &str, name: &Name) -> Result<&T, InputError> {
        self.find(name).map(|key| &self[key]).ok_or_else(|| {
            let known = self.iter().map(|entry| entry.0.as_str()).collect::<Vec<_>>().join(", ");
            InputError::at_key(at, format!("unknown {noun} `{name}`; the file has {known}"))
        })
    }

    pub(crate) fn find(&self, name: &Name) -> Option<Key<T>> {
        let index = self.0.binary_search_by(|entry| entry.0.cmp(name)).ok()?;
        Some(Key(index as u8, PhantomData))
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Index<Key<T>> for Table<T> {
    type Output = T;

    fn index(&self, key: Key<T>) -> &T {
        &self.0[usize::from(key.0)].1
    }
}

impl<T> TryFrom<BTreeMap<Name, T>> for Table<T> {
    type Error = String;

    fn try_from(map: BTreeMap<Name, T>) -> Result<Self, String> {
        match map.len() {
            ..=MAX_ENTRIES => Ok(Self(map.into_iter().collect())),
            count => Err(format!("has {count} entries; the limit is {MAX_ENTRIES}")),
        }
    }
}

impl<T: Serialize> Serialize for Table<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter().map(|(name, value)| (name, value)))
    }
}
