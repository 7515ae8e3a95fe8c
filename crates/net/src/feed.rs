//! From a seat's controls to its moves, no faster than the limits allow.

use std::collections::VecDeque;

use pentacade_catalog::{Pilot, World};
use pentacade_core::{Hands, Tick, TickRate};

use crate::protocol::Act;
use crate::{InputLimits, Refusal};

/// A change of handling is long, and counts as this part of a second's moves.
const TUNES_A_SECOND: u32 = 4;

/// Counts one seat's moves over the last second. The referee refuses by it, and a client holds
/// back by it, so an honest one is never refused.
pub(crate) struct Meter {
    limits: InputLimits,
    second: u64,
    /// Each with its weight as presses and as moves.
    recent: VecDeque<(Tick, u32, u32)>,
    presses: u32,
    moves: u32,
}

impl Meter {
    pub(crate) fn new(limits: InputLimits, rate: TickRate) -> Self {
        Self { limits, second: rate.hertz().into(), recent: VecDeque::new(), presses: 0, moves: 0 }
    }

    /// Counts `act`, unless it is one too many.
    pub(crate) fn admit(&mut self, tick: Tick, act: &Act) -> Result<(), Refusal> {
        let is_old = |(then, ..): &mut (Tick, u32, u32)| then.0 + self.second <= tick.0;
        while let Some((_, presses, moves)) = self.recent.pop_front_if(is_old) {
            (self.presses, self.moves) = (self.presses - presses, self.moves - moves);
        }
        let InputLimits { presses: most_presses, moves: most_moves } = self.limits;
        let (presses, moves) = match act {
            Act::Press(_) | Act::Held(..) => (1, 1),
            Act::Tune(_) => (0, u32::from(most_moves) / TUNES_A_SECOND),
            // There are only as many as the referee has sent.
            Act::Hit(..) => return Ok(()),
            _ => (0, 1),
        };
        if self.presses + presses > most_presses.into() {
            return Err(Refusal::TooManyPresses(most_presses));
        }
        if self.moves + moves > most_moves.into() {
            return Err(Refusal::TooManyMoves(most_moves));
        }
        (self.presses, self.moves) = (self.presses + presses, self.moves + moves);
        self.recent.push_back((tick, presses, moves));
        Ok(())
    }
}

/// Makes the moves of a seat that is played here, by a person or a pilot.
pub(crate) struct Feed {
    pub(crate) hands: Hands<u8>,
    pilot: Option<Box<dyn Pilot>>,
    tuning: Option<String>,
    is_tuned: bool,
    /// Those that the meter has put off.
    waiting: VecDeque<Act>,
    meter: Meter,
}

impl Feed {
    pub(crate) fn new(pilot: Option<Box<dyn Pilot>>, meter: Meter) -> Self {
        let tuning = pilot.as_ref().and_then(|pilot| pilot.tuning()).map(str::to_owned);
        let (hands, waiting) = Default::default();
        Self { hands, pilot, tuning, is_tuned: false, waiting, meter }
    }

    pub(crate) fn has_pilot(&self) -> bool {
        self.pilot.is_some()
    }

    /// Lets a pilot play from now on.
    pub(crate) fn hand_to(&mut self, pilot: Box<dyn Pilot>) {
        pilot.tuning().into_iter().for_each(|json| self.tune(json.to_owned()));
        self.pilot = Some(pilot);
    }

    /// Sets the handling, unless a pilot needs its own.
    pub(crate) fn tune(&mut self, json: String) {
        let is_pilots = self.pilot.as_ref().is_some_and(|pilot| pilot.tuning().is_some());
        if !is_pilots && self.tuning.as_ref() != Some(&json) {
            (self.tuning, self.is_tuned) = (Some(json), false);
        }
    }

    /// Starts afresh, in a world where nothing is held and the handling is in doubt.
    pub(crate) fn forget(&mut self) {
        (self.hands, self.waiting, self.is_tuned) = Default::default();
    }

    /// Gives the moves of `tick`. A pilot is asked only if there is a `world` to show it.
    pub(crate) fn take_tick(
        &mut self,
        tick: Tick,
        world: Option<&dyn World>,
        mut give: impl FnMut(Act),
    ) {
        if self.waiting.is_empty() {
            if !std::mem::replace(&mut self.is_tuned, true) {
                self.waiting.extend(self.tuning.clone().map(Act::Tune));
            }
            if let Some((pilot, world)) = self.pilot.as_mut().zip(world) {
                pilot.act(world, &mut |control| self.hands.push(control));
            }
            self.hands.take_tick(|control| self.waiting.push_back(control.into()));
        }
        while let Some(act) = self.waiting.pop_front_if(|act| self.meter.admit(tick, act).is_ok()) {
            give(act);
        }
    }
}
