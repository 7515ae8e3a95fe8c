//! Which events a view has yet to show.

use std::collections::{BTreeMap, VecDeque};
use std::fmt::Debug;

use crate::{Tick, TickRate};

/// An older event is not worth a sound, and a session that nobody watches must not hoard them.
const STALE_MILLIS: u32 = 2000;
/// No view could show more, and the largest rules make this many in every tick.
const MAX_UNTAKEN: usize = 1 << 18;

/// Each list is in order of tick.
pub(super) struct EventLog<E> {
    /// Those of the last step, apart from the rest because the step lends them out.
    latest: Vec<E>,
    latest_tick: Tick,
    untaken: VecDeque<(Tick, E)>,
    /// Those given out for ticks that may be played again.
    taken: VecDeque<(Tick, E)>,
    stale_ticks: u64,
}

impl<E: Clone + Debug> EventLog<E> {
    pub(super) fn new(rate: TickRate) -> Self {
        Self {
            latest: Vec::new(),
            latest_tick: Tick(0),
            untaken: VecDeque::new(),
            taken: VecDeque::new(),
            stale_ticks: rate.ticks_in_millis(STALE_MILLIS),
        }
    }

    pub(super) fn latest(&self) -> &[E] {
        &self.latest
    }

    /// Moves the last step's events in with the others that are waiting.
    pub(super) fn file_latest(&mut self) {
        if !self.latest.is_empty() {
            self.drop_stale();
            self.untaken.drain(..self.untaken.len().saturating_sub(MAX_UNTAKEN));
            self.untaken.extend(self.latest.drain(..).map(|event| (self.latest_tick, event)));
        }
    }

    /// Where the events of `tick` go, once the latest have been filed.
    pub(super) fn open(&mut self, tick: Tick) -> &mut Vec<E> {
        self.latest_tick = tick;
        &mut self.latest
    }

    /// Forgets the events from `tick` on that nobody has seen.
    pub(super) fn undo_from(&mut self, tick: Tick) {
        self.file_latest();
        self.untaken.truncate(self.untaken.partition_point(|&(at, _)| at < tick));
    }

    /// Gives out what has not been given yet. A rollback can go as far as `undoable_from`.
    pub(super) fn take(&mut self, undoable_from: Option<Tick>) -> Vec<(Tick, E)> {
        self.file_latest();
        self.drop_stale();
        let mut events: Vec<_> = self.untaken.drain(..).collect();
        self.remove_repeats(&mut events);
        if let Some(earliest) = undoable_from {
            self.taken.extend(events.iter().cloned());
            self.taken.make_contiguous().sort_by_key(|&(tick, _)| tick);
            self.taken.drain(..self.taken.partition_point(|&(tick, _)| tick < earliest));
        }
        events
    }

    /// By their text, since events need not be comparable, and by count, since a tick may well
    /// have two that are alike. Nothing is written out unless ticks have been played again.
    fn remove_repeats(&self, events: &mut Vec<(Tick, E)>) {
        let Some(&(first, _)) = events.first() else { return };
        let key = |(tick, event): &(Tick, E)| (*tick, format!("{event:?}"));
        let mut given = BTreeMap::<_, u32>::new();
        for earlier in self.taken.range(self.taken.partition_point(|&(tick, _)| tick < first)..) {
            *given.entry(key(earlier)).or_default() += 1;
        }
        if !given.is_empty() {
            events.retain(|event| {
                let left = given.get_mut(&key(event)).filter(|left| **left > 0);
                left.map(|left| *left -= 1).is_none()
            });
        }
    }

    fn drop_stale(&mut self) {
        let is_stale = |(tick, _): &mut (Tick, E)| tick.0 + self.stale_ticks <= self.latest_tick.0;
        while self.untaken.pop_front_if(is_stale).is_some() {}
    }
}
