//! A room for a quick match. It has no host: two players have its seats, and it starts by itself.

use std::time::Duration;

use pentacade_core::EntrantId;

use super::{PlayerId, Room};
use crate::{MemberId, Refusal, Role};

const NOBODY: MemberId = MemberId(u32::MAX);
/// How long one of the two waits for the other.
const ARRIVAL_WAIT: Duration = Duration::from_secs(10);

pub(super) struct Pair {
    players: [PlayerId; 2],
    /// Until both have come.
    pub(super) due: Option<Duration>,
}

impl Room {
    /// Keeps a new room's seats for two players. Anyone else can only watch.
    pub fn reserve(&mut self, players: [PlayerId; 2], now: Duration) {
        (self.host, self.planned.players) = (NOBODY, 2..=2);
        self.pair = Some(Pair { players, due: Some(now + ARRIVAL_WAIT) });
    }

    /// A player's seat in the latest match, while they are a member.
    pub fn entrant_of(&self, player: PlayerId) -> Option<EntrantId> {
        self.places_of(player).find_map(|place| place.member.entrant)
    }

    /// The role that a newcomer may have, if they ask for this one.
    pub(super) fn role_allowed(&self, player: PlayerId, asked: Role) -> Role {
        let has_no_seat = |pair: &Pair| {
            !pair.players.contains(&player) || self.places_of(player).any(|it| it.member.plays())
        };
        if self.pair.as_ref().is_some_and(has_no_seat) { Role::Watcher } else { asked }
    }

    pub(super) fn mind_the_pair(&mut self, now: Duration) {
        let Some(due) = self.pair.as_ref().and_then(|pair| pair.due) else { return };
        let has_started = self.start(now).is_ok();
        if has_started || now >= due || self.closes.is_some() {
            self.pair.iter_mut().for_each(|pair| pair.due = None);
            while !has_started && !self.places.is_empty() {
                self.remove(0, Some(Refusal::NoShow));
            }
        }
    }
}
