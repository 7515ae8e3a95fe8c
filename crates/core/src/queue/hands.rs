//! One player's controls, for whoever hands them to a world tick by tick.

use super::{Lane, Posture};
use crate::{Control, Tick};

/// Thins controls as [`Session::queue`](crate::Session::queue) does, and knows what is held.
#[derive(Clone)]
pub struct Hands<A>(Lane<A>);

/// Nothing is booked in the lane, so its ticks are all alike.
const ANY_TICK: Tick = Tick(0);

impl<A: Copy + Eq> Default for Hands<A> {
    fn default() -> Self {
        Self(Lane::new(Posture::AT_REST))
    }
}

impl<A: Copy + Eq> Hands<A> {
    /// Adds a control to the next tick that has room for it.
    pub fn push(&mut self, control: Control<A>) {
        self.0.push(control, ANY_TICK);
    }

    /// Adds the release of the buttons and the stick.
    pub fn release_all(&mut self) {
        self.0.release_all(ANY_TICK);
    }

    /// Gives out the controls of one tick.
    pub fn take_tick(&mut self, give: impl FnMut(Control<A>)) {
        self.0.take_live(ANY_TICK, give);
    }

    /// Takes note of a control that was played by other means.
    pub fn note(&mut self, control: Control<A>) {
        self.0.note_played(control);
    }
}
