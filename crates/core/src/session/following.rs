//! What a world of a match needs: attacks, a limit on work, and a settled copy to go back to.

use super::{Session, TooLate};
use crate::queue::InputQueue;
use crate::{Attack, Game, Tick};

impl<G: Game> Session<G> {
    /// Has `attack` hit before the inputs of the tick that follows `tick` played ticks. Rules that
    /// are not [for a battle](Game::battle_rules) take no attacks, and it is dropped.
    pub fn queue_attack_at(&mut self, tick: Tick, attack: Attack) -> Result<(), TooLate> {
        TooLate::check(tick, self.tick())?;
        if self.recording.takes_attacks() {
            let place = self.booked_attacks.partition_point(|&(booked, _)| booked <= tick);
            self.booked_attacks.insert(place, (tick, attack));
        }
        Ok(())
    }

    /// Becomes what `settled` is now, and forgets whatever was queued. `settled` is always the same
    /// run, which only goes forward, and this one is a guess at how it will go on.
    pub fn rebase_on(&mut self, settled: &Self) {
        self.game.restore(&settled.game.snapshot());
        self.recording.follow(&settled.recording, self.rebased_at.min(settled.tick()));
        self.rebased_at = settled.tick();
        self.queue = InputQueue::holding(settled.queue.postures(), settled.tick());
        self.booked_handling.clear();
        self.booked_attacks.clear();
        self.events.undo_from(settled.tick());
        self.forget_history();
    }

    /// Like [`take_events`](Self::take_events), for a run that may yet be
    /// [rebased](Self::rebase_on) as far back as `settled`.
    pub fn take_events_over(&mut self, settled: Tick) -> Vec<(Tick, G::Event)> {
        self.events.take(Some(settled))
    }

    pub(super) fn land_attacks(&mut self) {
        let now = self.tick();
        while let Some(timed) = self.booked_attacks.pop_front_if(|(tick, _)| *tick == now) {
            self.game.receive_attack(timed.1);
            self.recording.attacks.push(timed);
        }
    }
}
