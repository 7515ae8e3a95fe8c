//! What a tick tells the view.

use pentacade_core::Player;

use crate::{Cell, Crash, Direction, Passage};

/// Something that happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A press was taken as a turn.
    TurnQueued {
        /// Whose.
        player: Player,
        /// Which way.
        direction: Direction,
    },
    /// Every snake moved or crashed. It comes before the step's other events.
    Stepped,
    /// A snake ate.
    Ate {
        /// Whose.
        player: Player,
        /// Where the food was.
        cell: Cell,
        /// What it added to the score.
        points: u32,
    },
    /// A food was put down. The food that a round starts with is not announced.
    FoodAppeared(Cell),
    /// A head went through a pair of portals, or of foods that are portals.
    WentThroughPortal {
        /// Whose.
        player: Player,
        /// From where to where.
        passage: Passage,
    },
    /// A snake died.
    Crashed {
        /// Whose.
        player: Player,
        /// Where and how.
        crash: Crash,
    },
    /// A round of a duel or a party ended, perhaps the last.
    RoundOver {
        /// Who won it, unless it was drawn.
        winner: Option<Player>,
    },
    /// The board was laid out afresh for a later round. The snakes move after a pause.
    RoundStarted {
        /// Its number, where the first round is 1.
        round: u32,
    },
}
