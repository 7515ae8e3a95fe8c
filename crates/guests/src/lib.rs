//! Outside programs in the seats of Pentacade's games. `docs/bots.md` is their manual.
//!
//! A [`Program`] on some [`Terms`] is an [`Inviter`](pentacade_catalog::Inviter), which a run, a
//! room or a [`Tournament`] can give a seat to. No other crate starts a player's programs, and
//! nothing here reads a replay, a setup or a socket to learn of one.

mod dialect;
mod fault;
mod lines;
mod link;
mod program;
mod seat;
pub mod tbp;
mod tournament;

pub use program::{Invitation, Program, Protocol, Terms, Timing};
pub use tournament::{Contender, Meeting, Placed, Schedule, Standings, Tournament, Verdict};
