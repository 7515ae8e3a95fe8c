//! Follows a run of a puzzle: when the pile is at rest, and whether the goal is reached then.
//!
//! A drop waits for the pile to rest, and a resting pile is put to sleep. So the outcome depends on
//! where each fruit is dropped, and never on when.

use std::sync::Arc;

use pentacade_core::{Hasher, Status};

use super::{Goal, Puzzle};
use crate::dropper::Dropper;
use crate::pile::Pile;
use crate::tally::Tally;
use crate::{Body, Merge};

/// The pile is at rest once everything has been this slow for this long.
const CALM_SPEED: f32 = 0.1;
const CALM_TICKS: u32 = 20;
/// Or after this long, whatever still trembles.
const MAX_MOVING_TICKS: u32 = 600;
/// A drop this near the solution's counts as the same one, since a hand misses by as much.
const SAME_PLACE: f32 = 4.0;

#[derive(Clone, Debug)]
pub(crate) struct Tracker {
    pub(super) puzzle: Arc<Puzzle>,
    pub(crate) status: Status,
    pub(crate) is_at_rest: bool,
    pub(super) drops: u32,
    /// Whether every drop so far was the solution's.
    pub(super) is_on_solution: bool,
    /// The number of the biggest tier that a merge has made.
    made: u32,
    longest_chain: u32,
    broken: u32,
    calm_ticks: u32,
    moving_ticks: u32,
}

impl Tracker {
    pub(crate) fn new(puzzle: Arc<Puzzle>) -> Self {
        Self {
            puzzle,
            status: Status::Playing,
            is_at_rest: false,
            drops: 0,
            is_on_solution: true,
            made: 0,
            longest_chain: 0,
            broken: 0,
            calm_ticks: 0,
            moving_ticks: 0,
        }
    }

    pub(crate) fn count_drop(&mut self, x: f32) {
        let answer = self.puzzle.solution().get(self.drops as usize);
        self.is_on_solution &= answer.is_some_and(|answer| (answer - x).abs() <= SAME_PLACE);
        self.drops += 1;
        (self.is_at_rest, self.calm_ticks, self.moving_ticks) = (false, 0, 0);
    }

    pub(crate) fn count_merge(&mut self, merge: &Merge) {
        let made = merge.tier.number() + u8::from(merge.child.is_some());
        self.made = self.made.max(made.into());
        self.longest_chain = self.longest_chain.max(merge.chain);
        self.broken += u32::from(merge.broken);
    }

    /// Follows a tick.
    pub(crate) fn watch(&mut self, pile: &mut Pile, tally: &mut Tally, dropper: &mut Dropper) {
        if self.is_at_rest {
            return;
        }
        self.moving_ticks += 1;
        // What stays over the line has to lose, however soon the next drop would come.
        let is_calm =
            pile.is_slower_than(CALM_SPEED) && !pile.bodies.iter().any(Body::is_over_line);
        self.calm_ticks = if is_calm { self.calm_ticks + 1 } else { 0 };
        // A press is kept from when the pile looks still.
        if self.calm_ticks == 0 {
            dropper.forget_press();
        }
        if self.calm_ticks >= CALM_TICKS || self.moving_ticks >= MAX_MOVING_TICKS {
            self.is_at_rest = true;
            pile.put_to_sleep();
            tally.end_chain();
            if self.is_reached(pile) {
                self.status = Status::Won;
            } else if self.drops as usize == self.puzzle.queue().len() {
                self.status = Status::Lost;
            }
        }
    }

    /// The figure that the goal is about, and what it has to come to.
    pub(super) fn figures(&self, pile: &Pile) -> [u32; 2] {
        match self.puzzle.goal() {
            Goal::Make(tier) => [self.made, tier.number().into()],
            Goal::Leave(most) => [pile.fruit().len() as u32, most],
            Goal::Chain(least) => [self.longest_chain, least],
            Goal::Break(least) => [self.broken, least],
        }
    }

    fn is_reached(&self, pile: &Pile) -> bool {
        let [now, wanted] = self.figures(pile);
        if matches!(self.puzzle.goal(), Goal::Leave(_)) { now <= wanted } else { now >= wanted }
    }

    pub(crate) fn hash(&self, hasher: &mut Hasher) {
        hasher.u32(self.made).u32(self.longest_chain).u32(self.broken);
        hasher.bool(self.is_at_rest).u32(self.calm_ticks).u32(self.moving_ticks);
    }
}
