//! Why a replay is refused.

use crate::{InputError, Tick, WorkBudget, printable};

/// Why a replay cannot be opened, written or trusted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// It does not start as replays do.
    #[error("is not a Pentacade replay")]
    NotAReplay,
    /// It ends too soon.
    #[error("is truncated: it ends before its last part")]
    Truncated,
    /// A checksum is wrong.
    #[error("is damaged or was altered: its checksum does not match")]
    Checksum,
    /// The checksums are right but the content is not well formed.
    #[error("is damaged: {}", printable(.0))]
    Malformed(String),
    /// The format is newer than this program.
    #[error("is from a newer version of Pentacade (format {found}; this one reads {known})")]
    NewerFormat {
        /// The file's format version.
        found: u16,
        /// The newest that this program reads.
        known: u16,
    },
    /// The game's rules are newer than this program.
    #[error("is from a newer version of Pentacade (rules revision {found}; this one has {known})")]
    NewerRules {
        /// The file's rules revision.
        found: u16,
        /// The newest that this program plays.
        known: u16,
    },
    /// It is past a stated limit.
    #[error("is past the limit of {0}")]
    TooLarge(&'static str),
    /// Playing it takes more work than it was given.
    #[error("is past the work budget of {0}; `pentacade-cli verify --max-work unlimited` lifts it")]
    TooMuchWork(WorkBudget),
    /// It is of a game that this program does not have.
    #[error("is of a game that is not here: `{}`", printable(.0))]
    UnknownGame(String),
    /// Its rules or handling are not valid.
    #[error("has a setup that cannot be played: {0}")]
    BadSetup(InputError),
    /// Playing it gives another state than the recorded one.
    #[error("does not verify: the state differs from the recorded one by tick {}", .0.0)]
    Astray(Tick),
    /// Its header says something that its content does not bear out.
    #[error("does not verify: its header gives the wrong {0}")]
    FalseClaim(&'static str),
}

impl ReplayError {
    pub(super) fn malformed(cause: impl std::fmt::Display) -> Self {
        Self::Malformed(cause.to_string())
    }
}
