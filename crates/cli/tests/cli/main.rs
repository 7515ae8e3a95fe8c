//! The binary, run as a person would run it.

mod bests;
mod bot;
mod fumen;
mod games;
mod list;
mod online;
mod output;
mod pc;
mod perft;
mod pieces;
#[cfg(unix)]
mod play;
#[cfg(unix)]
mod programs;
#[cfg(unix)]
mod pty;
mod ranked;
mod review;
mod server;
mod shell;
mod sim;
#[cfg(unix)]
mod tbp;
#[cfg(unix)]
mod tournament;
mod verify;
