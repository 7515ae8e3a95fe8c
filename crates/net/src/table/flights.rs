//! Attacks that have been sent to an entrant and have not hit yet.

use pentacade_core::{Attack, Tick};

/// An attack on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flight {
    /// Its number in the match.
    pub number: u32,
    /// What is left of it.
    pub attack: Attack,
    /// When it hits unasked.
    pub due: Tick,
}

/// Oldest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Flights(Vec<Flight>);

impl Flights {
    pub(crate) fn all(&self) -> &[Flight] {
        &self.0
    }

    pub(crate) fn strength(&self) -> u32 {
        self.0.iter().map(|flight| flight.attack.strength()).fold(0, u32::saturating_add)
    }

    pub(super) fn add(&mut self, flight: Flight) {
        self.0.push(flight);
    }

    pub(crate) fn land(&mut self, number: u32) -> Option<Flight> {
        let place = self.0.iter().position(|flight| flight.number == number)?;
        Some(self.0.remove(place))
    }

    /// Spends `strength` on them, oldest first.
    pub(crate) fn cancel(&mut self, mut strength: u32) {
        self.0.retain_mut(|flight| {
            let spent = strength.min(flight.attack.strength());
            strength -= spent;
            Attack::of(flight.attack.strength() - spent).map(|left| flight.attack = left).is_some()
        });
    }
}
