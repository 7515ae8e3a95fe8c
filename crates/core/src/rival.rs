//! The setup key `rival`, of a game whose players each have a board.

use serde::{Deserialize, Serialize};

use crate::Seat;

/// Who else plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rival {
    /// Nobody.
    #[default]
    None,
    /// The game's bot, on a second board.
    Bot,
    /// A person, on a second board.
    Person,
    /// The other worlds of a battle.
    Others,
}

impl Rival {
    /// Whether nobody does, so that the key can be left out of stored rules.
    pub fn is_none(&self) -> bool {
        *self == Self::None
    }

    /// Whether the run has a second board.
    pub fn has_board(self) -> bool {
        matches!(self, Self::Bot | Self::Person)
    }

    /// Who sits in the run.
    pub fn seats(self) -> Vec<Seat> {
        match self {
            Self::None | Self::Others => vec![Seat::Person],
            Self::Bot => vec![Seat::Person, Seat::Bot],
            Self::Person => vec![Seat::Person, Seat::Person],
        }
    }
}
