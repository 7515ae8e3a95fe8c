//! Pentacade's mid-end: everything that a player can do, with no window and no terminal.
//!
//! [`Command`]s and the time go into a [`Front`]; plain state and [`Notice`]s come out. A front
//! end only turns devices into those commands, and that state into pictures. This is a whole one,
//! which shows nothing:
//!
//! ```
//! use std::time::Duration;
//!
//! use pentacade_core::Seat;
//! use pentacade_front::{Command, Front, Language, Phase, Words};
//! use pentacade_store::{Store, now};
//!
//! # let home = tempfile::tempdir()?;
//! let mut front = Front::new(Store::at(home.path().into()), Language::English, now());
//! front.add_game::<pentacade_snake::Snake>();
//! front.load(|_| Ok(()));
//! front.apply(Command::Start(Seat::Person));
//! while front.play().is_some_and(|play| play.phase() != Phase::Results) {
//!     front.advance(Duration::from_millis(16), now());
//! }
//! let words = Words::new(front.language());
//! println!("{:?}", front.verdict().map(|verdict| verdict.remarks(&words)));
//! front.finish()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod card;
mod causes;
mod command;
#[doc(hidden)]
pub mod course;
mod daily;
mod fast_forward;
mod front;
#[doc(hidden)]
pub mod games;
mod language;
mod launch;
mod library;
mod link;
mod loading;
mod matches;
pub mod messages;
mod notice;
mod offer;
mod old_names;
mod online;
mod paced;
mod pictures;
mod play;
mod progress;
mod review;
mod saver;
pub mod settings;
mod sight;
mod speed;
mod stat;
mod viewer;
mod words;
mod xray;

pub use card::{Card, Record, Slot};
pub use command::Command;
pub use daily::{Attempt, Daily};
pub use front::Front;
pub use language::Language;
pub use launch::{Launch, Opened};
pub use library::{Filter, Library, Merit, Row, Show, Sort, achievement, can_continue, describe};
pub use link::LinkError;
pub use matches::{Bout, Contender, Lineup, MatchCommand};
pub use notice::Notice;
pub use offer::{Offer, has_extension};
#[expect(deprecated)]
pub use old_names::{Changes, ModeCard};
pub use online::{
    Board, Online, OnlineCommand, OnlinePage, PlanChoice, PlanPicker, ProfileStep, Search,
};
pub use paced::{Pace, PacedRun, RunSerial};
pub use pictures::{Picture, PictureCommand, PictureFault, PictureNews, Pictures, is_picture};
pub use play::{Beat, Lead, Onward, Phase, Play, Ruling, Verdict};
pub use progress::Feat;
pub use review::{
    Notebook, NotebookCommand, Origin, Remark, Review, ReviewCommand, moment_name, puzzle_name,
    trial_text,
};
pub use settings::{Setting, Settings};
pub use sight::{Sight, Steer};
pub use speed::GameSpeed;
pub use stat::{Breakdown, Stat};
pub use viewer::{Transport, Viewer};
pub use words::Words;
pub use xray::{Ecs, Xray, XrayCommand};
