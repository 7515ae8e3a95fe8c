//! What is said of a ranked run.

use std::time::Duration;

use pentacade_core::Seed;
use pentacade_core::replay::SeedOrigin;
use serde::{Deserialize, Serialize};

use super::{DAILY, Period, Ruleset, RunNumber};
use crate::InputLimits;

/// How often a ranked run may be paused,
pub const MAX_PAUSES: u8 = 3;
/// and for how long each time. It has as long to begin.
pub const MAX_PAUSE: Duration = Duration::from_secs(20);

/// A ranked run to play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    /// The mode of its boards, which is that of its rules or [`DAILY`].
    pub mode: String,
    /// What is played.
    pub rules: Ruleset,
    /// Its seed.
    pub seed: Seed,
    /// How fast it may be played.
    pub limits: InputLimits,
}

impl Deal {
    /// Whether the player could have known its seed, as anyone can the day's.
    pub fn seed_origin(&self) -> SeedOrigin {
        if self.mode == DAILY { SeedOrigin::Chosen } else { SeedOrigin::Fresh }
    }
}

/// Where a player stands on one board, after a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// Which board.
    pub period: Period,
    /// The rank of their best there.
    pub rank: u32,
    /// How many rows it has.
    pub players: u32,
    /// Whether this run is that best.
    pub is_best: bool,
}

/// A run that has been played again and counted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placed {
    /// Its number, unless it bettered nothing and so was not kept.
    pub run: Option<RunNumber>,
    /// One for each period, the shortest first.
    pub places: Vec<Place>,
}

/// Why a run reaches no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Unranked {
    /// It was slowed, or its reports were held up.
    #[error("it fell behind the server's clock")]
    Behind,
    /// It was sped up, or played beforehand.
    #[error("it ran ahead of the server's clock")]
    Ahead,
    /// A report did not start where the last ended, or came during a pause.
    #[error("its inputs came out of order")]
    OutOfOrder,
    /// It had more presses than this many a second.
    #[error("presses came past the limit of {0} a second")]
    TooManyPresses(u16),
    /// It had more moves than this many a second.
    #[error("moves came past the limit of {0} a second")]
    TooManyMoves(u16),
    /// It was paused once too often.
    #[error("it was paused more than {MAX_PAUSES} times")]
    TooManyPauses,
    /// It stood still for too long.
    #[error("it was paused for more than {} seconds", MAX_PAUSE.as_secs())]
    LongPause,
    /// It lasted more than this many seconds.
    #[error("it passed the limit of {0} seconds of play")]
    TooLong(u32),
    /// Its inputs took more than this many bytes.
    #[error("its inputs passed the limit of {0} bytes")]
    TooLarge(u32),
    /// Playing it again took more than this many seconds.
    #[error("checking it passed the limit of {0} seconds")]
    TooCostly(u32),
    /// The server's game did not end as the client's did.
    #[error("the server's game ended differently")]
    Differs,
    /// Its mode ranks times, and it did not reach the goal.
    #[error("this mode ranks only runs that reach the goal")]
    NotWon,
    /// Too many runs were waiting to be checked.
    #[error("the server is too busy to check it")]
    Busy,
    /// The database did not take it.
    #[error("the server could not store it")]
    NotStored,
    /// The client's own: its socket was lost.
    #[error("the connection was lost")]
    Cut,
    /// The client's own: its replay was opened before it ended.
    #[error("its replay was opened before it ended")]
    Watched,
}
