//! A run of any game, live or replayed.

mod source;
mod spec;
mod typed;

use std::any::Any;
use std::time::Duration;

use pentacade_core::replay::Provenance;
use pentacade_core::review::{Challenge, Trial};
use pentacade_core::xray::AnySandbox;
use pentacade_core::{
    Control, Credit, Earnings, Game, Header, InputError, Outcome, Player, Recording, Replay,
    ReplayError, Seat, Seed, Status, Tick, TickRate,
};

pub use self::spec::{ModeInfo, Overrides, RunSpec};
pub(crate) use self::typed::{TypedRun, open, start};
use crate::{Badge, Inviter};

mod sealed {
    pub trait Sealed {}
}

/// What can be asked of a run without knowing its game. Actions go by their numbers.
///
/// An [`Entry`](crate::Entry) makes one. A view gets the types back with [`game`](#method.game)
/// and [`events`](#method.events).
pub trait Run: sealed::Sealed + Any + Send + Sync {
    /// The game's name.
    fn game_name(&self) -> &'static str;
    /// The mode's name, which for a replay is whatever its file says.
    fn mode_name(&self) -> &str;
    /// The game's ticks a second.
    fn tick_rate(&self) -> TickRate;
    /// The game's [`WAITS_FOR_FIRST_PRESS`](Game::WAITS_FOR_FIRST_PRESS).
    fn waits_for_first_press(&self) -> bool;
    /// The seed.
    fn seed(&self) -> Seed;
    /// Who plays, in order.
    fn seats(&self) -> &[Seat];
    /// The bots among them that have names.
    fn bots(&self) -> Vec<Credit>;
    /// How many ticks have been played.
    fn tick(&self) -> Tick;
    /// How many ticks are recorded.
    fn length(&self) -> Tick;
    /// How it stands for the first player.
    fn status(&self) -> Status;
    /// Where it has got to. This hashes the state.
    fn outcome(&self) -> Outcome;
    /// Its [`Game::earnings`].
    fn earnings(&self) -> Earnings;
    /// Whether there is no further tick to play.
    fn is_at_end(&self) -> bool;
    /// The work that a replay has taken to get as far as it has ever been. A live run counts none.
    fn work(&self) -> u64;
    /// Why a replay has ended early and for good, if it has passed the usual work budget.
    fn refusal(&self) -> Option<ReplayError>;
    /// What to tell whoever set up a run that has just been started.
    fn remarks(&self) -> &[InputError];
    /// Whether the first player holds an action, or has only just let it go.
    fn is_down(&self, action: u8) -> bool;
    /// Whether the first player has pressed anything yet.
    fn is_touched(&self) -> bool;
    /// The tick of the first player's latest press.
    fn last_press(&self) -> Option<Tick>;
    /// Its recorded inputs but for the first `count`, each with the ticks played before it.
    fn inputs_after(&self, count: usize) -> Vec<(Tick, Control<u8>)>;

    /// Plays a tick, and adds what happened to its events.
    fn step(&mut self);
    /// The tick in which each of its events happened.
    fn event_ticks(&self) -> &[Tick];
    /// Forgets the events, once they have been shown.
    fn forget_events(&mut self);
    /// Moves a replay, with no events. A live run stays where it is.
    fn seek(&mut self, tick: Tick);

    /// Adds a person's input to the next tick of a live run.
    fn send(&mut self, player: Player, control: Control<u8>);
    /// Gives a bot's seat in a live run to an outside one.
    fn seat_guest(&mut self, player: Player, inviter: &dyn Inviter) -> Result<Badge, InputError>;
    /// Lets go of everything that people hold.
    fn release_all(&mut self);
    /// Changes the people's handling to the game's default, overridden by `keys`.
    fn set_handling(&mut self, keys: &toml::Table) -> Result<(), InputError>;

    /// The header of a live run so far, or the one that a replay came with.
    fn header(&self, provenance: &Provenance) -> Header;
    /// The file of a live run so far, or the one that is being replayed.
    fn replay(&self, provenance: &Provenance) -> Replay;
    /// A new run with the same rules. A replay's seats go back to those that the rules give.
    fn again(&self, seed: Seed) -> Result<Box<dyn Run>, InputError>;
    /// A live run that goes on from this moment of a replay, unless it has gone astray.
    fn take_over(&self, handling: &toml::Table) -> Result<Box<dyn Run>, ReplayError>;
    /// Like [`take_over`](Self::take_over), for a replay that stands at the challenge's tick. The
    /// reviewed seat is its only person's, and a battle's recorded attacks still come.
    fn try_challenge(
        &self,
        challenge: &Challenge,
        handling: &toml::Table,
    ) -> Result<Box<dyn Run>, ReplayError>;
    /// How a try at a challenge stands, if this is one. It can be played on once that is settled.
    fn trial(&self) -> Option<Trial>;

    /// A copy of it as it stands, for X-ray. Whatever is done to that, its file is this run's.
    fn sandbox(&self) -> Result<Box<dyn Run>, InputError>;
    /// What can be done to it, if it is such a copy.
    fn as_sandbox(&mut self) -> Option<&mut dyn AnySandbox>;
}

impl dyn Run {
    /// The state now, if this is a run of `G`.
    pub fn game<G: Game>(&self) -> Option<&G> {
        self.typed().map(TypedRun::game)
    }

    /// What has happened since the events were last forgotten, if this is a run of `G`.
    pub fn events<G: Game>(&self) -> &[G::Event] {
        self.typed::<G>().map_or(&[], TypedRun::events)
    }

    /// Everything that it has recorded or is replaying, if this is a run of `G`.
    pub fn typed_recording<G: Game>(&self) -> Option<&Recording<G>> {
        self.typed().map(TypedRun::recording)
    }

    /// The time played.
    pub fn elapsed(&self) -> Duration {
        self.tick_rate().duration(self.tick())
    }

    /// The players whose seats people fill.
    pub fn people(&self) -> Vec<Player> {
        let seats = Player::all().zip(self.seats());
        seats.filter(|(_, seat)| **seat == Seat::Person).map(|(player, _)| player).collect()
    }

    pub(crate) fn typed<G: Game>(&self) -> Option<&TypedRun<G>> {
        (self as &dyn Any).downcast_ref()
    }
}
