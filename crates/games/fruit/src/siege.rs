//! The stones that a jar is sent and sends: their warning, their cancelling and their fall.

use std::collections::VecDeque;
use std::ops::Range;

use pentacade_core::{Hasher, Player, Rng, Seed};

use crate::pile::Pile;
use crate::rules::{MAX_FRUIT, ticks};
use crate::vec2::Vec2;
use crate::{Body, Merge, Rules, Stone};

/// More than fill the usual jar. It bounds a tick's work, whatever a replay says.
const MAX_WAITING: u32 = 120;
/// From the last drop of a warning to the fall, so that this drop's merge can still cancel.
const LAST_CHANCE_TICKS: u32 = 60;
/// Stones fall in rows of at most this many, this far apart in time.
const ROW: usize = 4;
const ROW_TICKS: u32 = 20;
/// A stone comes in at this speed, to be out of the way of the next drop.
const SPEED: f32 = 6.0;
/// The least room between two stones of a row.
const GAP: f32 = 4.0;

/// Stones that are on their way to a jar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Incoming {
    /// How many.
    pub stones: u32,
    /// They fall a second after this many more drops.
    pub drops_left: u32,
    /// Or after this many ticks, if that is sooner.
    pub ticks_left: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Siege {
    /// The first to fall is first.
    pub(crate) incoming: VecDeque<Incoming>,
    pub(crate) sent: u64,
    /// The ticks of this round.
    ticks: u32,
    /// Since the last drop, or the last stones that came for want of one.
    idle_ticks: u32,
    /// Until the next row may fall.
    row_ticks: u32,
    rng: Rng,
}

impl Siege {
    pub(crate) fn new(seed: Seed, player: Player) -> Self {
        let rng = Rng::new(seed, "stones", player);
        Self { incoming: VecDeque::new(), sent: 0, ticks: 0, idle_ticks: 0, row_ticks: 0, rng }
    }

    /// Starts a new round.
    pub(crate) fn lift(&mut self) {
        self.incoming.clear();
        (self.ticks, self.idle_ticks) = (0, 0);
    }

    pub(crate) fn waiting(&self) -> u32 {
        self.incoming.iter().map(|batch| batch.stones).sum()
    }

    pub(crate) fn receive(&mut self, stones: u32, rules: &Rules) {
        let (stones, rules) = (stones.min(MAX_WAITING - self.waiting()), rules.stones());
        if stones > 0 {
            let (drops_left, ticks_left) = (rules.warning_drops, ticks(rules.warning_ms));
            self.incoming.push_back(Incoming { stones, drops_left, ticks_left });
        }
    }

    pub(crate) fn count_drop(&mut self) {
        self.idle_ticks = 0;
        for batch in self.incoming.iter_mut().filter(|batch| batch.drops_left > 0) {
            batch.drops_left -= 1;
            if batch.drops_left == 0 {
                batch.ticks_left = batch.ticks_left.min(LAST_CHANCE_TICKS);
            }
        }
    }

    /// Spends the stones that `merge` earns on those that are coming, and sends the rest.
    pub(crate) fn attack_with(&mut self, merge: &mut Merge, rules: &Rules) {
        let earned = rules.stones().earned_by(merge, self.ticks);
        merge.sent = earned;
        while merge.sent > 0 && self.take_one() {
            merge.sent -= 1;
        }
        merge.cancelled = earned - merge.sent;
        self.sent += u64::from(merge.sent);
    }

    /// Counts the warnings down, and lets fall the stones that are due, clear of the `held` fruit.
    pub(crate) fn tick(&mut self, pile: &mut Pile, held: Range<f32>, rules: &Rules) {
        self.ticks = self.ticks.saturating_add(1);
        self.idle_ticks = self.idle_ticks.saturating_add(1);
        if self.idle_ticks == ticks(rules.stones().idle_ms) {
            self.idle_ticks = 0;
            self.receive(ROW as u32, rules);
        }
        self.row_ticks = self.row_ticks.saturating_sub(1);
        for batch in &mut self.incoming {
            batch.ticks_left = batch.ticks_left.saturating_sub(1);
        }
        if self.row_ticks > 0 || !self.is_due() {
            return;
        }
        self.row_ticks = ROW_TICKS;
        let (radius, places) = (rules.stones().radius, self.places(rules));
        let is_free = |at: &Vec2| {
            let is_clear = |body: &Body| (body.position - *at).length() > body.radius + radius;
            (at.x + radius < held.start || at.x - radius > held.end || places.len() <= ROW)
                && pile.bodies.iter().all(is_clear)
        };
        let free: Vec<_> = places.iter().copied().filter(is_free).take(ROW).collect();
        for place in free {
            if self.is_due() && pile.bodies.len() < MAX_FRUIT && self.take_one() {
                pile.add_stone(rules, Stone::Whole, place).velocity.y = -SPEED;
            }
        }
    }

    /// A row along the rim, in a random order. It is shifted at random, so that no spot is safe.
    fn places(&mut self, rules: &Rules) -> Vec<Vec2> {
        let radius = rules.stones().radius;
        let (pitch, span) = (2.0 * radius + GAP, rules.width - 2.0 * radius);
        let first = self.rng.unit() * pitch.min(span);
        let place = |lane| Vec2::new(radius + first + lane as f32 * pitch, rules.height);
        let mut places: Vec<_> = (0..=((span - first) / pitch) as u32).map(place).collect();
        self.rng.shuffle(&mut places);
        places
    }

    fn is_due(&self) -> bool {
        self.incoming.front().is_some_and(|batch| batch.ticks_left == 0)
    }

    fn take_one(&mut self) -> bool {
        let Some(batch) = self.incoming.front_mut() else { return false };
        batch.stones -= 1;
        self.incoming.pop_front_if(|batch| batch.stones == 0);
        true
    }

    pub(crate) fn hash(&self, hasher: &mut Hasher) {
        hasher.u32(self.ticks).u32(self.idle_ticks).u32(self.row_ticks);
        hasher.rng(&self.rng).count(self.incoming.len());
        for batch in &self.incoming {
            hasher.u32(batch.stones).u32(batch.drops_left).u32(batch.ticks_left);
        }
    }
}
