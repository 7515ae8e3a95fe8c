//! A registry of Pentacade's games, by name.
//!
//! A [`Catalog`] turns a name from a command line or a replay into an [`Entry`], which hides the
//! game's types. An entry verifies replays, makes a [`Runner`] that plays scripts and bots, and
//! starts or opens a [`Run`] for a front end to play a tick at a time, or a [`World`] of a match.
//!
//! ```
//! use pentacade_catalog::Catalog;
//! use pentacade_core::{Seed, TextFile, Tick};
//!
//! let runner = Catalog::built_in().find("snake")?.runner(Some("classic"), None)?;
//! let script = TextFile::new("script", "tap right\nwait 500ms")?;
//! let played = runner.sim(Seed(0), &script, None)?;
//! assert_eq!(played.report.outcome.tick, Tick(31));
//! # Ok::<(), pentacade_core::InputError>(())
//! ```

mod catalog;
mod entry;
mod guest;
mod report;
mod reviewer;
mod run;
mod runner;
mod script;
mod world;

pub use catalog::Catalog;
pub use entry::{Description, Entry, SetupFile};
pub use guest::{Badge, Briefing, DropRate, Guest, Inviter, Post, Sitting};
pub use report::Report;
pub use reviewer::Reviewer;
pub use run::{ModeInfo, Overrides, Run, RunSpec};
pub use runner::{Played, Runner};
pub use world::{Arrangement, MatchRules, Move, Pilot, Resolved, Stepped, World};
