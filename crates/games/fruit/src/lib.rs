//! The rules and bot of Pentacade's Fruit: drop fruit into a jar, where two alike that touch become
//! the next size.
//!
//! Lengths are in jar units, with (0, 0) at the jar's bottom left and y up. Speeds are in units a
//! tick, and angles in radians anticlockwise.
//!
//! ```
//! use pentacade_core::{Input, Player, Seed, Session, Setup};
//! use pentacade_fruit::{Fruit, FruitAction};
//!
//! let toml = "fruit = [{tier = 1, x = 224.0, y = 16.5}]\nqueue = [1]";
//! let mut session = Session::new(&Setup::<Fruit>::parse("orchard", toml)?, Seed(0))?;
//! session.queue(Input::press(Player::ONE, FruitAction::Drop));
//! for _ in 0..60 {
//!     session.step();
//! }
//! assert_eq!(session.game().fruit()[0].tier().number(), 2);
//! # Ok::<(), pentacade_core::InputError>(())
//! ```

mod body;
mod bot;
mod coach;
mod danger;
mod dropper;
mod event;
mod game;
mod jar;
mod physics;
mod pile;
pub mod puzzles;
mod report;
mod rules;
mod siege;
mod supply;
mod tally;
mod text;
mod vec2;
mod view;

pub use body::{Body, FruitId, Pose, Stone};
#[doc(hidden)]
pub use bot::fitting;
pub use bot::{FruitBot, hint};
pub use dropper::FruitAction;
pub use event::{FruitEvent, Merge};
pub use game::{Fruit, Snapshot};
pub use jar::Jar;
pub use pile::Touch;
pub use rules::{Rules, Tier};
pub use siege::Incoming;
