//! The buttons, and what each does to the falling piece.

use crate::{Cell, Turn};

pentacade_core::actions! {
    /// What a player can do, in the well's own directions. [`Facing`](crate::Facing) gives these
    /// from the directions on screen.
    pub enum Action {
        /// Towards −x.
        Left = 0 => "left",
        /// Towards +x.
        Right = 1 => "right",
        /// Towards −z.
        Forward = 2 => "forward",
        /// Towards +z.
        Back = 3 => "back",
        SoftDrop = 4 => "soft-drop",
        HardDrop = 5 => "hard-drop",
        RotateX = 6 => "rotate-x",
        RotateXBack = 7 => "rotate-x-back",
        RotateY = 8 => "rotate-y",
        RotateYBack = 9 => "rotate-y-back",
        RotateZ = 10 => "rotate-z",
        RotateZBack = 11 => "rotate-z-back",
        Undo = 12 => "undo",
        /// In a puzzle, swaps the piece in hand for the next that is left.
        Redo = 13 => "redo",
    }
}

/// One change to where the piece is or how it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    Shift(Cell),
    Turn(Turn),
}

impl Action {
    pub(crate) const fn motion(self) -> Option<Motion> {
        const fn shift(x: i32, y: i32, z: i32) -> Option<Motion> {
            Some(Motion::Shift(Cell::new(x, y, z)))
        }
        const fn turn(x: i32, y: i32, z: i32) -> Option<Motion> {
            Some(Motion::Turn(Turn::about(Cell::new(x, y, z))))
        }
        match self {
            Self::Left => shift(-1, 0, 0),
            Self::Right => shift(1, 0, 0),
            Self::Forward => shift(0, 0, -1),
            Self::Back => shift(0, 0, 1),
            Self::SoftDrop => shift(0, -1, 0),
            Self::RotateX => turn(1, 0, 0),
            Self::RotateXBack => turn(-1, 0, 0),
            Self::RotateY => turn(0, 1, 0),
            Self::RotateYBack => turn(0, -1, 0),
            Self::RotateZ => turn(0, 0, 1),
            Self::RotateZBack => turn(0, 0, -1),
            Self::HardDrop | Self::Undo | Self::Redo => None,
        }
    }
}
