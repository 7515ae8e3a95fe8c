//! What `host`, `join` and `ranked` share: their options, and a seat that needs no terminal.

mod errands;
mod event;
mod hosting;
mod runner;
mod seat_args;
mod token;
mod visit;
mod visitor;

use pentacade_net::Refusal;

pub(crate) use self::hosting::{Hosting, PlanArgs};
pub(crate) use self::seat_args::SeatArgs;
pub(crate) use self::visit::{Purpose, Visit};

/// Why a visit to a room came to no result.
#[derive(Debug, thiserror::Error)]
pub(crate) enum RoomError {
    #[error("{0} is not a terminal, and playing needs one; --bot and --script do not")]
    NoTerminal(&'static str),
    #[error("{server}: {cause}")]
    Link { server: String, cause: pentacade_net::Failure },
    #[error("the server refused: {0}")]
    Refused(Refusal),
    #[error("the room has no seat left; `join --watch` watches it")]
    NoSeat,
    #[error("the program has forfeited, so its seat was given up")]
    Forfeited,
    #[error("everyone else has left the room")]
    Deserted,
    #[error("the seat was given up after a long silence, and the match went on without it")]
    SeatLost,
    #[error(
        "the match was stopped with no result: its rules take more work than the server allows"
    )]
    TooCostly,
}
