//! The score, and the chains that multiply it.

use pentacade_core::Hasher;

use crate::rules::ticks;
use crate::{Merge, Rules, Tier};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub(crate) score: u64,
    pub(crate) merges: u64,
    pub(crate) biggest: Option<Tier>,
    /// How many merges have followed closely on each other, or 0 once the last is too long ago.
    pub(crate) chain: u32,
    pub(crate) chain_ticks_left: u32,
}

impl Tally {
    pub(crate) fn reach(&mut self, tier: Tier) {
        self.biggest = self.biggest.max(Some(tier));
    }

    pub(crate) fn begin_tick(&mut self) {
        match self.chain_ticks_left {
            0 => self.chain = 0,
            _ => self.chain_ticks_left -= 1,
        }
    }

    pub(crate) fn end_chain(&mut self) {
        (self.chain, self.chain_ticks_left) = (0, 0);
    }

    /// Scores `merge` as the next of the chain, and returns it with its place and its points.
    pub(crate) fn score(&mut self, merge: Merge, rules: &Rules) -> Merge {
        self.chain = self.chain.saturating_add(1);
        self.chain_ticks_left = ticks(rules.chain_ms);
        let points = merge.points * self.multiplier(rules);
        self.score = self.score.saturating_add(points.into());
        self.merges += 1;
        self.reach(rules.tier_after(merge.tier).unwrap_or(merge.tier));
        Merge { points, chain: self.chain, ..merge }
    }

    pub(crate) fn multiplier(&self, rules: &Rules) -> u32 {
        self.chain.clamp(1, rules.max_multiplier)
    }

    pub(crate) fn hash(&self, hasher: &mut Hasher) {
        hasher.u64(self.score).u64(self.merges).u32(self.chain).u32(self.chain_ticks_left);
    }
}
