//! Who the rival is, and what merges send them.

use pentacade_core::InputError;
pub(crate) use pentacade_core::Rival;
use serde::{Deserialize, Serialize};

use super::{Model, Rules, ticks};
use crate::Merge;

pub(crate) const MAX_STRENGTH: u8 = 3;
pub(crate) const USUAL_STRENGTH: u8 = 2;
/// The most stones that one merge earns.
const MAX_EARNED: u32 = 100;

/// The setup key `stones`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct StoneRules {
    pub(crate) radius: f32,
    /// A pair of this tier earns a stone, and each tier above it one more.
    from_tier: u32,
    /// This merge of a chain earns a stone, as does each after it.
    from_chain: u32,
    /// Each time that this passes in a round, what earns any stones earns one more.
    growth_ms: u32,
    pub(crate) warning_drops: u32,
    pub(crate) warning_ms: u32,
    /// Each time that this passes with no drop, a row of stones comes from nobody.
    pub(crate) idle_ms: u32,
}

impl Default for StoneRules {
    fn default() -> Self {
        Self {
            radius: 26.0,
            from_tier: 6,
            from_chain: 3,
            growth_ms: 60_000,
            warning_drops: 2,
            warning_ms: 6000,
            idle_ms: 6000,
        }
    }
}

impl StoneRules {
    /// The stones that `merge` earns, this many ticks into a round.
    pub(crate) fn earned_by(self, merge: &Merge, round_ticks: u32) -> u8 {
        let for_size = (u32::from(merge.tier.number()) + 1).saturating_sub(self.from_tier);
        let stones = for_size + u32::from(merge.chain >= self.from_chain);
        let growth = round_ticks.checked_div(ticks(self.growth_ms)).filter(|_| stones > 0);
        stones.saturating_add(growth.unwrap_or(0)).min(MAX_EARNED) as u8
    }

    fn check(self, width: f32) -> Result<(), InputError> {
        InputError::check_range("stones.radius", self.radius, 8.0..=(width / 2.0).min(500.0))?;
        let numbers = [
            ("stones.from_tier", self.from_tier, 1..=17),
            ("stones.from_chain", self.from_chain, 1..=100),
            ("stones.growth_ms", self.growth_ms, 0..=600_000),
            ("stones.warning_drops", self.warning_drops, 1..=100),
            ("stones.idle_ms", self.idle_ms, 0..=600_000),
            ("stones.warning_ms", self.warning_ms, 0..=60_000),
        ];
        numbers.into_iter().try_for_each(|(key, it, range)| InputError::check_range(key, it, range))
    }
}

impl Rules {
    pub(crate) fn has_stones(&self) -> bool {
        !self.rival.is_none() || self.puzzle.is_some()
    }

    pub(crate) fn stones(&self) -> StoneRules {
        self.stones.unwrap_or_default()
    }

    pub(super) fn check_stones(&self) -> Result<(), InputError> {
        let is_used = self.has_stones() || self.stones.is_some();
        if is_used { self.stones().check(self.width) } else { Ok(()) }
    }

    pub(super) fn check_versus(&self) -> Result<(), InputError> {
        let (strength, rounds) = (self.strength.unwrap_or(1), self.rounds.unwrap_or(1));
        InputError::check_range("strength", strength, 1..=MAX_STRENGTH)?;
        InputError::check_range("rounds", rounds, 1..=99)?;
        if rounds > 1 && matches!(self.rival, Rival::None | Rival::Others) {
            let cause = "`rounds` must be 1 unless `rival` is `bot` or `person`";
            return Err(InputError::at_key("rounds", cause));
        }
        let (has_rival, has_puzzle) = (!self.rival.is_none(), self.puzzle.is_some());
        let has_springs = self.model == Model::Springs;
        let clashes = [
            ("minutes", "rival", has_rival && self.minutes > 0),
            ("model", "rival", has_rival && has_springs),
            ("rival", "puzzle", has_puzzle && has_rival),
            ("model", "puzzle", has_puzzle && has_springs),
            ("fruit", "puzzle", has_puzzle && !self.fruit.is_empty()),
            ("queue", "puzzle", has_puzzle && !self.queue.is_empty()),
        ];
        clashes.into_iter().find(|clash| clash.2).map_or(Ok(()), |(key, other, _)| {
            Err(InputError::at_key(key, format!("`{key}` cannot be set together with `{other}`")))
        })
    }
}
