//! The daily run: one attempt a day that counts, and the streak of days that have one.

use std::collections::BTreeSet;

use pentacade_core::Header;
use pentacade_core::replay::SeedOrigin;
use pentacade_store::{Day, StoredRun};

use crate::{Front, Words, achievement, can_continue};

/// What has become of a day's attempt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attempt<'a> {
    /// It is still to be made.
    Open,
    /// It can be continued.
    Unfinished(&'a StoredRun),
    /// It is in.
    Finished(&'a Header),
    /// It was made, but its run was deleted or is in another copy of the program.
    Gone,
}

/// A game's daily run, today.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Daily<'a> {
    /// The game's name.
    pub game: &'static str,
    /// Today, in UTC.
    pub day: Day,
    /// Today's attempt.
    pub attempt: Attempt<'a>,
    /// How many days in a row have one.
    pub streak: usize,
}

impl Daily<'_> {
    /// The finished attempt's result, which says if it was assisted.
    pub fn result(&self, words: &Words) -> Option<String> {
        let Attempt::Finished(run) = self.attempt else { return None };
        let result = words.best(achievement(run));
        Some(match run.provenance.assists.is_empty() {
            true => result,
            false => words.with("daily-assisted", [("result", result.into())]),
        })
    }

    /// The line to send to a friend.
    pub fn share_line(&self, words: &Words) -> Option<String> {
        let facts = [
            ("game", words.get(self.game).into()),
            ("date", self.day.to_string().into()),
            ("result", self.result(words)?.into()),
            ("streak", self.streak.into()),
        ];
        Some(words.with("daily-line", facts))
    }

    /// What starting it now would mean.
    pub fn help(&self, words: &Words) -> String {
        words.get(match self.attempt {
            Attempt::Open => "daily-first-help",
            Attempt::Unfinished(_) => "daily-unfinished-help",
            Attempt::Finished(_) | Attempt::Gone => "daily-played-help",
        })
    }
}

impl Front {
    /// A game's daily run, today.
    pub fn daily(&self, game: &'static str) -> Daily<'_> {
        let day = Day::of(self.now);
        let of_today = self.attempts(game).filter(|run| Day::of(run.header.provenance.date) == day);
        let attempt = match of_today.min_by_key(|run| run.header.provenance.date) {
            Some(run) if can_continue(run) => Attempt::Unfinished(run),
            Some(run) => Attempt::Finished(&run.header),
            None if self.store.is_daily_claimed(game, day) => Attempt::Gone,
            None => Attempt::Open,
        };
        Daily { game, day, attempt, streak: self.streak(game, day) }
    }

    pub(crate) fn streak(&self, game: &str, until: Day) -> usize {
        let days = self.attempts(game).map(|run| Day::of(run.header.provenance.date));
        let days: BTreeSet<_> = days.collect();
        until.streak_where(|day| days.contains(&day) || self.store.is_daily_claimed(game, day))
    }

    fn attempts<'a>(&'a self, game: &str) -> impl Iterator<Item = &'a StoredRun> {
        let played = self.library.played(game);
        played.filter(|run| run.header.provenance.seed_origin == SeedOrigin::Daily)
    }
}
