//! What a player can see of a run. The bot is given no more.

use pentacade_core::Status;

use super::Cubes;
use crate::piece::Piece;
use crate::pieces::ShapeId;
use crate::{Cell, PieceSet, Rotation, Shape, Well};

impl Cubes {
    /// The well and its stack.
    pub fn well(&self) -> &Well {
        &self.position.well
    }

    /// The pieces in play.
    pub fn piece_set(&self) -> &PieceSet {
        &self.set
    }

    /// The falling piece, until the game or the round is over.
    pub fn piece(&self) -> Option<FallingPiece<'_>> {
        (self.status == Status::Playing).then_some(FallingPiece { game: self })
    }

    /// The piece after it, if the rules show it.
    pub fn next_piece(&self) -> Option<NextPiece<'_>> {
        self.next_id().map(|id| NextPiece(self.set.spawn(id)))
    }

    /// The level, from 1.
    pub fn level(&self) -> u32 {
        self.rules.level_after(self.layers() - self.earlier_layers)
    }

    /// How far it is to the next level, from 0 up to 1.
    pub fn level_progress(&self) -> f32 {
        let layers = self.layers() - self.earlier_layers;
        (layers % self.rules.layers_per_level) as f32 / self.rules.layers_per_level as f32
    }

    /// How many layers have been cleared.
    pub fn layers(&self) -> u32 {
        self.position.layers
    }

    /// How many pieces have locked.
    pub fn pieces_placed(&self) -> u64 {
        self.position.pieces_placed
    }

    /// How many cubes they had.
    pub fn cubes_placed(&self) -> u64 {
        self.position.cubes_placed
    }

    /// Whether the rules offer undo, redo and the [`hint`](crate::hint).
    pub fn is_practice(&self) -> bool {
        self.rules.practice
    }

    /// Whether it has undo and a hint, as practice and puzzles do.
    pub fn is_for_study(&self) -> bool {
        self.is_practice() || self.puzzle().is_some()
    }

    /// Whether there is a piece to take back.
    pub fn can_undo(&self) -> bool {
        self.history.undos() > 0 || self.attempt.is_some() && self.pieces_placed() > 0
    }

    /// Whether there is a piece to place again.
    pub fn can_redo(&self) -> bool {
        self.history.redos() > 0
    }

    pub(crate) fn current(&self) -> Piece<'_> {
        self.set.piece(self.position.current, self.falling)
    }

    pub(crate) fn next_id(&self) -> Option<ShapeId> {
        let is_last = self.puzzle().is_some_and(|attempt| attempt.pieces_left() <= 1);
        (self.rules.preview && !is_last).then_some(self.position.next)
    }

    /// How many ticks, the coming one included, are sure to start with the piece where it is put.
    pub(crate) fn ticks_to_act(&self) -> u32 {
        if !self.rules.gravity {
            return u32::MAX;
        }
        let to_fall = self.rules.fall_ticks(self.level()) - self.timers.airborne;
        to_fall.min(self.rules.lock_ticks() - self.timers.resting)
    }
}

/// The piece that the player is steering.
#[derive(Clone, Copy, Debug)]
pub struct FallingPiece<'a> {
    game: &'a Cubes,
}

impl<'a> FallingPiece<'a> {
    /// A number that goes up with each new piece, and with each undo and redo.
    pub fn serial(self) -> u64 {
        self.game.serial
    }

    /// Its shape, whose cubes are about the pivot and not yet rotated.
    pub fn shape(self) -> &'a Shape {
        self.game.current().shape
    }

    /// The pivot's cell.
    pub fn pivot(self) -> Cell {
        self.game.falling.pivot
    }

    /// How it lies.
    pub fn rotation(self) -> Rotation {
        self.game.falling.rotation
    }

    /// Its cells, in the order of its shape's cubes.
    pub fn cells(self) -> impl Iterator<Item = Cell> + 'a {
        self.game.current().cells()
    }

    /// Where a hard drop would leave each of those.
    pub fn ghost(self) -> impl Iterator<Item = Cell> + 'a {
        self.game.current().landed(self.game.well()).cells()
    }

    /// How much of the lock delay has gone, from 0 up to 1.
    pub fn lock_progress(self) -> f32 {
        self.game.timers.resting as f32 / self.game.rules.lock_ticks() as f32
    }
}

/// The piece that comes next.
#[derive(Clone, Copy, Debug)]
pub struct NextPiece<'a>(Piece<'a>);

impl<'a> NextPiece<'a> {
    /// Its shape.
    pub fn shape(self) -> &'a Shape {
        self.0.shape
    }

    /// Its cubes about the pivot, lying as they will when it enters.
    pub fn cubes(self) -> impl Iterator<Item = Cell> + 'a {
        self.0.cells().map(move |cell| cell - self.0.at.pivot)
    }
}
