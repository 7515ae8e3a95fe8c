//! How the database knows a board, and the order of its rows.

use std::ops::Range;

use pentacade_core::replay::UnixTime;
use pentacade_core::{Hasher, Outcome, Ranking};
use pentacade_net::protocol::{BoardName, Period};

use super::{NEVER, SECONDS_A_DAY};

/// 1970 began on a Thursday.
const FIRST_MONDAY: i64 = 4 * SECONDS_A_DAY;

#[derive(Clone, Copy)]
pub(super) struct Board {
    pub(super) id: i64,
    pub(super) expires: i64,
}

impl Board {
    /// The one of that name at some time.
    pub(super) fn at(name: &BoardName, time: UnixTime) -> Self {
        let BoardName { game, mode, period, who } = name;
        let span = span(*period, time);
        let key = format!("{game}/{mode}/{}/{}/{}", who.name(), period.name(), span.start);
        let id = Hasher::default().bytes(key.as_bytes()).finish().0.cast_signed();
        // A run belongs to the time of its deal, and may end after that.
        Self { id, expires: span.end.saturating_add(SECONDS_A_DAY) }
    }
}

pub(super) fn span(period: Period, time: UnixTime) -> Range<i64> {
    let length = match period {
        Period::Day => SECONDS_A_DAY,
        Period::Week => 7 * SECONDS_A_DAY,
        Period::All => return 0..NEVER,
    };
    let start = time.0 - (time.0 - FIRST_MONDAY).rem_euclid(length);
    start..start + length
}

/// How good a run is, where lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit(pub(super) i64);

impl Merit {
    pub(super) const BITS: u32 = 48;

    pub(super) fn of(ranking: Ranking, outcome: Outcome) -> Self {
        let worst = (1 << Self::BITS) - 1;
        let merit = match ranking {
            Ranking::FastestWin => outcome.tick.0.min(worst),
            _ => worst.saturating_sub(outcome.score),
        };
        Self(merit.cast_signed())
    }
}
