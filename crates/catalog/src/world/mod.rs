//! One world of a match, of any game.

mod pilot;
mod rules;
mod typed;

use pentacade_core::{Attack, Control, InputError, Player, Ranking, Seed, Showing, TextFile, Tick};

pub(crate) use self::pilot::OwnBot;
pub use self::pilot::Pilot;
pub(crate) use self::rules::MatchParts;
pub use self::rules::{Arrangement, MatchRules, Resolved};
use crate::{Badge, Inviter, Run};

/// One thing that reaches a seat in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move<'a> {
    /// Its player did something.
    Control(Control<u8>),
    /// Its player's handling changed to this [`tuning`](crate::Entry::tuning).
    Tune(&'a str),
    /// An attack hit it.
    Hit(Attack),
}

/// What a tick did that matters outside its world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stepped {
    /// The strength of the attacks that it sent.
    pub sent: u32,
    /// Whether it ended the world, or had an event that must not be shown on a guess.
    pub is_decisive: bool,
    /// Its work, as [`Game::tick_within`](pentacade_core::Game::tick_within) counts it.
    pub work: u64,
}

/// A live [`Run`] whose every input is handed to it, tick by tick.
pub trait World: Run {
    /// Checks a move that came from outside.
    fn check(&self, what: Move) -> Result<(), InputError>;
    /// Plays a tick with these moves, less any that fail the check, unless it is over. Past
    /// `most_work` the tick may be cut short, and the world is then of no more use.
    fn play(&mut self, moves: &mut dyn Iterator<Item = (Player, Move)>, most_work: u64) -> Stepped;
    /// Adds what has happened to its events, each thing once. It may yet be rebased as far back
    /// as `settled`.
    fn gather_events(&mut self, settled: Tick);
    /// Becomes what `settled` is now, which is a world of the same rules and seed.
    fn rebase_on(&mut self, settled: &dyn World);

    /// How a player stands, with no handicap.
    fn showing(&self, player: Player) -> Showing;
    /// What makes one world of these rules better than another.
    fn ranking(&self) -> Ranking;
    /// Its [`Game::is_cooperative`](pentacade_core::Game::is_cooperative).
    fn is_cooperative(&self) -> bool;
    /// Its [`Game::danger`](pentacade_core::Game::danger).
    fn danger(&self) -> u8;

    /// The game's bot for a seat. `seed` is for its own choices.
    fn bot(&self, player: Player, seed: Seed) -> Box<dyn Pilot>;
    /// An outside bot for a seat. It stands by once it has forfeited.
    fn guest(
        &self,
        player: Player,
        inviter: &dyn Inviter,
        badge: Badge,
    ) -> Result<Box<dyn Pilot>, InputError>;
    /// A script for one seat, whichever that is. It stands by once it has run out.
    fn script(&self, file: &TextFile) -> Result<Box<dyn Pilot>, InputError>;
}
