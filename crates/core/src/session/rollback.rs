//! Going back some ticks, to play on with corrected inputs.

use std::collections::VecDeque;

use super::Session;
use crate::queue::Posture;
use crate::recording::Cut;
use crate::{Game, Tick};

/// A tick that can no longer be changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("tick {} is past; the earliest that can be changed is {}", .tick.0, .earliest.0)]
#[non_exhaustive]
pub struct TooLate {
    /// The tick that was asked for.
    pub tick: Tick,
    /// The earliest that the same call would have taken.
    pub earliest: Tick,
}

impl TooLate {
    pub(super) fn check(tick: Tick, earliest: Tick) -> Result<(), Self> {
        if tick < earliest { Err(Self { tick, earliest }) } else { Ok(()) }
    }
}

/// How things stood before each of the latest ticks, oldest first.
pub(super) struct History<G: Game> {
    depth: usize,
    moments: VecDeque<Moment<G>>,
}

struct Moment<G: Game> {
    state: G::Snapshot,
    postures: Vec<Posture<G::Action>>,
}

impl<G: Game> History<G> {
    fn forget_the_oldest(&mut self) {
        self.moments.drain(..self.moments.len().saturating_sub(self.depth));
    }
}

impl<G: Game> Session<G> {
    /// From now on, lets [`roll_back`](Self::roll_back) undo up to `ticks` ticks, at the cost of a
    /// snapshot a tick. A session starts with 0, which costs nothing.
    pub fn allow_rollback(&mut self, ticks: u16) {
        let moments = self.history.take().map(|history| history.moments).unwrap_or_default();
        if ticks > 0 {
            let history = History { depth: ticks.into(), moments };
            self.history.insert(Box::new(history)).forget_the_oldest();
        }
    }

    /// Goes back to when `tick` ticks had been played, even from the game's end, unless the run has
    /// got no further. The recording is cut to match.
    ///
    /// The inputs, attacks and changes of handling that are undone are queued again for their
    /// ticks, those of bots too. Correct them, and then play on:
    ///
    /// ```
    /// # use pentacade_core::{Game, Input, Session, Tick, TooLate};
    /// fn hear<G: Game>(
    ///     session: &mut Session<G>,
    ///     (tick, late): (Tick, Input<G::Action>),
    ///     now: Tick,
    /// ) -> Result<(), TooLate> {
    ///     session.roll_back(tick)?;
    ///     session.queue_at(tick, late)?;
    ///     session.play_to(now);
    ///     Ok(())
    /// }
    /// ```
    pub fn roll_back(&mut self, tick: Tick) -> Result<(), TooLate> {
        let earliest = self.earliest_tick();
        TooLate::check(tick, earliest)?;
        let is_behind = tick < self.tick();
        let Some(history) = self.history.as_mut().filter(|_| is_behind) else { return Ok(()) };
        let mut undone_moments = history.moments.drain((tick.0 - earliest.0) as usize..);
        let Moment { state, postures } = undone_moments.next().expect("it is within the history");

        self.game.restore(&state);
        let Cut { inputs, attacks, handling } = self.recording.cut_at(tick);
        self.queue.put_back(postures, &inputs);
        attacks.into_iter().rev().for_each(|attack| self.booked_attacks.push_front(attack));
        handling.into_iter().rev().for_each(|change| self.booked_handling.push_front(change));
        self.events.undo_from(tick);
        Ok(())
    }

    /// The furthest back that a rollback can go.
    pub(super) fn earliest_tick(&self) -> Tick {
        let remembered = self.history.as_ref().map_or(0, |history| history.moments.len());
        Tick(self.tick().0 - remembered as u64)
    }

    pub(super) fn forget_history(&mut self) {
        if let Some(history) = &mut *self.history {
            history.moments.clear();
        }
    }

    pub(super) fn remember_this_tick(&mut self) {
        if let Some(history) = &mut *self.history {
            let (state, postures) = (self.game.snapshot(), self.queue.postures());
            history.moments.push_back(Moment { state, postures });
            history.forget_the_oldest();
        }
    }
}
