//! How a run stands for each of its players.

use serde::{Deserialize, Serialize};

use crate::{Player, Status};

/// One player's part of a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Standing {
    /// How it is going, or how it went.
    pub status: PlayerStatus,
    /// Their own score.
    pub score: u64,
}

impl Standing {
    /// A status, or a [`Status`], and a score.
    pub fn new(status: impl Into<PlayerStatus>, score: u64) -> Self {
        Self { status: status.into(), score }
    }
}

/// A [`Status`] that can be any player's, and can be a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PlayerStatus {
    /// Not over.
    Playing,
    /// Over, with the goal reached or the rivals beaten.
    Won,
    /// Over, and beaten or short of the goal.
    Lost,
    /// Over, and level with a rival. The run's own status is then [`Status::Lost`].
    Drawn,
}

impl PlayerStatus {
    /// Given the first player's status, that of `player`, where all the others are their rivals.
    #[must_use]
    pub fn seen_by(self, player: Player) -> Self {
        match self {
            _ if player == Player::ONE => self,
            Self::Won => Self::Lost,
            Self::Lost => Self::Won,
            Self::Playing | Self::Drawn => self,
        }
    }
}

impl From<Status> for PlayerStatus {
    fn from(status: Status) -> Self {
        match status {
            Status::Playing => Self::Playing,
            Status::Won => Self::Won,
            Status::Lost => Self::Lost,
        }
    }
}
