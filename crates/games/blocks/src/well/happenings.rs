//! What has happened in a well since its last tick ended.

use std::mem::swap;

use pentacade_core::Player;

use crate::{BlocksEvent, Happening};

/// A tick's own list is mostly empty, and then it is written to directly, so no event is copied.
#[derive(Clone)]
pub(crate) struct Happenings {
    player: Player,
    events: Vec<BlocksEvent>,
}

impl Happenings {
    pub(super) fn of(player: Player) -> Self {
        Self { player, events: Vec::new() }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, what: Happening) {
        self.events.push(BlocksEvent { player: self.player, what });
    }

    pub(super) fn clear(&mut self) {
        self.events.clear();
    }

    pub(crate) fn take(&mut self) -> impl Iterator<Item = Happening> {
        self.events.drain(..).map(|event| event.what)
    }

    /// Uses the room in `events` until it hands over, if both are empty.
    #[inline]
    pub(crate) fn borrow_room(&mut self, events: &mut Vec<BlocksEvent>) {
        if events.is_empty() && self.events.is_empty() {
            swap(events, &mut self.events);
        }
    }

    /// Moves them all to the end of `events`.
    #[inline]
    pub(crate) fn hand_over(&mut self, events: &mut Vec<BlocksEvent>) {
        if events.is_empty() {
            swap(events, &mut self.events);
        } else {
            events.append(&mut self.events);
        }
    }
}
