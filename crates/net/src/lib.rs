//! Pentacade's matches and their protocol, with no socket, clock or thread.
//!
//! Messages and the time go in, and messages come out. A match is a log of [`Entry`]s: the
//! [`Referee`] writes it, and everyone plays it on a [`Table`]. A [`Room`] holds a referee for its
//! members, a [`Client`] is one member, and a [`LocalMatch`] is a referee with nobody far away.
//! `docs/protocol.md` describes the bytes.

mod address;
mod client;
mod feed;
mod limits;
mod live;
mod local;
pub mod names;
pub mod protocol;
mod qr;
mod ranked;
mod referee;
mod room;
mod table;

pub use address::{Address, Invitation};
pub use client::{
    Client, Dialer, Failure, Identity, LinkState, News, OnlineMatch, Sitter, Socket, SocketEvent,
};
pub use limits::{InputLimits, Limits};
pub use live::{LiveMatch, Shown};
pub use local::LocalMatch;
pub use protocol::{
    End, Entry, Member, MemberId, Plan, Refusal, Request, Role, RoomCode, RoomView, Ruleset,
    Targeting, Terms, Token, Wish,
};
pub use qr::QrCode;
pub use ranked::{PilotedRun, Programme, RankedMode, Reporter, Testimony, Witness};
pub use referee::{Driver, Referee};
pub use room::{ConnectionId, Guest, PlayerId, Room, Seeds};
pub use table::{Flight, Table, Tally};
