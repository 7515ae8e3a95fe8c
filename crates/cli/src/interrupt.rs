//! Ctrl-C as a request to stop and save.

use std::process;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::failure::Exit;

static HAS_COME: AtomicBool = AtomicBool::new(false);

/// From now on a first interrupt is only noted, and a second ends the process.
pub(crate) fn catch() {
    // A program that has a handler of its own keeps it.
    let _ = pentacade_terminal::on_interrupt(|| {
        if HAS_COME.swap(true, Ordering::Relaxed) {
            process::exit(Exit::Interrupted as i32);
        }
    });
}

pub(crate) fn has_come() -> bool {
    HAS_COME.load(Ordering::Relaxed)
}
