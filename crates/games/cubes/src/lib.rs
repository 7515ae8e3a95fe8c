//! Cubes: falling blocks in three dimensions, with pieces drawn in text.
//!
//! Space is right-handed with y up. The well's cells run from (0, 0, 0) to one short of its
//! [`Size`], and `forward` is −z. [`Cubes`] is a run, [`PieceSet`] reads the piece format, and
//! [`Facing`] turns what a player means on screen into the [`Action`] that is recorded.

mod action;
mod bot;
mod cell;
mod coach;
mod dealer;
mod event;
mod facing;
mod floor;
mod game;
mod glyph;
mod handling;
mod landing;
mod modes;
mod piece;
mod pieces;
pub mod puzzles;
mod rotation;
mod rules;
mod versus;
mod well;

pub use action::Action;
#[doc(hidden)]
pub use bot::fitting;
pub use bot::{CubesBot, hint};
pub use cell::{Cell, Size};
pub use event::Event;
pub use facing::Facing;
pub use game::{Cubes, FallingPiece, NextPiece};
pub use handling::Handling;
pub use landing::Landing;
pub use pieces::{PieceSet, Shape};
pub use rotation::{Rotation, Turn};
pub use rules::Rules;
pub use versus::Incoming;
pub use well::{LayerFill, Well};
