//! The rules and bot of Pentacade's Snake.
//!
//! A [`Snake`] is one run: a [`Board`] that never changes, the [`Item`]s on it, and a [`Serpent`] for
//! each player. Cell (0, 0) is at the bottom left.

mod board;
mod bot;
mod coach;
mod event;
mod field;
mod game;
mod geometry;
mod happening;
mod item;
mod level;
mod limits;
mod modes;
mod outlook;
mod pace;
mod party;
mod report;
mod resolve;
mod rounds;
mod rules;
mod scene;
mod serpent;
mod setup_keys;
mod step;
mod traffic;
mod twists;

pub use board::{Board, Edges, Passage};
pub use bot::SnakeBot;
pub use event::Event;
pub use game::Snake;
pub use geometry::{Cell, Direction};
pub use happening::Happening;
pub use item::{Item, ItemKind};
pub use level::BuiltInLevel;
pub use party::Ring;
pub use rounds::Phase;
pub use rules::Rules;
pub use serpent::{Crash, Obstacle, Segment, Serpent};
pub use twists::Twist;
