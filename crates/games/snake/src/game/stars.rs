//! Par times, and the stars that a win earns.

use pentacade_core::{Game, Status};

use crate::Snake;

impl Snake {
    /// The longest times that earn three stars and two, in milliseconds, if the level has a par.
    pub fn par_ms(&self) -> Option<[u32; 2]> {
        self.rules.par_ms.as_slice().try_into().ok()
    }

    /// What the run has earned, from 1 to 3, once it is won and if it has a par.
    pub fn stars(&self) -> Option<u8> {
        let par_ms = self.par_ms().filter(|_| self.status == Status::Won)?;
        let is_met = |&&ms: &&u32| self.ticks * 1000 <= u64::from(ms * Self::TICK_RATE.hertz());
        Some(1 + par_ms.iter().filter(is_met).count() as u8)
    }

    /// How many ticks have been played.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }
}
