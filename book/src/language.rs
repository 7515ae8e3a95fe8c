//! The book's languages, and its own few words in each.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::LazyLock;

use anyhow::{Context, Error, Result};

type Words = BTreeMap<String, BTreeMap<String, String>>;

/// By word, and then by language.
pub(crate) static WORDS: LazyLock<Words> = LazyLock::new(|| {
    toml::from_str(include_str!("../words.toml")).expect("words.toml is tables of strings")
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    English,
    Japanese,
    Chinese,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Japanese, Self::Chinese];
    pub const TRANSLATED: [Self; 2] = [Self::Japanese, Self::Chinese];

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Japanese => "ja",
            Self::Chinese => "zh-CN",
        }
    }

    /// What its pages' paths start with, both in `docs` and in the book.
    pub(crate) fn prefix(self) -> String {
        if self == Self::English { String::new() } else { format!("{}/", self.code()) }
    }

    pub(crate) fn readme(self) -> String {
        format!("README.{}md", self.prefix().replace('/', "."))
    }

    pub(crate) fn word(self, name: &str) -> &'static str {
        &WORDS[name][self.code()]
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(code: &str) -> Result<Self> {
        let found = Self::TRANSLATED.into_iter().find(|language| language.code() == code);
        found.with_context(|| format!("the course is translated to ja and zh-CN, not to {code}"))
    }
}

#[test]
fn every_word_is_in_every_language() {
    for (name, words) in &*WORDS {
        assert_eq!(Vec::from_iter(words.keys()), Language::ALL.map(Language::code), "{name}");
    }
}
