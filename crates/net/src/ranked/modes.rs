//! Which modes have boards. A game needs no code for it.

use pentacade_catalog::{Catalog, Entry, World};
use pentacade_core::{InputError, MatchKind, Ranking, Seed, TickRate};

use crate::protocol::{DAILY, Deal};
use crate::{Plan, Ruleset};

/// A mode for one player, with its usual options, whose runs can be put in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RankedMode {
    /// The mode's name, or [`DAILY`].
    pub name: &'static str,
    /// [`Ranking::HighScore`] or [`Ranking::FastestWin`].
    pub ranking: Ranking,
    /// What is played.
    pub rules: Ruleset,
    /// Its ticks a second.
    pub rate: TickRate,
}

impl RankedMode {
    /// Those of a game. The last is its daily run, which is played by the rules of the first.
    pub(super) fn all_of(game: &Entry) -> Vec<Self> {
        let ranked = |name: &'static str| {
            let rules = Plan::of(game.name(), name).ruleset(game, None).ok();
            let rules = rules.filter(|rules| rules.kind == MatchKind::Race)?;
            let ranking = game.world(rules.for_match(), 1, Seed::default()).ok()?.ranking();
            let has_an_order = matches!(ranking, Ranking::HighScore | Ranking::FastestWin);
            has_an_order.then_some(Self { name, ranking, rules, rate: game.describe().tick_rate })
        };
        let mut modes: Vec<_> = game.modes().iter().filter_map(|mode| ranked(mode.name)).collect();
        modes.extend(modes.first().cloned().map(|first| Self { name: DAILY, ..first }));
        modes
    }
}

impl Deal {
    /// Its run at tick 0.
    pub fn world(&self, catalog: &Catalog) -> Result<Box<dyn World>, InputError> {
        self.rules.game_in(catalog)?.world(self.rules.for_match(), 1, self.seed)
    }
}
