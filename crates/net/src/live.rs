//! What a front end needs of a match, wherever it is refereed.

use std::time::Duration;

use pentacade_catalog::World;
use pentacade_core::{Control, EntrantId, InputError, Tick, TickRate};

use crate::{Table, Targeting};

/// A world as it is to be drawn in this frame. Its events are those of the frame.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    /// The world.
    pub world: &'a dyn World,
    /// How far the display is from its latest tick to the next, from 0 to 1.
    pub blend: f32,
    /// Whether it was moved to another moment, so that nothing should glide there.
    pub has_jumped: bool,
}

/// A match that is being played or watched here.
pub trait LiveMatch: Send + Sync {
    /// What is settled.
    fn table(&self) -> &Table;
    /// The seats that are played here.
    fn own(&self) -> &[EntrantId];
    /// The world that an entrant plays in.
    fn shown(&self, id: EntrantId) -> Shown<'_>;
    /// How long it is until the first tick.
    fn countdown(&self) -> Option<Duration>;

    /// Adds a control to the next tick of one of its own seats.
    fn control(&mut self, id: EntrantId, control: Control<u8>);
    /// Lets go of everything that its own seats hold.
    fn release_all(&mut self);
    /// Changes their handling to the game's default, overridden by `keys`.
    fn set_handling(&mut self, keys: &toml::Table) -> Result<(), InputError>;
    /// Changes how one of their targets is chosen.
    fn aim(&mut self, id: EntrantId, targeting: Targeting);
}

/// A moment of a match, between ticks too.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Moment {
    pub(crate) tick: Tick,
    pub(crate) fraction: f32,
}

impl Moment {
    pub(crate) fn after(time: Duration, rate: TickRate) -> Self {
        const TICK: u128 = 1_000_000_000;
        let parts = time.as_nanos() * u128::from(rate.hertz());
        Self { tick: Tick((parts / TICK) as u64), fraction: (parts % TICK) as f32 / TICK as f32 }
    }

    /// How far to play. As in a run of one's own, a press does not wait for its tick on a display
    /// that is faster than the game.
    pub(crate) fn due(self, played: Tick, has_press: bool) -> Tick {
        Tick(self.tick.0 + u64::from(has_press && played == self.tick))
    }

    /// The blend of a world that goes by this clock.
    pub(crate) fn blend(self, world: &dyn World) -> f32 {
        match world.tick().cmp(&self.tick) {
            _ if world.is_at_end() => 1.0,
            std::cmp::Ordering::Less => 1.0,
            std::cmp::Ordering::Equal => self.fraction,
            std::cmp::Ordering::Greater => 0.0,
        }
    }
}
