//! How far a quest has come.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use pentacade_core::{Hasher, Player, Rng, Seed};

use super::dealing::Favour;
use super::route::{self, Stop};
use crate::Reward;
use crate::rulebook::{Fighter, Key, Region, RoomMap};
use crate::sim::spawner::Spawner;
use crate::sim::{Book, Waves};

/// How far the heroes have come. In an arena it is empty.
#[derive(Resource, Clone)]
pub(crate) struct Journey {
    pub(crate) stops: Arc<[Stop]>,
    /// The door taken into each room so far.
    pub(crate) taken: Vec<u8>,
    /// One that has been taken in this tick.
    pub(super) door: Option<u8>,
    pub(super) is_furnished: bool,
    /// This room's waves that have yet to begin.
    pub(crate) waves_left: u8,
    /// The cards that the heroes are owed.
    pub(super) owed: Option<Favour>,
    /// In hundredths of a coin.
    pub(super) purse: u32,
    pub(in crate::sim) rng: Rng,
}

impl Journey {
    pub(in crate::sim) fn new(book: &Book, seed: Seed) -> Self {
        let mut rng = Rng::new(seed, "route", Player::ONE);
        let stops =
            book.quest.as_ref().map_or(Vec::new(), |quest| route::deal(book, quest, &mut rng));
        Self {
            stops: stops.into(),
            taken: Vec::new(),
            door: Some(0),
            is_furnished: true,
            waves_left: 0,
            owed: None,
            purse: 0,
            rng: Rng::new(seed, "rooms", Player::ONE),
        }
    }

    pub(crate) fn coins(&self) -> u32 {
        self.purse / 100
    }

    pub(crate) fn stop(&self) -> &Stop {
        &self.stops[self.taken.len() - 1]
    }

    pub(crate) fn region<'a>(&self, book: &'a Book) -> &'a Region {
        &book.quest().regions[self.stop().region]
    }

    /// What this room gives.
    pub(crate) fn reward(&self) -> Reward {
        self.stop().doors[usize::from(self.taken[self.taken.len() - 1])]
    }

    /// The room that the heroes are in. An arena has none.
    pub(in crate::sim) fn room(&self, book: &Book) -> Option<Key<RoomMap>> {
        book.quest.as_ref()?;
        let rest = book.rooms.key(&self.region(book).rest);
        Some(if self.reward().is_restful() { rest } else { self.stop().room })
    }

    /// Whether this kind is only here to help a boss.
    pub(in crate::sim) fn is_helper(&self, kind: Key<Fighter>, book: &Book) -> bool {
        book.quest.is_some()
            && self.reward() == Reward::Boss
            && *book.enemies.name(kind) != self.region(book).boss
    }

    /// What the number and the health of this room's enemies are multiplied by, for its reward.
    pub(super) fn hardness(&self, book: &Book) -> f32 {
        if self.reward() == Reward::Chest { 1.0 + book.quest().chest.harder } else { 1.0 }
    }

    pub(super) fn begin_wave(&mut self, book: &Book, waves: &mut Waves, spawner: &mut Spawner) {
        let region = self.region(book);
        self.waves_left -= 1;
        // The list runs from easy to hard, and each room deals from more of it.
        let (depth, count) = (usize::from(self.stop().depth), region.waves.len());
        let known = (count * (depth + 2)).div_ceil(usize::from(region.length)).min(count);
        let wave = &region.waves[self.rng.below(known as u32) as usize];
        waves.line_up(book, wave, (1.0 + region.growth * depth as f32) * self.hardness(book));
        for placed in &wave.placed {
            spawner.mark(book.enemies.key(&placed.enemy), placed.position());
        }
    }

    pub(in crate::sim) fn hash(&self, hasher: &mut Hasher) {
        if !self.stops.is_empty() {
            hasher.bytes(&self.taken).u8(self.waves_left).u32(self.purse).rng(&self.rng);
            hasher.u8(self.owed.map_or(u8::MAX, |favour| favour as u8));
        }
    }
}
