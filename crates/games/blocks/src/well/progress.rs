//! How far a well has got: its level, goal, grade, splits and pace.

use std::time::Duration;

use pentacade_core::{Game, Tick};

use super::{Pace, Well};
use crate::drills::Tracker;
use crate::master::{self, SECTION_LEVELS, Section};
use crate::rules::Rival;
use crate::splits::Marks;
use crate::{Blocks, Grade, Happening, Split};

/// How far a well is from winning, in lines, rows dug or the levels of `master`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Goal {
    /// How many are done. Never more than `total`.
    pub done: u32,
    /// How many it takes.
    pub total: u32,
}

impl Well {
    /// The level: from 1, or in `master` from 0 to 999.
    pub fn level(&self) -> u32 {
        self.now.pace.level
    }

    /// How far it is to the next level, or in `master` to the next section, from 0 to 1, if the
    /// level rises.
    pub fn level_progress(&self) -> Option<f32> {
        let (done, step) = match self.last_level() {
            Some(_) => (self.level().into(), SECTION_LEVELS),
            None => (self.lines_this_round(), self.rules.lines_per_level),
        };
        Some(done.checked_rem(step.into())? as f32 / step as f32)
    }

    /// In `master`, the level that ends this section.
    pub fn section_end(&self) -> Option<u32> {
        self.last_level().map(|last| master::section_end(self.level(), last))
    }

    /// In `master`, the grade so far.
    #[inline]
    pub fn grade(&self) -> Option<Grade> {
        self.last_level()?;
        Some(Grade::of(self.now.tally.score, self.has_reached_goal().then(|| self.time())))
    }

    /// The lines to clear, rows to dig or levels to climb, if there is such a goal.
    #[inline]
    pub fn goal(&self) -> Option<Goal> {
        if let Some(left) = self.dig_rows_left() {
            return Some(Goal { done: self.rules.dig_rows - left, total: self.rules.dig_rows });
        }
        if let Some(total) = self.last_level().filter(|_| self.rules.rival == Rival::None) {
            return Some(Goal { done: self.level(), total });
        }
        let total = self.rules.goal_lines;
        (total > 0).then(|| Goal { done: self.now.tally.lines.min(total.into()) as u32, total })
    }

    /// The rows of garbage still to clear, shown or not, if the goal is to dig.
    pub fn dig_rows_left(&self) -> Option<u32> {
        (self.rules.dig_rows > 0).then(|| self.now.garbage.rows_to_dig())
    }

    /// The time played, without the pauses between rounds.
    pub fn time(&self) -> Duration {
        Blocks::TICK_RATE.duration(Tick(self.ticks))
    }

    /// The pieces locked in each second of that time.
    pub fn pieces_per_second(&self) -> f64 {
        self.per_second(self.now.tally.pieces)
    }

    /// The rows of attack made in each minute of that time.
    pub fn attack_per_minute(&self) -> f64 {
        60.0 * self.per_second(self.now.tally.attack)
    }

    /// When it passed each quarter of its goal, or each section of `master`. With no goal the
    /// marks are 10 lines apart, and twice as far each time that there would be twelve.
    pub fn splits(&self) -> &[Split] {
        self.now.splits.passed()
    }

    #[inline(always)]
    pub(crate) fn has_reached_goal(&self) -> bool {
        self.goal().is_some_and(|goal| goal.done == goal.total)
            || self.tracker.as_ref().is_some_and(Tracker::is_won)
    }

    /// Whether no piece is to come.
    pub(super) fn is_over(&self) -> bool {
        self.now.is_topped_out || self.has_reached_goal() || self.has_lost_drill()
    }

    pub(super) fn section(&self) -> Option<&Section> {
        self.rules.section(self.level())
    }

    pub(super) fn lock_delay_ticks(&self) -> u64 {
        self.now.pace.lock_delay_ticks
    }

    /// What points are multiplied by: the level, or in `master` the number of the section.
    pub(super) fn multiplier(&self) -> u32 {
        self.last_level().map_or(self.level(), |_| self.level() / SECTION_LEVELS + 1)
    }

    /// Moves the level and the splits on, after a piece that cleared `lines`.
    pub(super) fn advance(&mut self, lines: u32) {
        let before = self.multiplier();
        let level = match self.last_level() {
            Some(last) => master::level_after(self.level(), lines, last),
            None => self.rules.level_after(self.lines_this_round()),
        };
        self.now.pace = Pace::at(level, &self.rules);
        if self.multiplier() > before {
            self.happenings.push(Happening::LevelUp(self.level()));
        }
        let (marks, done) = match (self.last_level(), self.goal()) {
            (Some(last), _) => (Marks::Sections(last), self.level().into()),
            (None, Some(goal)) => (Marks::Quarters(goal.total), goal.done.into()),
            (None, None) => (Marks::Lines, self.now.tally.lines),
        };
        // The tick in play counts, as it does in the run's time.
        self.now.splits.note(marks, done, Blocks::TICK_RATE.duration(Tick(self.ticks + 1)));
    }

    fn last_level(&self) -> Option<u32> {
        (self.rules.sections.len() as u32 * SECTION_LEVELS).checked_sub(1)
    }

    fn lines_this_round(&self) -> u64 {
        self.now.tally.lines - self.now.earlier_lines
    }

    fn per_second(&self, count: u64) -> f64 {
        if self.ticks > 0 { count as f64 / self.time().as_secs_f64() } else { 0.0 }
    }
}
