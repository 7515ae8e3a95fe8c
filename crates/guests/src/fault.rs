//! The ways in which a program loses its seat.

use std::process::ExitStatus;
use std::time::Duration;

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("it gave no answer in {} s", .0.as_secs_f64())]
    Hung(Duration),
    #[error("it wrote more than it was asked for")]
    Flooded,
    #[error("it ended before the game did ({0})")]
    Ended(ExitStatus),
    #[error("it closed its output")]
    Closed,
    #[error("its answer makes no sense: {0}")]
    Nonsense(String),
    #[error("it refused to play: {0}")]
    Refused(String),
    #[error("it has no move that can be played")]
    NoMove,
    /// Nobody is waiting for it any more, which is no fault of its own.
    #[error("it was stopped")]
    Stopped,
}
