//! The binary, run as a person would run it.

mod bests;
mod bot;
mod games;
mod list;
mod online;
mod output;
mod perft;
mod pieces;
#[cfg(unix)]
mod play;
#[cfg(unix)]
mod pty;
mod ranked;
mod server;
mod shell;
mod sim;
mod verify;
