//! Who is ahead in a race.

use std::cmp::Ordering;

use pentacade_core::figures::grouped;

use crate::Stat;

/// How far a run is ahead of its rival, or behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lead {
    own: u64,
    rival: u64,
}

impl Lead {
    /// From how far each has got, in points or whatever else the race is about.
    pub fn between(own: u64, rival: u64) -> Self {
        Self { own, rival }
    }

    /// `Greater` if the player is ahead.
    pub fn order(self) -> Ordering {
        self.own.cmp(&self.rival)
    }

    /// Such as `+120`, under "You are ahead".
    pub fn stat(self) -> Stat {
        let (label, sign) = match self.order() {
            Ordering::Greater => ("race-ahead", "+"),
            Ordering::Less => ("race-behind", "−"),
            Ordering::Equal => ("race-level", ""),
        };
        Stat::new(label, format!("{sign}{}", grouped(self.own.abs_diff(self.rival))))
    }
}
