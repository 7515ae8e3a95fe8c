//! Drills: a board, a few pieces and a goal, in a small file.
//!
//! A [`Drill`] is what a file says, and an [`Attempt`] is how a run of one stands.

mod attempt;
mod course;
mod file;
mod goal;
mod key;
mod picture;
mod solution;
mod tracker;

use pentacade_core::{FileKind, InputError, TextFile};

pub use self::attempt::{Attempt, Star};
pub use self::course::Course;
use self::file::DrillFile;
pub use self::goal::{Condition, Loss, Objective};
pub(crate) use self::key::{DrillKey, check_beside_drill};
use self::solution::Move;
pub(crate) use self::tracker::Tracker;
use crate::{Board, Piece, Shape};

/// A checked drill.
#[derive(Clone, Debug)]
pub struct Drill {
    /// In its one spelling.
    file: DrillFile,
    board: Board,
    /// The cells to build, for [`Objective::Shape`].
    shape: Board,
    queue: Vec<Shape>,
    held: Option<Shape>,
    solution: Vec<Move>,
}

impl Drill {
    /// Where a player keeps their own drills.
    pub const FILES: FileKind = FileKind { folder: "drills", extension: "toml" };

    /// Reads a file, and plays its solution if it has one.
    pub fn read(file: &TextFile) -> Result<Self, InputError> {
        file.parse_toml::<DrillFile>()?.check().map_err(|error| file.locate(error))
    }

    /// What it is called, as its author typed it.
    pub fn name(&self) -> &str {
        &self.file.name
    }

    /// A sentence of advice, as its author typed it. It may be empty.
    pub fn tip(&self) -> &str {
        &self.file.tip
    }

    /// What wins it.
    pub fn objective(&self) -> Objective {
        self.file.goal
    }

    /// How much of its objective it takes: pieces to place, clears, steps of a streak or rows to dig.
    pub fn count(&self) -> u32 {
        match self.objective() {
            Objective::Targets => self.solution.len() as u32,
            Objective::Shape => self.shape.cells().count() as u32 / 4,
            Objective::Dig => picture::garbage_rows(&self.board).count_ones(),
            objective => self.file.count.unwrap_or(objective.least_count()),
        }
    }

    /// What earns each star. The first is always [`Condition::Goal`].
    pub fn conditions(&self) -> [Condition; 3] {
        let usual = [Condition::Faults(0), Condition::Seconds(2 * self.pieces() + 2)];
        let [second, third] = self.file.stars[..].try_into().unwrap_or(usual);
        [Condition::Goal, second, third]
    }

    /// How many pieces it gives, with one that starts in the hold.
    pub fn pieces(&self) -> u32 {
        self.queue.len() as u32 + u32::from(self.held.is_some())
    }

    /// The board that it starts with.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether the bot and the hint know its answer.
    pub fn has_solution(&self) -> bool {
        !self.solution.is_empty()
    }

    pub(crate) fn has_hold(&self) -> bool {
        self.file.hold
    }
}

fn piece(shape: Shape) -> Piece {
    Piece { shape, colour: None }
}
