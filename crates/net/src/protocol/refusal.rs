//! Why a server says no.

use pentacade_core::printable;
use serde::{Deserialize, Serialize};

use crate::names::MAX_NAME_CHARS;

/// Why a server will not do something. Each limit is named, with its value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Refusal {
    /// This is first, and the same, in every version.
    #[error(
        "the server has another version of Pentacade (protocol {server}; this one has {client})"
    )]
    Version {
        /// The server's protocol.
        server: u16,
        /// The client's.
        client: u16,
    },
    /// A message cannot be read, or makes no sense.
    #[error("a message was malformed")]
    Malformed,
    /// A message is larger than this many bytes.
    #[error("a message was past the limit of {0} bytes")]
    TooLarge(u32),
    /// More messages came than this many a second.
    #[error("messages came past the limit of {0} a second")]
    TooFrequent(u32),
    /// A seat made more presses than this many a second.
    #[error("presses came past the limit of {0} a second")]
    TooManyPresses(u16),
    /// A seat made more moves than this many a second.
    #[error("moves came past the limit of {0} a second")]
    TooManyMoves(u16),
    /// A message came from someone who cannot send it, or not now.
    #[error("a message came out of turn")]
    OutOfTurn,
    /// A report went past the server's clock.
    #[error("inputs came for a tick that is still in the future")]
    Future,
    /// The client left more than this many bytes unread.
    #[error("unread data passed the limit of {0} bytes")]
    Unread(u32),
    /// No room has that code.
    #[error("there is no room with that code")]
    NoSuchRoom,
    /// More wrong codes came from the address than this many a minute.
    #[error("wrong codes from this address passed the limit of {0} a minute")]
    TooManyWrongCodes(u32),
    /// The address has this many sockets.
    #[error("this address has reached its limit of {0} sockets")]
    TooManySockets(u32),
    /// The address has made this many rooms.
    #[error("this address has reached its limit of {0} rooms")]
    TooManyRooms(u32),
    /// There is no place to play or to watch.
    #[error("the room is full")]
    RoomFull,
    /// The host removed them.
    #[error("the host has removed you from the room")]
    Removed,
    /// The same player came on another socket.
    #[error("your seat was taken up in another window")]
    Replaced,
    /// They were silent for longer than a seat is held.
    #[error("your seat was given up after a long silence")]
    Silent,
    /// The server is stopping.
    #[error("the server is shutting down")]
    Closing,
    /// The client's world went on differing from the server's.
    #[error("your game keeps differing from the server's")]
    Astray,
    /// The server has failed at something.
    #[error("the server has a fault; try again")]
    Fault,
    /// Only the host can ask that.
    #[error("only the host can do that")]
    NotHost,
    /// That must wait for the match to end.
    #[error("a match is being played")]
    Playing,
    /// The match takes at least this many players.
    #[error("this match takes at least {0} players")]
    TooFew(u8),
    /// The match takes at most this many players.
    #[error("this match takes at most {0} players")]
    TooMany(u8),
    /// The room has this many bots.
    #[error("the room has reached its limit of {0} bots")]
    TooManyBots(u8),
    /// The plan cannot be played, for this cause.
    #[error("{}", printable(.0))]
    BadPlan(String),
    /// Custom rules are larger than this many bytes.
    #[error("the rules are past the limit of {0} bytes")]
    RulesTooLarge(u32),
    /// Custom rules take more work a tick than this.
    #[error("the rules are past the server's limit of {0} units of work a tick")]
    TooCostly(u64),
    /// A typed name is not one.
    #[error("a name has 1 to {MAX_NAME_CHARS} characters, all of which show")]
    BadName,
    /// The operator allows no typed names.
    #[error("this server gives out its own names")]
    NoTypedNames,
    /// The other player of a quick match did not come.
    #[error("your rival did not come")]
    NoShow,
    /// The database is down or full.
    #[error("the server's database is out of order, but rooms still work")]
    NoDatabase,
    /// No run has that number.
    #[error("the server no longer has that run")]
    NoSuchRun,
    /// The run would show the seed of today's daily run.
    #[error("today's daily runs open once you have played yours")]
    Sealed,
    /// The day's attempt has been made.
    #[error("you have had today's attempt")]
    DailySpent,
    /// A code that would move a player is not one that works.
    #[error("that code is wrong, used or too old")]
    NoSuchCode,
}

/// What follows a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Afterwards {
    /// The socket stays open.
    CarryOn,
    /// It is closed, and the client may come back to its seat.
    Reconnect,
    /// It is closed, and trying again would be no use.
    GiveUp,
}

impl Refusal {
    /// What follows it.
    pub fn afterwards(&self) -> Afterwards {
        match self {
            Self::NotHost
            | Self::Playing
            | Self::TooFew(_)
            | Self::TooMany(_)
            | Self::TooManyBots(_)
            | Self::BadPlan(_)
            | Self::RulesTooLarge(_)
            | Self::TooCostly(_)
            | Self::BadName
            | Self::NoTypedNames
            | Self::NoDatabase
            | Self::NoSuchRun
            | Self::Sealed
            | Self::DailySpent
            | Self::NoSuchCode => Afterwards::CarryOn,
            Self::TooFrequent(_) | Self::Future | Self::Unread(_) | Self::Silent | Self::Fault => {
                Afterwards::Reconnect
            }
            _ => Afterwards::GiveUp,
        }
    }
}
