//! `tbp`: our Blocks bot in another front end.

use std::io;

use clap::Args;
use pentacade_guests::tbp::{ServeError, serve};

use crate::failure::{Exit, Failure};

/// Be a Blocks bot that speaks the Tetris Bot Protocol, on standard input and output
#[derive(Args)]
pub(crate) struct Tbp {}

impl Tbp {
    pub(crate) fn run(self) -> Result<Exit, Failure> {
        match serve(io::stdin().lock(), io::stdout().lock()) {
            Ok(()) => Ok(Exit::Done),
            Err(ServeError::Input(error)) => Err(error.into()),
            Err(ServeError::Output(error)) => Err(Failure::Output(error)),
        }
    }
}
