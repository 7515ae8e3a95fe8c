//! The rules and bot of Pentacade's Blocks.
//!
//! [`Blocks`] is a run: one [`Well`] for each player. Cells are counted from the bottom left, with
//! x to the right and y up.

mod attack;
mod board;
mod bot;
mod buttons;
mod coach;
mod danger;
mod dealer;
pub mod drills;
mod event;
mod fading;
mod field;
mod finesse;
pub mod fumen;
mod game;
mod garbage;
mod handling;
mod history;
mod landing;
mod master;
mod modes;
mod moves;
pub mod perfect;
mod pose;
mod randomizer;
mod report;
mod revision;
mod rounds;
mod rules;
mod scoring;
mod shape;
mod situation;
mod splits;
mod tally;
mod text;
mod turning;
mod well;
pub mod workbench;

pub use board::{Board, Cell};
#[doc(hidden)]
pub use bot::fitting;
pub use bot::{BlocksBot, Hint};
pub use buttons::BlocksAction;
pub use danger::Danger;
pub use event::{BlocksEvent, Happening};
pub use game::Blocks;
pub use garbage::Incoming;
pub use handling::Handling;
pub use landing::{Landing, LandingMap};
pub use master::Grade;
pub use moves::{Placement, perft};
pub use pentacade_core::Rounds;
pub use pose::{Spin, Turn};
pub use rules::Rules;
pub use scoring::Clear;
pub use shape::{Colour, Facing, Piece, Point, Shape};
pub use situation::Situation;
pub use splits::Split;
pub use tally::{ClearKind, Tally};
pub use well::{Goal, Well};
