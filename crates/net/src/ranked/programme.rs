//! What a catalog has boards and quick matches for.

use pentacade_catalog::Catalog;
use pentacade_core::InputError;

use super::RankedMode;
use crate::Plan;
use crate::protocol::BoardName;

struct Game {
    name: &'static str,
    ranked: Vec<RankedMode>,
    has_quick_matches: bool,
}

/// The ranked modes and quick matches of every game. Keep it: it builds a world of each mode.
pub struct Programme(Vec<Game>);

impl Programme {
    /// That of these games.
    pub fn of(catalog: &Catalog) -> Self {
        let games = catalog.entries().iter().map(|game| Game {
            name: game.name(),
            ranked: RankedMode::all_of(game),
            has_quick_matches: Plan::quick(game).is_some(),
        });
        Self(games.collect())
    }

    /// The games that have boards.
    pub fn games(&self) -> impl Iterator<Item = &'static str> + Clone {
        self.0.iter().filter(|game| !game.ranked.is_empty()).map(|game| game.name)
    }

    /// A game's ranked modes.
    pub fn modes(&self, game: &str) -> &[RankedMode] {
        self.game(game).map_or(&[], |game| &game.ranked)
    }

    /// One of them, in any case, or the first for `None`.
    pub fn mode(&self, game: &str, name: Option<&str>) -> Result<&RankedMode, InputError> {
        let modes = &self.game(game)?.ranked;
        let is_wanted =
            |mode: &&RankedMode| name.is_none_or(|it| mode.name.eq_ignore_ascii_case(it));
        modes.iter().find(is_wanted).ok_or_else(|| {
            let names = modes.iter().map(|mode| mode.name).collect::<Vec<_>>().join(", ");
            InputError::new(match name.filter(|_| !modes.is_empty()) {
                Some(name) => format!("`{name}` is not ranked; the ranked modes are {names}"),
                None => "this game has no ranked mode".to_owned(),
            })
        })
    }

    /// A board's name as its game and mode spell it, if there is such a board.
    pub fn board(&self, name: BoardName) -> Result<BoardName, InputError> {
        let mode = self.mode(&name.game, Some(&name.mode))?;
        Ok(BoardName { game: mode.rules.game.clone(), mode: mode.name.to_owned(), ..name })
    }

    /// The game's own name, if it has quick matches.
    pub fn quick(&self, game: &str) -> Result<&'static str, InputError> {
        let Game { name, has_quick_matches, .. } = self.game(game)?;
        let none = || InputError::new("this game has no quick match");
        has_quick_matches.then_some(*name).ok_or_else(none)
    }

    fn game(&self, name: &str) -> Result<&Game, InputError> {
        let game = self.0.iter().find(|game| game.name.eq_ignore_ascii_case(name));
        game.ok_or_else(|| InputError::new(format!("there is no game `{name}`")))
    }
}
