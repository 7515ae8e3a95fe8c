//! What a client that is in no room can ask, and the answers.

use pentacade_core::replay::UnixTime;
use pentacade_core::{PlayerStatus, Seed};
use serde::{Deserialize, Serialize};

use super::{BoardName, BoardPage, Deal, Placed, RoomCode, RunNumber, Unranked};

/// For how many minutes a code that moves a player can be used.
pub const MOVE_CODE_MINUTES: u8 = 10;

/// Something asked outside a room. Answers come in the order of the asks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ask {
    /// A board.
    Board(BoardName),
    /// A run's replay file, from this many bytes in.
    Replay(RunNumber, u32),
    /// A ranked run, in place of any that is under way.
    Deal {
        /// The game's name.
        game: String,
        /// The mode's name, or [`DAILY`](super::DAILY).
        mode: String,
    },
    /// The run's next tick is now.
    Go,
    /// The run stands still.
    Pause,
    /// The run has ended with this hash, and all of it has been reported.
    Finish(u64),
    /// Waits for a rival in the game of this name, or with none stops waiting.
    Queue(Option<String>),
    /// The player's ratings and latest matches.
    Profile,
    /// A code that makes another device this player.
    MoveCode,
    /// Makes this device the player whose code this is.
    Claim(RoomCode),
    /// All that the server keeps about the player.
    Export,
    /// Has all of that deleted.
    Delete,
}

/// What a server says to an [`Ask`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// A board.
    Board(BoardPage),
    /// A part of a replay file.
    Replay {
        /// Whose.
        run: RunNumber,
        /// How many bytes come before it.
        offset: u32,
        /// The bytes.
        part: Vec<u8>,
        /// Whether there are no more.
        is_last: bool,
    },
    /// A ranked run to play.
    Dealt(Deal),
    /// What became of the run on this seed. It can come before the run has ended.
    Ruled(Seed, Result<Placed, Unranked>),
    /// A rival is waiting in this room.
    Paired(RoomCode),
    /// In that room, after a match: the player's new rating, and by how much it changed.
    Rated(i32, i32),
    /// The player's ratings and latest matches.
    Profile(Profile),
    /// A code for [`Ask::Claim`].
    MoveCode(RoomCode),
    /// The device is the other player now, as the welcome before this has said.
    Claimed,
    /// All that the server keeps about the player, as JSON.
    Export(String),
    /// It keeps nothing now, and has forgotten the token.
    Deleted,
}

/// How a player has done in quick matches.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    /// One for each game that they have played so.
    pub ratings: Vec<Rating>,
    /// The latest first.
    pub matches: Vec<RatedMatch>,
}

/// A player's strength in one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    /// The game's name.
    pub game: String,
    /// By Glicko-2.
    pub rating: i32,
    /// How many matches it rests on.
    pub matches: u32,
}

impl Rating {
    /// That of someone who has played no match.
    pub const FIRST: i32 = 1500;
}

/// A quick match, from one side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatedMatch {
    /// The game's name.
    pub game: String,
    /// The rival's name and the number of their picture, unless they have been deleted.
    pub rival: Option<(String, u8)>,
    /// How it went.
    pub status: PlayerStatus,
    /// The player's rating after it.
    pub rating: i32,
    /// By how much it changed that.
    pub change: i32,
    /// When it ended.
    pub date: UnixTime,
}
