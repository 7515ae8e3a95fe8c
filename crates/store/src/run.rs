//! The names of stored runs, and lists of them.

use std::ffi::OsString;
use std::fmt;
use std::path::Path;

use jiff::Timestamp;
use pentacade_core::{Header, printable};

use crate::outside::random_bits;
use crate::{Label, StoreError};

const EXTENSION: &str = "replay";
const MAX_WORD_LENGTH: usize = 32;

/// A stored run's name: its file's, without `.replay`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RunId(OsString);

impl RunId {
    /// A new name, such as `2026-12-26-013000-snake-arcade-3fa9c107be`. The date is the run's, in
    /// UTC. The end is random, so neither another copy nor a clock set back gives the same name.
    pub fn new(header: &Header) -> Self {
        let unique = random_bits() & 0xff_ffff_ffff;
        Self(format!("{}{unique:010x}", name_start(header)).into())
    }

    /// A new name for a run that was played elsewhere, and so is never a best here.
    pub fn imported(header: &Header) -> Self {
        Self(format!("imported-{}", Self::new(header)).into())
    }

    /// The run that a file holds, if it is named as a replay.
    pub(crate) fn of_file(path: &Path) -> Option<Self> {
        let stem = path.file_stem().filter(|_| path.extension() == Some(EXTENSION.as_ref()));
        stem.map(|stem| Self(stem.to_owned()))
    }

    pub(crate) fn file_name(&self) -> OsString {
        [self.0.as_os_str(), EXTENSION.as_ref()].join(".".as_ref())
    }
}

impl fmt::Display for RunId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&printable(&self.0.to_string_lossy()))
    }
}

fn name_start(header: &Header) -> String {
    let date = Timestamp::from_second(header.provenance.date.0).unwrap_or_default();
    let date = date.max(Timestamp::UNIX_EPOCH).strftime("%Y-%m-%d-%H%M%S");
    format!("{date}-{}-{}-", plain_word(&header.game), plain_word(&header.mode))
}

pub(crate) fn export_name(header: &Header) -> String {
    format!("pentacade-{}-{}", plain_word(&header.game), plain_word(&header.mode))
}

/// A header may come from anyone's file, so only what is safe in any file name is kept.
pub(crate) fn plain_word(text: &str) -> String {
    let is_plain = |character: &char| character.is_ascii_alphanumeric() || *character == '-';
    text.chars().filter(is_plain).take(MAX_WORD_LENGTH).collect()
}

/// A stored run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredRun {
    /// Its name.
    pub id: RunId,
    /// What was played, by whom, and how it went.
    pub header: Header,
    /// What the player has noted on it.
    pub label: Label,
}

impl StoredRun {
    /// What a copy of it is called, without its ending. It is never that of an [own](Self::is_own) run.
    pub fn export_name(&self) -> String {
        export_name(&self.header)
    }

    /// Whether it was played here, and so may be a best. A replay that was put in the folder by
    /// hand, as an exported one would be, does not have the name that the store gives.
    pub fn is_own(&self) -> bool {
        self.id.0.to_str().is_some_and(|name| name.starts_with(&name_start(&self.header)))
    }
}

/// The old name of [`StoredRun`].
#[deprecated = "renamed to `StoredRun`"]
pub type Run = StoredRun;

/// Everything in the replay folder.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Runs {
    /// The runs whose headers could be read, in order of name.
    pub entries: Vec<StoredRun>,
    /// The run played last in each mode.
    pub latest: Vec<RunId>,
    /// What is wrong with each of the others. Their files are left alone.
    pub problems: Vec<StoreError>,
    /// The names of the replays among those.
    pub damaged: Vec<RunId>,
}
