//! What a player keeps from one run to the next.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// What a run, or all of a player's runs, has earned. Only menus depend on it, never rules.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Earnings {
    /// The feats, which [unlock](crate::Choice::unlocked_by) choices.
    pub feats: BTreeSet<String>,
    /// Whatever the game counts, such as the enemies slain of each kind.
    pub counts: BTreeMap<String, u32>,
}

impl Earnings {
    /// Adds another run's.
    pub fn add(&mut self, other: &Self) {
        self.combine(other, u32::saturating_add);
    }

    /// Takes in those of another moment of the same run, counting nothing twice.
    pub fn catch_up(&mut self, other: &Self) {
        self.combine(other, Ord::max);
    }

    fn combine(&mut self, other: &Self, both: fn(u32, u32) -> u32) {
        self.feats.extend(other.feats.iter().cloned());
        for (name, &count) in &other.counts {
            let own = self.counts.entry(name.clone()).or_default();
            *own = both(*own, count);
        }
    }
}
