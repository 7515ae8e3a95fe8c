//! Where Pentacade keeps replays and settings.
//!
//! A [`Store`] holds one replay file a run and one settings file. There is no score file: [`best`]
//! works bests out from the replays' headers, so two copies of the program share nothing to fight
//! over.

mod best;
mod bin;
#[cfg(windows)]
pub mod console;
mod daily;
mod disk;
mod error;
mod files;
mod label;
mod outside;
mod pictures;
mod progress;
mod puzzles;
mod rival;
mod run;
mod servers;
mod shelf;
mod slips;
mod store;
mod taught;
mod window;

pub use best::{Best, best, best_of, is_compared_with};
pub use bin::DAYS_KEPT_DELETED;
pub use daily::{Day, SECONDS_A_DAY};
pub use error::StoreError;
pub use files::{
    Folder, is_file, read_bytes, read_replay, read_text, read_text_from, write_replay,
};
pub use label::Label;
pub use outside::{fresh_seed, now};
pub use pictures::PictureFolder;
pub use progress::{EarningsId, Progress};
pub use puzzles::{Puzzle, Task};
#[expect(deprecated)]
pub use run::Run;
pub use run::{RunId, Runs, StoredRun};
pub use servers::{LastRoom, Servers};
pub use slips::Slips;
pub use store::Store;
pub use window::WindowPlace;
