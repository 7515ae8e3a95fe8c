//! Which bot played a seat.

use serde::{Deserialize, Serialize};

use crate::{Player, is_obeyed};

const LONGEST_NAME: usize = 40;

/// A bot that has a name, in its seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Credit {
    /// Its seat or, in a match, its place in the list of entrants.
    pub seat: Player,
    /// What it calls itself. In a replay it may come from anyone.
    pub name: String,
    /// Why it stopped playing, if it did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
}

impl Credit {
    /// One that is playing. Its name is made one short line.
    pub fn new(seat: Player, name: &str) -> Self {
        let shown = name.trim().chars().filter(|&character| !is_obeyed(character));
        Self { seat, name: shown.take(LONGEST_NAME).collect(), forfeit: None }
    }

    /// As a replay keeps it. Replays are shared, and what a program prints may be private.
    #[must_use]
    pub fn for_replay(mut self) -> Self {
        self.forfeit.iter_mut().for_each(|forfeit| forfeit.last_lines.clear());
        self
    }
}

/// Why a program lost its seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forfeit {
    /// What it did.
    pub cause: String,
    /// The last that it wrote, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub last_lines: Vec<String>,
}
