//! Moves the pile on by a tick, with either model. Time is in ticks throughout.

mod broad_phase;
mod few_pairs;
mod solid;
mod springs;

use crate::body::Stage;
use crate::pile::Pile;
use crate::rules::Model;
use crate::{Merge, Rules};
use broad_phase::BroadPhase;
pub(crate) use broad_phase::Pair;
use solid::Solver;
pub(crate) use solid::{Rest, margin};

/// Working memory, kept so that a tick allocates nothing. It carries nothing from tick to tick.
#[derive(Clone)]
pub(crate) struct Physics {
    broad_phase: BroadPhase,
    solver: Solver,
    merges: Vec<Merge>,
}

impl Physics {
    pub(crate) fn with_capacity(fruit: usize) -> Self {
        Self {
            broad_phase: BroadPhase::with_capacity(fruit),
            solver: Solver::with_capacity(fruit),
            merges: Vec::with_capacity(fruit / 2),
        }
    }

    /// Plays one tick and returns its merges, each scored as if it stood alone.
    pub(crate) fn step(&mut self, pile: &mut Pile, rules: &Rules) -> &[Merge] {
        self.merges.clear();
        for body in &mut pile.bodies {
            body.previous = body.pose();
            body.impact = 0.0;
            if !body.is_falling() {
                body.stage = Stage::Landed;
            }
        }
        match rules.model {
            Model::Solid => self.solver.step(pile, rules, &mut self.broad_phase, &mut self.merges),
            Model::Springs => springs::step(pile, rules, &mut self.broad_phase, &mut self.merges),
        }
        &self.merges
    }
}
