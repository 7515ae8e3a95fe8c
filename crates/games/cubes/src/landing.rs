//! Placing a piece in one go, as outside bots and learning agents do.

use crate::bot::reach::Reach;
use crate::{Action, Cell, Cubes};

/// A place where the falling piece can lock.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Landing {
    /// Its cells, sorted.
    pub cells: Vec<Cell>,
    /// The low corner of the box around them.
    pub corner: Cell,
    /// How the piece lies, below [`ORIENTATIONS`](Self::ORIENTATIONS). Those that look the same
    /// have one number.
    pub orientation: usize,
    /// The taps after which a hard drop puts it there.
    pub keys: Vec<Action>,
}

impl Landing {
    /// How many ways a piece can lie.
    pub const ORIENTATIONS: usize = crate::Rotation::COUNT;
}

impl Cubes {
    /// Every place that the falling piece can be steered to, those of the fewest keys first.
    pub fn landings(&self) -> Vec<Landing> {
        let (piece, well) = (self.current(), self.well());
        let (mut reach, mut landings) = (Reach::new(piece, well), Vec::new());
        while self.piece().is_some() && !reach.is_done() {
            let Some((node, landed)) = reach.step(piece.shape, well) else { continue };
            let mut cells: Vec<_> = landed.cells().collect();
            cells.sort_unstable();
            let (corner, orientation) = (landed.corner(), landed.pose().twin.index());
            landings.push(Landing { cells, corner, orientation, keys: reach.route(node).into() });
        }
        landings
    }
}
