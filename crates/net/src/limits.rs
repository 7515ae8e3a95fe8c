//! What an operator may change of a room's patience.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// How fast one seat may play. Each is counted over any second of the game's own ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InputLimits {
    /// Buttons going down.
    pub presses: u16,
    /// Moves of every kind.
    pub moves: u16,
}

impl Default for InputLimits {
    fn default() -> Self {
        Self { presses: 60, moves: 300 }
    }
}

/// The limits of a room, and of a ranked run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// How fast one seat may play.
    pub inputs: InputLimits,
    /// The mean work of a tick under custom rules, in the units of a replay's work budget.
    pub tick_work: u64,
    /// The size of custom rules.
    pub rules_bytes: u32,
    /// How many of its players may be the server's bots.
    pub bots: u8,
    /// How many may watch.
    pub watchers: u8,
    /// How long a seat waits for its player.
    pub seat_hold: Duration,
    /// When a match is stopped, however it stands.
    pub longest_match: Duration,
    /// The size of a ranked run's inputs.
    pub run_bytes: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            inputs: InputLimits::default(),
            tick_work: 20_000,
            rules_bytes: 80 << 10,
            bots: 31,
            watchers: 64,
            seat_hold: Duration::from_secs(60),
            longest_match: Duration::from_hours(1),
            run_bytes: 1 << 20,
        }
    }
}
