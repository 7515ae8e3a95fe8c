//! Pentacade's games as environments for learning agents. `python/` is its binding, and
//! `docs/python.md` its manual.
//!
//! A [`Batch`] is any number of episodes of one setup. It takes an action for each agent in each,
//! and fills a [`Sheet`] with what they then see. An episode keeps its actions, so it is a replay too.

mod agent;
mod batch;
mod episode;
mod games;
mod layout;
mod options;
mod play;
mod sheet;

pub use batch::{Batch, Restart, Saved};
pub use games::make;
pub use layout::{Field, Kind, Layout, MOST_FLOAT};
pub use options::{Actions, AtEnd, Options, Reward};
pub use sheet::{Ending, Sheet};
