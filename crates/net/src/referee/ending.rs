//! When a match is over.

use pentacade_core::{EntrantId, MatchKind, PlayerStatus, Showing, Standing, Tick};

use super::Referee;
use crate::End;

/// How long the house's bots race on, once nobody else does.
const BOTS_ALONE_MILLIS: u32 = 30_000;
/// A race does not wait for someone who has done nothing for this long, once another has finished,
const IDLE_AFTER_A_FINISH_MILLIS: u32 = 30_000;
/// or for this long in any case.
const IDLE_MILLIS: u32 = 180_000;

impl Referee {
    pub(super) fn end_if_decided(&mut self) {
        let table = &self.table;
        if table.is_closed() {
            return;
        }
        let remaining = table.ids().filter(|&id| table.is_in(id)).count();
        let is_decided = match table.kind() {
            _ if remaining == 0 => true,
            MatchKind::Race => self.is_race_decided(),
            MatchKind::Battle if remaining == 1 => self.has_the_last_outlived_the_rest(),
            MatchKind::Battle => self.is_left_to_bots(|id| table.is_in(id)),
            MatchKind::Shared => {
                let seated = table.ids().filter(|&id| !table.tally(id).has_left).count();
                let has_no_rival = seated == 1 && !table.is_cooperative();
                has_no_rival || self.is_left_to_bots(|id| !table.tally(id).has_left)
            }
        };
        if is_decided {
            self.end(End::Finished);
        }
    }

    /// Those who are not the house's bots.
    fn guests(&self) -> impl Iterator<Item = EntrantId> {
        self.table.ids().filter(|id| !self.chairs[id.index()].is_house_bot())
    }

    /// Whether there were guests, and none of them `plays` now.
    fn is_left_to_bots(&self, plays: impl Fn(EntrantId) -> bool) -> bool {
        self.guests().next().is_some() && !self.guests().any(plays)
    }

    /// The survivor's reports may be behind, and they may yet turn out to have fallen first.
    fn has_the_last_outlived_the_rest(&self) -> bool {
        let table = &self.table;
        let latest = |is_in: bool| {
            let ids = table.ids().filter(|&id| table.is_in(id) == is_in);
            ids.map(|id| table.world_of(id).tick()).max()
        };
        latest(true) >= latest(false)
    }

    fn is_race_decided(&mut self) -> bool {
        let (table, rate) = (&self.table, self.table.tick_rate());
        let has_finisher = table.ids().any(|id| table.world_of(id).is_at_end());
        let patience = if has_finisher { IDLE_AFTER_A_FINISH_MILLIS } else { IDLE_MILLIS };
        let is_racing = |id: EntrantId| {
            let chair = &self.chairs[id.index()];
            // Nobody waits on someone who plays here, and a seat that is held is not idle.
            let is_excused = chair.remote.as_ref().is_none_or(|remote| remote.is_away);
            let is_busy = chair.last_move.0 + rate.ticks_in_millis(patience) > self.clock.0;
            table.is_in(id) && (is_excused || is_busy)
        };
        if !self.is_left_to_bots(is_racing) {
            self.left_to_bots = None;
            return false;
        }
        let since: Tick = *self.left_to_bots.get_or_insert(self.clock);
        since.0 + rate.ticks_in_millis(BOTS_ALONE_MILLIS) <= self.clock.0
            || !self.can_bots_overtake()
    }

    /// Whether a guest's place would change if every bot still racing did the best it could now.
    fn can_bots_overtake(&self) -> bool {
        let at_best = |id: EntrantId| {
            let showing = self.table.showing(id);
            let standing = Standing::new(PlayerStatus::Won, u64::MAX);
            let is_racing = self.chairs[id.index()].is_house_bot() && self.table.is_in(id);
            if is_racing { Showing { standing, ..showing } } else { showing }
        };
        let then = self.table.place(&self.table.ids().map(at_best).collect::<Vec<_>>());
        let now = self.table.placings();
        self.guests().any(|id| then[id.index()].place != now[id.index()].place)
    }
}
