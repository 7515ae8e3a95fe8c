//! What is said of leaderboards.

use std::fmt;
use std::str::FromStr;

use pentacade_core::{InputError, Seat, Tick};
use serde::{Deserialize, Serialize};

/// Stands for a mode, in the name of a server's daily run and of its boards.
pub const DAILY: &str = "daily";

/// The time that a board covers. Days are those of UTC, and weeks start on Monday.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Period {
    /// Today.
    Day,
    /// This week.
    Week,
    /// All time.
    #[default]
    All,
}

impl Period {
    /// The shortest first.
    pub const ALL: [Self; 3] = [Self::Day, Self::Week, Self::All];

    /// As in a URL.
    pub fn name(self) -> &'static str {
        ["day", "week", "all"][self as usize]
    }
}

/// Whose runs a board has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Who {
    /// Those who say that they are people.
    #[default]
    People,
    /// Bots and scripts.
    Bots,
}

impl Who {
    /// Both.
    pub const ALL: [Self; 2] = [Self::People, Self::Bots];

    /// As in a URL.
    pub fn name(self) -> &'static str {
        ["people", "bots"][self as usize]
    }
}

impl From<Seat> for Who {
    fn from(seat: Seat) -> Self {
        if seat == Seat::Person { Self::People } else { Self::Bots }
    }
}

/// Which board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardName {
    /// The game's name.
    pub game: String,
    /// The mode's name, or [`DAILY`].
    pub mode: String,
    /// The time that it covers.
    pub period: Period,
    /// Whose runs it has.
    pub who: Who,
}

/// What a server knows a run by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunNumber(pub i64);

impl fmt::Display for RunNumber {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for RunNumber {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let wrong = |_| InputError::new(format!("`{text}` is not a run's number"));
        text.trim().parse().map(Self).map_err(wrong)
    }
}

/// A player's best run on a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardRow {
    /// One more than the number of better rows, so that equal ones share it.
    pub rank: u32,
    /// The player's name.
    pub name: String,
    /// The number of their picture.
    pub avatar: u8,
    /// The run's score.
    pub score: u64,
    /// Its length.
    pub ticks: Tick,
    /// What its replay is asked for by.
    pub run: RunNumber,
    /// Whether it is the asker's.
    pub is_own: bool,
}

/// A board, as one player sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardPage {
    /// Which.
    pub name: BoardName,
    /// How many rows it has in all.
    pub players: u32,
    /// The first of them.
    pub top: Vec<BoardRow>,
    /// The asker's and its neighbours, if those are further down.
    pub near: Vec<BoardRow>,
}

impl BoardPage {
    /// All of its rows, the best first.
    pub fn rows(&self) -> impl Iterator<Item = &BoardRow> + Clone {
        self.top.iter().chain(&self.near)
    }

    /// The asker's row.
    pub fn own(&self) -> Option<&BoardRow> {
        self.rows().find(|row| row.is_own)
    }
}
