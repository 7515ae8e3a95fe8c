//! A duel of several rounds.

use std::time::Duration;

use crate::{Hasher, Player, PlayerStatus, Tick, TickRate};

const PAUSE_MS: u32 = 2500;

/// How a duel's rounds stand. In each tick a game calls [`wait`](Self::wait) while it
/// [is paused](Self::is_paused), and otherwise plays and calls [`judge`](Self::judge).
#[derive(Clone, Debug)]
pub struct Rounds {
    rate: TickRate,
    to_win: u8,
    won: [u8; 2],
    number: u32,
    /// The ticks played in this round.
    ticks: u64,
    /// What is left of the pause after it.
    pause_ticks: u64,
}

impl Rounds {
    /// The first round of a duel that `to_win` rounds win.
    pub fn new(to_win: u8, rate: TickRate) -> Self {
        Self { rate, to_win, won: [0; 2], number: 1, ticks: 0, pause_ticks: 0 }
    }

    /// How many rounds win the duel.
    pub fn to_win(&self) -> u8 {
        self.to_win
    }

    /// How many `player` has won.
    pub fn won(&self, player: Player) -> u8 {
        self.won.get(player.index()).copied().unwrap_or(0)
    }

    /// The round in play or just ended, from 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// Its clock.
    pub fn time(&self) -> Duration {
        self.rate.duration(Tick(self.ticks))
    }

    /// The time until the next round, between two.
    pub fn pause_left(&self) -> Option<Duration> {
        self.is_paused().then(|| self.rate.duration(Tick(self.pause_ticks)))
    }

    /// Whether a round is over and another is to come.
    pub fn is_paused(&self) -> bool {
        self.pause_ticks > 0
    }

    /// Follows a tick of play, after which each player `is_out` or not. If that ends the round, it
    /// gives how the first player fared. A draw ends a duel of one round, and else is played again.
    pub fn judge(&mut self, is_out: [bool; 2]) -> Option<PlayerStatus> {
        if self.won.contains(&self.to_win) {
            return None;
        }
        self.ticks += 1;
        let first = match is_out {
            [false, false] => return None,
            [false, true] => PlayerStatus::Won,
            [true, false] => PlayerStatus::Lost,
            [true, true] => PlayerStatus::Drawn,
        };
        for (player, won) in (0..).map(Player).zip(&mut self.won) {
            *won += u8::from(first.seen_by(player) == PlayerStatus::Won);
        }
        if self.to_win > 1 && !self.won.contains(&self.to_win) {
            self.pause_ticks = self.rate.ticks_in_millis(PAUSE_MS);
        }
        Some(first)
    }

    /// Lets a tick of the pause pass, and says whether the next round starts with it.
    pub fn wait(&mut self) -> bool {
        let is_last = self.pause_ticks == 1;
        self.pause_ticks = self.pause_ticks.saturating_sub(1);
        if is_last {
            (self.number, self.ticks) = (self.number + 1, 0);
        }
        is_last
    }

    /// Hashes what decides the duel. One of a single round adds nothing.
    pub fn add_to(&self, hasher: &mut Hasher) {
        if self.to_win > 1 {
            hasher.bytes(&self.won).u32(self.number).u64(self.pause_ticks);
        }
    }
}
