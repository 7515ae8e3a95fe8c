//! What `host`, `join` and `ranked` say as they go.

use pentacade_core::{EntrantId, printable};
use serde::Serialize;

use crate::failure::{Failure, ignore_closed_pipe};
use crate::output::Format;
use crate::standings::Standings;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub(super) enum Event {
    Room {
        code: String,
        link: String,
    },
    Started {
        seat: Option<EntrantId>,
    },
    Reconnecting,
    Reconnected,
    Ended {
        players: Standings,
    },
    #[serde(rename = "ended")]
    Ranked {
        players: Standings,
        rank: Option<u32>,
    },
}

impl Event {
    /// Others are in the match, so a closed pipe does not end it.
    pub(super) fn print(&self, format: Format) -> Result<(), Failure> {
        ignore_closed_pipe(format.print(self, Self::text))
    }

    fn text(&self) -> String {
        match self {
            Self::Room { code, link } => format!("room {code}: {}", printable(link)),
            Self::Started { seat: Some(seat) } => format!("started, as player {}", seat.0 + 1),
            Self::Started { seat: None } => "started".to_owned(),
            Self::Reconnecting => "reconnecting".to_owned(),
            Self::Reconnected => "reconnected".to_owned(),
            Self::Ranked { players, rank: Some(rank) } => {
                format!("ended, at rank {rank}\n{players}")
            }
            Self::Ended { players } | Self::Ranked { players, .. } => format!("ended\n{players}"),
        }
    }
}
