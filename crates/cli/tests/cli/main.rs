//! The binary, run as a person would run it.

mod bests;
mod bot;
mod games;
mod list;
mod output;
mod perft;
mod pieces;
#[cfg(unix)]
mod play;
#[cfg(unix)]
mod pty;
mod shell;
mod sim;
mod verify;
