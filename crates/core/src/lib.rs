//! What every Pentacade game shares.
//!
//! A [`Game`] is a pure function of its rules, its seed and its [`Input`]s. A [`Session`] feeds it
//! inputs, from a queue or a [`Source`], and keeps them in a [`Recording`]; a [`Replay`] is that
//! recording as a file; a [`Playback`] plays one again, seeks in it, and hands it back to a player.

mod action;
mod attack;
pub mod conformance;
mod contest;
mod credit;
mod earnings;
mod error;
pub mod figures;
mod game;
mod handling;
mod hash;
mod input;
mod mode;
mod outcome;
mod playback;
mod puzzle;
mod queue;
mod recording;
pub mod replay;
pub mod review;
mod rival;
mod rng;
mod rounds;
mod session;
mod setup;
mod source;
mod standing;
mod text;
mod time;
mod work;
pub mod xray;

pub use action::Action;
pub use attack::Attack;
pub use contest::{
    Contest, Entrant, EntrantId, HANDICAP_PERCENT, MAX_ENTRANTS, MAX_HANDICAP, MatchKind, Placing,
    Showing,
};
pub use credit::{Credit, Forfeit};
pub use earnings::Earnings;
pub use error::{InputError, is_obeyed, printable};
pub use game::{Bot, Game, NoHandling, Seat};
pub use handling::{AddedHandling, AddedKey, DropGuard, WholeHandling, read_handling};
pub use hash::{Digest, Hasher};
pub use input::{Aim, Control, Input, Player, Stick};
pub use mode::{Choice, FileKind, Mode, ModeOption};
pub use outcome::{Outcome, Ranking, Status};
pub use playback::Playback;
pub use puzzle::{PuzzleKey, one_line};
pub use queue::Hands;
pub use recording::Recording;
pub use replay::{Header, Replay, ReplayError};
pub use rival::Rival;
pub use rng::{Rng, Seed};
pub use rounds::Rounds;
pub use session::{MAX_PLAYERS, Session, TooLate};
pub use setup::{Setup, SetupKey, WholeSetup};
pub use source::Source;
pub use standing::{PlayerStatus, Standing};
pub use text::{BACKSLASH_IN_PATH, Files, MAX_TEXT_BYTES, NoFiles, TextFile, plain_char};
pub use time::{Tick, TickRate};
pub use work::WorkBudget;
