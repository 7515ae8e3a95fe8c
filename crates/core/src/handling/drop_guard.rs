//! Keeps a drop that was meant for one falling piece from taking the next.

use super::{AddedHandling, AddedKey};
use crate::TickRate;

const SAFE_LOCK: AddedKey = AddedKey::number("safe_lock_ms", 2, 1000, 80);
const DROP_GAP: AddedKey = AddedKey::number("drop_gap_ms", 2, 1000, 30);
const SOFT_DROP_CARRIES: AddedKey = AddedKey::switch("soft_drop_carries", 2, true);

/// Which drops count, in a game of falling pieces. The default lets every one through.
#[derive(Clone, Copy, Debug, Default)]
pub struct DropGuard {
    safe_lock_ticks: u64,
    gap_ticks: u64,
    /// How many more ticks begin with hard drops ignored.
    closed_ticks: u64,
    ends_soft_drops: bool,
    is_soft_drop_over: bool,
}

impl DropGuard {
    /// Its keys, for the [`ADDED_HANDLING`](crate::Game::ADDED_HANDLING) of a game whose rules
    /// revision is at least 2.
    pub const KEYS: &[AddedKey] = &[SAFE_LOCK, DROP_GAP, SOFT_DROP_CARRIES];

    /// Takes a player's values for those keys.
    pub fn tune(&mut self, added: &AddedHandling, rate: TickRate) {
        self.safe_lock_ticks = rate.ticks_in_millis(added.number(SAFE_LOCK));
        self.gap_ticks = rate.ticks_in_millis(added.number(DROP_GAP));
        self.ends_soft_drops = !added.is_on(SOFT_DROP_CARRIES);
    }

    /// Lets a tick pass, after its inputs and before anything locks by itself.
    pub fn tick(&mut self) {
        self.closed_ticks = self.closed_ticks.saturating_sub(1);
    }

    /// Whether a hard drop counts now.
    pub fn allows_hard_drop(&self) -> bool {
        self.closed_ticks == 0
    }

    /// Whether a soft drop that is held moves the piece in play.
    pub fn allows_soft_drop(&self) -> bool {
        !self.is_soft_drop_over
    }

    /// Notes a hard drop, whose key may bounce.
    pub fn note_hard_drop(&mut self) {
        self.closed_ticks = self.gap_ticks;
    }

    /// Notes a piece that locked by itself, perhaps just as the player went to drop it.
    pub fn note_own_lock(&mut self) {
        self.closed_ticks = self.closed_ticks.max(self.safe_lock_ticks);
    }

    /// Notes that a piece has appeared.
    pub fn note_new_piece(&mut self) {
        self.is_soft_drop_over = self.ends_soft_drops;
    }

    /// Notes that soft drop has gone down.
    pub fn note_soft_drop(&mut self) {
        self.is_soft_drop_over = false;
    }
}
