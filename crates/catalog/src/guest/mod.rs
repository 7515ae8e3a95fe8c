//! Outside bots in the seats of any game. How one is talked to is for its [`Inviter`] to know.

mod badge;
mod paced;
mod typed;

use std::fmt::Debug;

use pentacade_core::{Control, InputError, Player, Standing, Tick};
use serde_json::Value;

pub use self::badge::Badge;
pub use self::paced::DropRate;
pub(crate) use self::paced::Paced;
pub(crate) use self::typed::invite;
use crate::Description;

/// A run as it is from one seat. Each method is that of [`Game`](pentacade_core::Game).
#[expect(missing_docs, reason = "they are described there")]
pub trait Post {
    fn decision(&self) -> Option<u64>;
    fn standing(&self) -> Standing;
    fn sight(&self) -> Value;
    fn placements(&self) -> Option<Vec<Value>>;
    /// With the drop, and by the actions' numbers.
    fn keys_to(&self, placement: &Value) -> Option<Vec<u8>>;
}

/// What a guest is told before it plays. The seed and the rules are left out, since either can
/// give away what is to come.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Briefing {
    /// The game.
    pub game: Description,
    /// The mode's name.
    pub mode: String,
    /// Its own seat.
    pub seat: Player,
    /// How many there are.
    pub seats: usize,
    /// The game's [`BEAT_MS`](pentacade_core::Game::BEAT_MS), in ticks.
    pub beat: u64,
}

/// An outside bot in its seat.
pub trait Guest: Send + Sync {
    /// Adds what it does in `tick`, which is about to be played, to `controls`.
    fn act(&mut self, tick: Tick, post: &dyn Post, controls: &mut Vec<Control<u8>>);
}

/// What starts guests. One is made only from a player's own command line, or by their own code.
pub trait Inviter: Debug + Send + Sync {
    /// Starts one, which writes its name and any forfeit on `badge`.
    fn invite(
        &self,
        briefing: Briefing,
        post: &dyn Post,
        badge: Badge,
    ) -> Result<Box<dyn Guest>, InputError>;

    /// How often its guests may drop a piece.
    fn pace(&self) -> DropRate;
}

/// Who has a seat of a run that nobody watches.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Sitting<'a> {
    /// The game's bot, as the rules have it.
    Usual,
    /// The game's bot at its strongest, held to this pace.
    Strongest(DropRate),
    /// An outside bot.
    Guest(&'a dyn Inviter),
}
