//! What a front end may read of a run of a puzzle.

use pentacade_core::Status;

use super::{Puzzle, Tracker};
use crate::{Jar, Tier};

/// How a run of a puzzle stands.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    tracker: &'a Tracker,
    jar: &'a Jar,
}

impl<'a> Attempt<'a> {
    pub(crate) fn of(jar: &'a Jar) -> Option<Self> {
        jar.progress.puzzle.as_ref().map(|tracker| Self { tracker, jar })
    }

    /// The puzzle.
    pub fn puzzle(self) -> &'a Puzzle {
        &self.tracker.puzzle
    }

    /// The fruit that are still to drop, from the held one on.
    pub fn queue(self) -> &'a [Tier] {
        &self.puzzle().queue()[self.tracker.drops as usize..]
    }

    /// The figure that the goal is about, and what it has to come to: the biggest tier made, the
    /// fruit in the jar, the longest chain or the stones broken.
    pub fn progress(self) -> [u32; 2] {
        self.tracker.figures(&self.jar.pile)
    }

    /// From 1 to 3 once it is won, and else 0.
    pub fn stars(self) -> u32 {
        if self.jar.status() == Status::Won { self.stars_in_reach() } else { 0 }
    }

    /// The most stars that it can still earn.
    pub fn stars_in_reach(self) -> u32 {
        let status = self.jar.status();
        let needs_another = status == Status::Playing && self.tracker.is_at_rest;
        let drops = self.tracker.drops + u32::from(needs_another);
        let is_in_reach = |most: &u32| status != Status::Lost && drops <= *most;
        self.puzzle().star_drops().into_iter().filter(is_in_reach).count() as u32
    }

    /// Where the solution drops the held fruit, if every drop so far has been the solution's.
    pub fn answer(self) -> Option<f32> {
        let answer = self.puzzle().solution().get(self.tracker.drops as usize);
        answer.copied().filter(|_| self.tracker.is_on_solution)
    }
}
