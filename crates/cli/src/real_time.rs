//! Games of programs at their real pace.

use std::thread;
use std::time::Instant;

use clap::Args;
use pentacade_core::{Tick, TickRate};
use pentacade_guests::Timing;

#[derive(Args)]
pub(crate) struct ClockArgs {
    /// Play in real time, and wait for no answer [default: in lock step]
    #[arg(long)]
    clock: bool,
}

impl ClockArgs {
    pub(crate) fn timing(&self) -> Timing {
        if self.clock { Timing::Clock } else { Timing::LockStep }
    }

    /// What to call before each tick. Against a clock it waits until that tick is due.
    pub(crate) fn metronome(&self, rate: TickRate) -> impl FnMut(Tick) {
        let mut began = Instant::now();
        move |tick| match tick {
            _ if !self.clock => {}
            Tick(0) => began = Instant::now(),
            _ => thread::sleep(rate.duration(tick).saturating_sub(began.elapsed())),
        }
    }
}
