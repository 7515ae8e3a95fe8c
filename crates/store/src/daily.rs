//! The run of the day, which is the same for everyone with no server.

use std::collections::BTreeSet;
use std::fmt;
use std::io::ErrorKind;
use std::path::PathBuf;

use jiff::Timestamp;
use pentacade_core::replay::{SeedOrigin, UnixTime};
use pentacade_core::{Hasher, Header, Seed};

use crate::run::plain_word;
use crate::{Store, StoreError, disk};

/// The length of a [`Day`].
pub const SECONDS_A_DAY: i64 = 86_400;

/// A date in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(i64);

impl Day {
    /// The day that a moment is in.
    pub fn of(time: UnixTime) -> Self {
        Self(time.0.div_euclid(SECONDS_A_DAY))
    }

    /// The seed of a game's daily run: the low 32 bits of the hash of `GAME YYYY-MM-DD`.
    pub fn seed(self, game: &str) -> Seed {
        Seed(
            Hasher::default().bytes(format!("{game} {self}").as_bytes()).finish().0
                & u64::from(u32::MAX),
        )
    }

    /// The attempt at this day's run that counts.
    pub fn attempt<'a>(
        self,
        game: &str,
        runs: impl IntoIterator<Item = &'a Header>,
    ) -> Option<&'a Header> {
        let attempts = runs
            .into_iter()
            .filter(|run| is_attempt(run, game) && Self::of(run.provenance.date) == self);
        attempts.min_by_key(|run| run.provenance.date)
    }

    /// How many days in a row have an attempt, up to this one. It is not broken until a day is missed.
    pub fn streak<'a>(self, game: &str, runs: impl IntoIterator<Item = &'a Header>) -> usize {
        let attempts = runs.into_iter().filter(|run| is_attempt(run, game));
        let days: BTreeSet<_> = attempts.map(|run| Self::of(run.provenance.date)).collect();
        self.streak_where(|day| days.contains(&day))
    }

    /// The same, for any way of telling whether a day has an attempt.
    pub fn streak_where(self, has_attempt: impl Fn(Self) -> bool) -> usize {
        let last = if has_attempt(self) { self.0 } else { self.0 - 1 };
        (0..).take_while(|back| has_attempt(Self(last - back))).count()
    }
}

impl Store {
    /// Takes a day's one attempt at a game, and says whether it was still there to take. The mark
    /// outlasts the run, so deleting that gives no second attempt and breaks no streak.
    pub fn claim_daily(&self, game: &str, day: Day) -> Result<bool, StoreError> {
        let path = self.daily_mark(game, day);
        disk::create_folder_of(&path).map_err(StoreError::write(&path))?;
        match disk::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
            created => created.map(|()| true).map_err(StoreError::write(&path)),
        }
    }

    /// Whether a day's attempt has been [claimed](Self::claim_daily).
    pub fn is_daily_claimed(&self, game: &str, day: Day) -> bool {
        disk::is_file(&self.daily_mark(game, day))
    }

    fn daily_mark(&self, game: &str, day: Day) -> PathBuf {
        self.data.join("dailies").join(format!("{}-{day}", plain_word(game)))
    }
}

fn is_attempt(run: &Header, game: &str) -> bool {
    run.game == game && run.provenance.seed_origin == SeedOrigin::Daily
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let start =
            Timestamp::from_second(self.0.saturating_mul(SECONDS_A_DAY)).unwrap_or_default();
        start.strftime("%Y-%m-%d").fmt(formatter)
    }
}
