//! What a server has boards and quick matches for.

use pentacade_catalog::Catalog;
use pentacade_core::{InputError, TickRate};
use pentacade_net::{Plan, RankedMode};

struct Game {
    name: &'static str,
    rate: TickRate,
    ranked: Vec<RankedMode>,
    has_quick_matches: bool,
}

/// It is worked out once, since that builds a world of every mode.
pub(crate) struct Offer(Vec<Game>);

impl Offer {
    pub(crate) fn of(catalog: &Catalog) -> Self {
        let games = catalog.entries().iter().map(|game| Game {
            name: game.name(),
            rate: game.describe().tick_rate,
            ranked: RankedMode::all_of(game),
            has_quick_matches: Plan::quick(game).is_some(),
        });
        Self(games.collect())
    }

    pub(crate) fn ranked(&self, game: &str, mode: &str) -> Result<(&RankedMode, TickRate), InputError> {
        let game = self.game(game)?;
        Ok((RankedMode::find(&game.ranked, Some(mode))?, game.rate))
    }

    /// The game's own name, if it has quick matches.
    pub(crate) fn quick(&self, game: &str) -> Result<&'static str, InputError> {
        let Game { name, has_quick_matches, .. } = self.game(game)?;
        let none = || InputError::new(format!("`{name}` has no quick match"));
        has_quick_matches.then_some(*name).ok_or_else(none)
    }

    fn game(&self, name: &str) -> Result<&Game, InputError> {
        let game = self.0.iter().find(|game| game.name.eq_ignore_ascii_case(name));
        game.ok_or_else(|| InputError::new(format!("there is no game `{name}`")))
    }
}
