//! Several games' results as a table, with their totals.

use std::fmt::{self, Display};

use pentacade_catalog::Report;
use pentacade_core::{Outcome, Seed, Status};

const NUMBER_WIDTH: usize = 10;

/// The rows, whose first column is as wide as their seeds need.
pub(crate) struct Table {
    seed_width: usize,
}

impl Table {
    pub(crate) fn up_to(last_seed: Seed) -> Self {
        Self { seed_width: last_seed.to_string().len().max(NUMBER_WIDTH) }
    }

    pub(crate) fn headings(&self) -> String {
        self.line([&"seed", &"status", &"score", &"ticks", &"time", &"hash"])
    }

    pub(crate) fn row(&self, report: &Report) -> String {
        let Outcome { tick, score, hash, .. } = report.outcome;
        self.line([&report.seed, &report.status_word(), &score, &tick.0, &report.clock(), &hash])
    }

    fn line(&self, [seed, status, score, ticks, time, hash]: [&dyn Display; 6]) -> String {
        let numbers = [score, ticks, time].map(|number| format!("{number:>NUMBER_WIDTH$}"));
        format!("{seed:>0$}  {status:<7}  {1}  {hash}", self.seed_width, numbers.join("  "))
    }
}

/// The line under the table.
#[derive(Default)]
pub(crate) struct Totals {
    won: u64,
    lost: u64,
    unfinished: u64,
    score: u128,
    ticks: u128,
}

impl Totals {
    pub(crate) fn add(&mut self, outcome: Outcome) {
        match outcome.status {
            Status::Won => self.won += 1,
            Status::Lost => self.lost += 1,
            Status::Playing => self.unfinished += 1,
        }
        self.score += u128::from(outcome.score);
        self.ticks += u128::from(outcome.tick.0);
    }
}

impl Display for Totals {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { won, lost, unfinished, score, ticks } = *self;
        let games = won + lost + unfinished;
        let [score, ticks] = [score, ticks].map(|total| total as f64 / games as f64);
        write!(formatter, "{games} games: {won} won, {lost} lost, {unfinished} unfinished; ")?;
        write!(formatter, "mean score {score:.1}, mean ticks {ticks:.1}")
    }
}
