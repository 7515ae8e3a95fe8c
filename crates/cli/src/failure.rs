//! What can go wrong, and the exit status of each.

use std::io::{self, ErrorKind};

use pentacade_core::InputError;
use pentacade_store::StoreError;
use pentacade_terminal::PlayError;

use crate::online::RoomError;
use crate::output;

/// The exit status. Of several, the greatest is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exit {
    Done = 0,
    BadReplay = 1,
    BadInput = 2,
    /// What a shell reports for a process that Ctrl-C has ended.
    Interrupted = 130,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Play(#[from] PlayError),
    #[error(transparent)]
    Room(#[from] RoomError),
    #[error("cannot write the output: {0}")]
    Output(io::Error),
}

impl Failure {
    /// Whether the reader has seen enough, as `head` soon has.
    pub(crate) fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == ErrorKind::BrokenPipe)
    }

    /// Says what went wrong on standard error.
    pub(crate) fn report(&self) -> Exit {
        if self.is_closed_pipe() {
            return Exit::Done;
        }
        output::note(format_args!("error: {self}"));
        match self {
            Self::Store(StoreError::Replay { .. }) => Exit::BadReplay,
            _ => Exit::BadInput,
        }
    }
}

/// For work that is worth finishing even when nobody reads about it.
pub(crate) fn ignore_closed_pipe(printed: Result<(), Failure>) -> Result<(), Failure> {
    printed.or_else(|failure| if failure.is_closed_pipe() { Ok(()) } else { Err(failure) })
}
