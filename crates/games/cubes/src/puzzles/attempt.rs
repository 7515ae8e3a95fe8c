//! How a run of a puzzle stands.

use std::sync::Arc;
use std::time::Duration;

use pentacade_core::{Game, Hasher, Tick};

use super::{Condition, Puzzle};
use crate::piece::{Piece, Placement};
use crate::pieces::ShapeId;
use crate::{Cell, Cubes, Shape, Well};

/// The pieces that are in, and what the stars depend on.
#[derive(Clone, Debug)]
pub struct Attempt {
    puzzle: Arc<Puzzle>,
    /// Oldest first.
    placed: Vec<(ShapeId, Placement)>,
    pub(crate) in_hand: ShapeId,
    undos: u32,
    ticks: u64,
}

/// One of a puzzle's pieces.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PuzzlePiece<'a> {
    /// Its place in the puzzle's list, from 0.
    pub index: usize,
    /// Its shape.
    pub shape: &'a Shape,
    /// Whether it is in the puzzle's shape.
    pub is_placed: bool,
    /// Whether it is the one being steered.
    pub is_in_hand: bool,
}

/// One of a puzzle's three stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Star {
    /// What earns it.
    pub condition: Condition,
    /// Whether it is earned or, until the shape is filled, still can be.
    pub is_kept: bool,
}

impl Attempt {
    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The cells of its shape that are still empty, by y, then z, then x.
    pub fn unfilled(&self) -> impl Iterator<Item = Cell> {
        let well = self.well();
        self.puzzle.solved.cells().filter(move |&cell| !well.is_filled(cell))
    }

    /// All of its pieces, placed or not.
    pub fn pieces(&self) -> impl Iterator<Item = PuzzlePiece<'_>> {
        self.puzzle.set.ids().zip(self.puzzle.set.shapes()).map(|(id, shape)| {
            let is_placed = self.is_placed(id);
            let is_in_hand = id == self.in_hand && !is_placed;
            PuzzlePiece { index: id.0.into(), shape, is_placed, is_in_hand }
        })
    }

    /// The [`index`](PuzzlePiece::index) of the piece that fills a cell.
    pub fn piece_at(&self, cell: Cell) -> Option<usize> {
        let found = self.placed().find(|(_, piece)| piece.cells().any(|own| own == cell));
        found.map(|(id, _)| id.0.into())
    }

    /// How many pieces are not in yet.
    pub fn pieces_left(&self) -> usize {
        self.left().count()
    }

    /// How many pieces have been taken back.
    pub fn undos(&self) -> u32 {
        self.undos
    }

    /// How long it has been played.
    pub fn time(&self) -> Duration {
        Cubes::TICK_RATE.duration(Tick(self.ticks))
    }

    /// Its stars.
    pub fn stars(&self) -> [Star; 3] {
        self.puzzle.conditions().map(|condition| {
            let is_kept = match condition {
                Condition::Filled => true,
                Condition::Undos(most) => self.undos <= most,
                Condition::Seconds(most) => self.time() <= Duration::from_secs(most.into()),
            };
            Star { condition, is_kept }
        })
    }

    /// From 1 to 3 once the shape is filled, and until then 0.
    pub fn stars_earned(&self) -> u32 {
        let kept = self.stars().iter().filter(|star| star.is_kept).count() as u32;
        if self.pieces_left() == 0 { kept } else { 0 }
    }

    pub(crate) fn new(puzzle: Arc<Puzzle>) -> Self {
        Self { puzzle, placed: Vec::new(), in_hand: ShapeId(0), undos: 0, ticks: 0 }
    }

    pub(crate) fn placed(&self) -> impl Iterator<Item = (ShapeId, Piece<'_>)> {
        self.placed.iter().map(|&(id, at)| (id, self.puzzle.set.piece(id, at)))
    }

    pub(crate) fn left(&self) -> impl Iterator<Item = ShapeId> {
        self.puzzle.set.ids().filter(|&id| !self.is_placed(id))
    }

    /// The next piece that is left, going round the list from `id`, which comes last.
    pub(crate) fn after(&self, id: ShapeId) -> Option<ShapeId> {
        self.left().find(|other| other.0 > id.0).or_else(|| self.left().next())
    }

    pub(crate) fn well(&self) -> Well {
        let mut well = self.puzzle.solved.emptied();
        well.fill(self.placed().flat_map(|(_, piece)| piece.cells()));
        well
    }

    pub(crate) fn hold(&mut self, id: ShapeId) {
        self.in_hand = id;
    }

    pub(crate) fn place(&mut self, id: ShapeId, at: Placement) {
        self.placed.push((id, at));
    }

    pub(crate) fn take_back(&mut self) -> Option<ShapeId> {
        let (id, _) = self.placed.pop()?;
        self.undos = self.undos.saturating_add(1);
        Some(id)
    }

    pub(crate) fn tick(&mut self) {
        self.ticks += 1;
    }

    pub(crate) fn hash(&self, hasher: &mut Hasher) {
        hasher.u32(self.undos).u64(self.ticks).count(self.placed.len());
        for (id, at) in &self.placed {
            at.hash(hasher.u16(id.0));
        }
    }

    fn is_placed(&self, id: ShapeId) -> bool {
        self.placed.iter().any(|&(placed, _)| placed == id)
    }
}
