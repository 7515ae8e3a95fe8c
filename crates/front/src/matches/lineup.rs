//! Who plays a battle at this machine.

use pentacade_catalog::Entry;
use pentacade_core::{Entrant, InputError, MAX_ENTRANTS, MatchKind, Seat, Seed};
use pentacade_net::{Plan, Ruleset, Terms, names};

/// A battle with no network, of people at this machine and bots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    pub(super) game: &'static str,
    people: usize,
    bots: usize,
}

impl Lineup {
    /// The most people at one machine.
    pub const MAX_PEOPLE: usize = 4;

    /// One person and three bots, if the game has battles.
    pub fn of(game: &Entry) -> Option<Self> {
        // Finding the usual rules is slow for a game with a big rulebook.
        let is_battle =
            game.has_battles() && rules(game).is_ok_and(|rules| rules.kind == MatchKind::Battle);
        is_battle.then(|| Self { game: game.name(), people: 1, bots: 3 })
    }

    /// The game's name.
    pub fn game(self) -> &'static str {
        self.game
    }

    /// How many people play.
    pub fn people(self) -> usize {
        self.people
    }

    /// How many bots do.
    pub fn bots(self) -> usize {
        self.bots
    }

    /// The same with this many people, or as near as can be.
    #[must_use]
    pub fn with_people(self, people: usize) -> Self {
        Self { people: people.clamp(1, Self::MAX_PEOPLE), ..self }.with_bots(self.bots)
    }

    /// The same with this many bots, or as near as can be.
    #[must_use]
    pub fn with_bots(self, bots: usize) -> Self {
        Self {
            bots: bots.clamp(2_usize.saturating_sub(self.people), MAX_ENTRANTS - self.people),
            ..self
        }
    }

    pub(super) fn terms(self, game: &Entry, seed: Seed) -> Result<Terms, InputError> {
        let entrant = |index: usize| {
            // A step that shares no factor with the count of names meets each only once.
            let (name, avatar) = names::generated((seed.0 as u16 as usize + 37 * index) as u32);
            match index < self.people {
                true => (format!("{PLAYER}{}", index + 1), avatar, Seat::Person),
                false => (name, avatar, Seat::Bot),
            }
        };
        let entrants = (0..self.people + self.bots).map(entrant);
        let entrants =
            entrants.map(|(name, avatar, seat)| Entrant { name, avatar, seat, handicap: 0 });
        Ok(Terms { rules: rules(game)?, seed, entrants: entrants.collect() })
    }
}

/// What the name of a person at this machine starts with, in a replay.
pub(crate) const PLAYER: &str = "Player ";

fn rules(game: &Entry) -> Result<Ruleset, InputError> {
    Plan::usual(game).ruleset(game, None)
}
