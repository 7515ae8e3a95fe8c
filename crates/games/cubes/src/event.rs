//! What a view and its sounds are told.

use pentacade_core::{Player, PlayerStatus};

use crate::{Action, Cell, Turn};

/// Something that happened in a tick: in the first well, unless it is [`Rival`](Self::Rival).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The player moved the piece one cell: sideways, or down by a soft drop.
    Moved {
        /// The step.
        by: Cell,
    },
    /// Gravity moved the piece one cell down.
    Fell,
    /// The piece turned about its pivot.
    Turned {
        /// Which way.
        turn: Turn,
        /// How far the pivot was shifted to make room; usually zero.
        kick: Cell,
    },
    /// A press did nothing, as there was no room, or nothing to undo or redo.
    Blocked(Action),
    /// The piece was dropped. [`Locked`](Self::Locked) follows.
    HardDropped {
        /// Where it landed.
        cells: Vec<Cell>,
        /// How many layers it fell.
        distance: i32,
    },
    /// The piece became part of the stack.
    Locked {
        /// Its cells, before any layer clears.
        cells: Vec<Cell>,
    },
    /// Full layers went, and those above came down.
    Cleared {
        /// The y that each had, lowest first.
        layers: Vec<i32>,
        /// What they scored, with any bonus.
        points: u64,
        /// Whether nothing is left.
        empty_well: bool,
    },
    /// This level was reached.
    LevelUp(u32),
    /// The last piece was taken back.
    Undone,
    /// A piece that was taken back was placed again.
    Redone,
    /// There was no room for the next piece, so the game is over.
    ToppedOut,
    /// This happened in the second well.
    Rival(Box<Event>),
    /// A clear did away with layers that were on their way.
    Cancelled {
        /// How many.
        layers: u32,
    },
    /// A clear sent layers to a rival.
    Sent {
        /// How many.
        layers: u32,
    },
    /// A rival's layers came up through the floor.
    Rose {
        /// How many.
        layers: u32,
    },
    /// From now on a clear sends this many layers beyond its own.
    Surged(u32),
    /// A round of a duel ended like this for the well's player.
    RoundEnded(PlayerStatus),
    /// The well was emptied for another round.
    RoundStarted,
    /// In a puzzle, the piece in hand was swapped for the next.
    Swapped,
    /// A drop was refused, as the piece would not lie within the puzzle's shape.
    StuckOut {
        /// The cells that would be outside it.
        cells: Vec<Cell>,
    },
    /// The puzzle's shape is filled.
    Solved {
        /// From 1 to 3.
        stars: u32,
    },
}

impl Event {
    /// Whose well it happened in, and what happened there.
    pub fn by_well(&self) -> (Player, &Self) {
        match self {
            Self::Rival(event) => (Player::TWO, event),
            event => (Player::ONE, event),
        }
    }

    /// What happened, if it was in `player`'s well.
    pub fn in_well_of(&self, player: Player) -> Option<&Self> {
        let (own, event) = self.by_well();
        (own == player).then_some(event)
    }
}
