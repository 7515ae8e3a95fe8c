//! The protocol's messages, with its `randomizer` extension.

use pentacade_blocks::{Board, Facing, Landing, Shape, Situation, Spin};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum ToBot {
    Rules {
        #[serde(skip_deserializing)]
        randomizer: &'static str,
    },
    Start(Start),
    Stop,
    Suggest,
    Play {
        #[serde(rename = "move")]
        played: Move,
    },
    NewPiece {
        piece: Shape,
    },
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum FromBot {
    Info {
        name: String,
        #[serde(skip_deserializing)]
        version: &'static str,
        #[serde(skip_deserializing)]
        author: &'static str,
        #[serde(skip_deserializing)]
        features: [&'static str; 0],
    },
    Ready,
    Error {
        reason: String,
    },
    Suggestion {
        moves: Vec<Move>,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Start {
    pub(super) hold: Option<Shape>,
    /// It starts with the piece in play.
    pub(super) queue: Vec<Shape>,
    /// The clears in a row, so 1 after the first.
    pub(super) combo: u32,
    /// It is set by the first quad or spin, before any bonus.
    pub(super) back_to_back: bool,
    /// From the bottom.
    pub(super) board: Vec<[Option<String>; Board::WIDTH]>,
    #[serde(skip_deserializing)]
    pub(super) randomizer: Randomizer,
}

#[derive(Default, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Randomizer {
    SevenBag {
        bag_state: Vec<Shape>,
    },
    #[default]
    Unknown,
}

impl Randomizer {
    pub(super) fn name(&self) -> &'static str {
        if matches!(self, Self::Unknown) { "unknown" } else { "seven_bag" }
    }
}

impl Start {
    pub(super) fn situation(&self) -> Situation {
        let mut columns = [0; Board::WIDTH];
        for (y, row) in self.board.iter().enumerate().take(Board::HEIGHT) {
            columns
                .iter_mut()
                .zip(row)
                .for_each(|(it, cell)| *it |= u64::from(cell.is_some()) << y);
        }
        Situation {
            columns,
            queue: self.queue.iter().copied().collect(),
            hold: self.hold,
            clears_in_a_row: self.combo,
            has_chain: self.back_to_back,
        }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Move {
    location: Location,
    spin: Spin,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Location {
    #[serde(rename = "type")]
    piece: Shape,
    orientation: Facing,
    x: i8,
    y: i8,
}

impl Move {
    /// Naming any other piece than the one in play means a hold.
    pub(super) fn landing(self, situation: &Situation) -> Landing {
        let Self { location: Location { piece, orientation, x, y }, spin } = self;
        Landing { hold: situation.queue.front() != Some(&piece), piece, orientation, x, y, spin }
    }
}

impl From<Landing> for Move {
    fn from(Landing { piece, orientation, x, y, spin, .. }: Landing) -> Self {
        Self { location: Location { piece, orientation, x, y }, spin }
    }
}
