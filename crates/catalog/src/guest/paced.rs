//! A limit on how fast a bot places pieces, so that a match is not won by speed alone.

use std::collections::VecDeque;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use pentacade_core::{Control, Game, InputError, Player, Source, Tick};
use serde::Serialize;

const RATES: RangeInclusive<f64> = 0.1..=1000.0;

/// Pieces a second, at most.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct DropRate(f64);

impl Default for DropRate {
    fn default() -> Self {
        Self(3.0)
    }
}

impl DropRate {
    /// It is refused if it is out of range.
    pub fn new(per_second: f64) -> Result<Self, InputError> {
        InputError::check_range("pace", per_second, RATES).map(|()| Self(per_second))
    }
}

impl FromStr for DropRate {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::new(text.trim().parse().map_err(InputError::new)?)
    }
}

impl fmt::Display for DropRate {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// Holds back a source's drop until it is due, with all that follows. The source is not asked meanwhile.
pub(crate) struct Paced<G: Game, S> {
    source: S,
    player: Player,
    period: u64,
    last_drop: Option<Tick>,
    waiting: VecDeque<Control<G::Action>>,
    /// What the waiting controls were meant for.
    decision: Option<u64>,
}

impl<G: Game, S> Paced<G, S> {
    pub(crate) fn new(source: S, player: Player, DropRate(rate): DropRate) -> Self {
        let period = (f64::from(G::TICK_RATE.hertz()) / rate).ceil() as u64;
        Self { source, player, period, last_drop: None, waiting: VecDeque::new(), decision: None }
    }
}

impl<G: Game, S: Source<G>> Source<G> for Paced<G, S> {
    fn act(&mut self, tick: Tick, game: &G, controls: &mut Vec<Control<G::Action>>) {
        let decision = game.decision(self.player);
        let last_drop = self.last_drop.get_or_insert(tick);
        if self.waiting.is_empty() {
            let first = controls.len();
            self.source.act(tick, game, controls);
            self.waiting.extend(controls.drain(first..));
            self.decision = decision;
        } else if decision != self.decision {
            // The piece has locked by itself, and the drop would take the next.
            self.waiting.retain(|control| matches!(control, Control::Release(_)));
            *last_drop = tick;
        }
        while let Some(&control) = self.waiting.front() {
            if G::DROP.map(Control::Press) == Some(control) {
                if tick.0 < last_drop.0 + self.period {
                    return;
                }
                *last_drop = tick;
            }
            controls.extend(self.waiting.pop_front());
        }
    }
}
