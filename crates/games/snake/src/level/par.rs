//! Par times, and the stars that a win earns.

use std::time::Duration;

use pentacade_core::{Game, Status};

use crate::{BuiltInLevel, Snake};

/// A level's par in seconds, as the times for three stars and for two.
pub(super) fn par_ms(seconds: u32) -> [u32; 2] {
    [seconds * 1000, (seconds + seconds.div_ceil(2)) * 1000]
}

pub(super) fn stars(par_ms: [u32; 2], time: Duration) -> u8 {
    1 + par_ms.iter().filter(|&&most| time <= Duration::from_millis(most.into())).count() as u8
}

impl Snake {
    /// The longest times that earn three stars and two, in milliseconds, if the level has a par.
    /// A built-in level has none once a setup has changed its rules.
    pub fn par_ms(&self) -> Option<[u32; 2]> {
        let own = self.rules().par_ms.as_slice().try_into().ok();
        own.or_else(|| self.built_in_level().map(BuiltInLevel::par_ms))
    }

    /// What the run has earned, from 1 to 3, once it is won and if it has a par.
    pub fn stars(&self) -> Option<u8> {
        self.stars_in_reach().filter(|_| self.status() == Status::Won)
    }

    /// What a win at this moment would earn, if the level has a par.
    pub fn stars_in_reach(&self) -> Option<u8> {
        Some(stars(self.par_ms()?, self.time()))
    }

    /// How long it has been played.
    pub fn time(&self) -> Duration {
        Self::TICK_RATE.duration(pentacade_core::Tick(self.ticks()))
    }
}
