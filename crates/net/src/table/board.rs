//! One world, and the part of the log that it has yet to play.

use std::collections::VecDeque;

use pentacade_catalog::{Move, Stepped, World};
use pentacade_core::{Player, Tick};

use crate::protocol::Act;

pub(crate) struct Board {
    pub(crate) world: Box<dyn World>,
    /// How far the log has played it.
    pub(crate) settled: Tick,
    /// In order of tick.
    booked: VecDeque<(Tick, Player, Act)>,
}

impl Board {
    pub(super) fn new(world: Box<dyn World>) -> Self {
        Self { settled: world.tick(), world, booked: VecDeque::new() }
    }

    pub(super) fn book(&mut self, tick: Tick, player: Player, act: Act) {
        let place = self.booked.partition_point(|&(booked, ..)| booked <= tick);
        self.booked.insert(place, (tick, player, act));
    }

    /// Whether the world has played all that is settled.
    pub(crate) fn is_played(&self) -> bool {
        self.world.tick() >= self.settled || self.world.is_at_end()
    }

    /// The moves of a tick that the world has yet to play.
    pub(crate) fn moves_at(&self, tick: Tick) -> impl Iterator<Item = (Player, Move<'_>)> {
        let from = self.booked.range(self.booked.partition_point(|&(booked, ..)| booked < tick)..);
        from.take_while(move |booked| booked.0 == tick).map(|(_, seat, act)| (*seat, act.as_move()))
    }

    /// Plays the next settled tick.
    pub(crate) fn step(&mut self) -> Stepped {
        let count = self.booked.partition_point(|&(tick, ..)| tick <= self.world.tick());
        let mut moves = self.booked.range(..count).map(|(_, seat, act)| (*seat, act.as_move()));
        let stepped = self.world.play(&mut moves, u64::MAX);
        self.booked.drain(..count);
        stepped
    }

    /// The low bits of its hash, if it stands at a whole second.
    pub(crate) fn check(&self) -> Option<(Tick, u32)> {
        let tick = self.world.tick();
        let is_due = tick.0.is_multiple_of(self.world.tick_rate().hertz().into());
        is_due.then(|| (tick, self.world.outcome().hash.0 as u32))
    }
}
