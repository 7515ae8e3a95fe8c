//! Where a battle's attacks go.

use pentacade_core::{Attack, EntrantId, MatchKind, Tick};

use super::Referee;
use crate::{Entry, Targeting};

/// How long a client may leave an attack untaken.
const FLIGHT_MILLIS: u32 = 1000;

impl Referee {
    /// Changes how an entrant's target is chosen.
    pub fn aim(&mut self, id: EntrantId, targeting: Targeting) {
        if self.table.kind() == MatchKind::Battle && self.table.tally(id).targeting != targeting {
            self.choose_target(id, targeting, None);
        }
    }

    pub(super) fn open_battle(&mut self) {
        if self.table.kind() != MatchKind::Battle {
            return;
        }
        for id in self.table.ids() {
            let handicap = Attack::of(self.table.entrants()[id.index()].handicap.into());
            if let Some(attack) = handicap.filter(|_| self.clock == Tick(0)) {
                self.launch(None, id, attack, Tick(0));
            }
        }
        self.review_targets();
    }

    /// Spends an attack on those that it crosses in flight, and sends the rest.
    pub(super) fn send_attack(&mut self, from: EntrantId, strength: u32) {
        let crossed = strength.min(self.table.tally(from).flights.strength());
        if crossed > 0 {
            self.write(Entry::Cancelled { entrant: from, strength: crossed });
        }
        let tally = self.table.tally(from);
        let targeting = tally.targeting;
        if let Some((attack, to)) = Attack::of(strength - crossed).zip(tally.target) {
            let due = self.clock.0 + self.table.tick_rate().ticks_in_millis(FLIGHT_MILLIS);
            self.launch(Some(from), to, attack, Tick(due));
            self.choose_target(from, targeting, None);
        }
    }

    pub(super) fn knock_out(&mut self, entrant: EntrantId, by: Option<EntrantId>) {
        if self.table.kind() == MatchKind::Battle {
            self.write(Entry::Out { entrant, by });
            self.review_targets();
        }
    }

    /// Gives a new target to everyone whose own no longer fits their rule.
    pub(super) fn review_targets(&mut self) {
        if self.table.kind() == MatchKind::Battle {
            for id in self.table.ids() {
                let tally = self.table.tally(id);
                self.choose_target(id, tally.targeting, tally.target);
            }
        }
    }

    fn launch(&mut self, from: Option<EntrantId>, to: EntrantId, attack: Attack, due: Tick) {
        self.attacks_sent += 1;
        self.write(Entry::Sent { from, to, number: self.attacks_sent, attack, due });
    }

    /// Draws among those who fit `targeting` best, unless `kept` is one of them.
    fn choose_target(&mut self, id: EntrantId, targeting: Targeting, kept: Option<EntrantId>) {
        let table = &self.table;
        if !table.is_in(id) {
            return;
        }
        let fit = |rival: EntrantId| {
            let tally = table.tally(rival);
            match targeting {
                Targeting::Random => (0, 0),
                Targeting::Attackers => (u8::from(tally.target == Some(id)), 0),
                Targeting::Leader => (tally.knock_outs, tally.sent),
                Targeting::Weakest => (table.world_of(rival).danger(), 0),
            }
        };
        let mut rivals: Vec<_> = table.ids().filter(|&it| it != id && table.is_in(it)).collect();
        let best = rivals.iter().copied().map(fit).max();
        rivals.retain(|&rival| Some(fit(rival)) == best);
        let drawn = || rivals.get(self.rng.below(rivals.len().max(1) as u32) as usize).copied();
        let target = kept.filter(|kept| rivals.contains(kept)).or_else(drawn);
        if (targeting, target) != (table.tally(id).targeting, table.tally(id).target) {
            self.write(Entry::Aims { entrant: id, targeting, target });
        }
    }
}
