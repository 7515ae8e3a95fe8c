//! What crosses a socket. Each message is one binary frame, in the postcard format.
//!
//! Variants and fields go by their order, so any change to these types is a new [`VERSION`].

mod asks;
mod boards;
mod code;
mod log;
mod messages;
mod ranked;
mod refusal;
mod room;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::asks::{Answer, Ask, MOVE_CODE_MINUTES, Profile, RatedMatch, Rating};
pub use self::boards::{BoardName, BoardPage, BoardRow, DAILY, Period, RunNumber, Who};
pub use self::code::{RoomCode, Token};
pub use self::log::{Act, End, Entry, MAX_TUNING_BYTES, Targeting, Timed};
pub use self::messages::{
    Back, ClientMessage, Cursor, Hello, Millis, Report, Request, ServerMessage, Welcome, Wish,
};
pub use self::ranked::{Deal, MAX_PAUSE, MAX_PAUSES, Place, Placed, Unranked};
pub use self::refusal::{Afterwards, Refusal};
pub use self::room::{
    Emote, Listing, MAX_FIRST_TO, Member, MemberId, Plan, Role, RoomView, Ruleset, Terms,
};

/// The version of the protocol. Both ends must have the same.
pub const VERSION: u16 = 1;

/// A message's bytes.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("a message is plain data")
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Refusal> {
    match postcard::take_from_bytes(bytes) {
        Ok((message, [])) => Ok(message),
        _ => Err(Refusal::Malformed),
    }
}

impl ClientMessage {
    /// Reads a frame. A hello starts with its version in every version, so that it can be told.
    pub fn decode(bytes: &[u8]) -> Result<Self, Refusal> {
        match postcard::from_bytes::<(u32, u16)>(bytes) {
            Ok((0, client)) if client != VERSION => {
                Err(Refusal::Version { server: VERSION, client })
            }
            _ => decode(bytes),
        }
    }
}

impl ServerMessage {
    /// Reads a frame.
    pub fn decode(bytes: &[u8]) -> Result<Self, Refusal> {
        decode(bytes)
    }
}
