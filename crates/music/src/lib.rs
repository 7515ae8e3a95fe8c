//! Pentacade's music: pieces written as text, and the wooden toys that play them.
//!
//! A [`Piece`] is read from text, a [`Performance`] strikes its notes on a [`Track`], and a
//! [`Jukebox`] fades from one performance to the next. Samples are mono, and are made a block at a
//! time as they are asked for.
//!
//! ```
//! use pentacade_music::Jukebox;
//!
//! let (mut jukebox, mut block) = (Jukebox::new(48_000), [0.0; 480]);
//! jukebox.play("forge", 0.5);
//! jukebox.fill(&mut block);
//! assert!(block.iter().any(|&sample| sample != 0.0));
//! ```

mod instrument;
mod jukebox;
mod key;
mod lookahead;
pub mod measure;
mod performance;
mod piece;
mod read;
mod track;

pub use jukebox::Jukebox;
pub use key::Key;
pub use lookahead::Lookahead;
pub use performance::Performance;
pub use piece::{Ending, Piece};
pub use track::Track;
