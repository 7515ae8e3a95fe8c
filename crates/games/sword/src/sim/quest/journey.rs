//! The course of a quest: a room's waves, its reward, and its doors.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use pentacade_core::{Hasher, Player, Rng, Seed};

use super::dealing::{self, Favour};
use super::route::{self, Stop};
use super::{Deeds, Service, Station, coins};
use crate::rulebook::{Region, Tile};
use crate::sim::spawner::Spawner;
use crate::sim::upgrades::Gear;
use crate::sim::waves::Leftovers;
use crate::sim::{Book, Card, Health, Hero, Id, Kind, Mark, Outbox, Phase, Position, Waves, by_id};
use crate::{Event, Reward, SwordAction};

/// The next wave comes when no more than this many of the last are left.
const STRAGGLERS: usize = 1;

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

/// Ends the run, or the wave, or the room's fight. A boss takes its helpers with it.
pub(in crate::sim) fn judge(
    mut heroes: Query<&mut Health, With<Hero>>,
    (remaining, leftovers): (Query<(Entity, &Id, &Position, AnyOf<(&Kind, &Mark)>)>, Leftovers),
    book: Res<Book>,
    (mut journey, mut waves, mut deeds): (ResMut<Journey>, ResMut<Waves>, ResMut<Deeds>),
    mut spawner: Spawner,
    mut events: ResMut<Outbox>,
) {
    if heroes.iter().all(|health| health.left == 0) {
        waves.phase = Phase::Lost;
    }
    if waves.phase != Phase::Fighting || !waves.waiting.is_empty() {
        return;
    }
    let is_lair = journey.reward() == Reward::Boss;
    let boss = is_lair.then(|| book.enemies.key(&journey.region(&book).boss));
    let kinds = remaining
        .iter()
        .filter_map(|(.., (kind, mark))| kind.map(|it| it.0).or(mark.map(|it| it.kind)));
    let left = kinds.filter(|&kind| boss.is_none_or(|boss| boss == kind)).count();
    if journey.waves_left > 0 && left <= STRAGGLERS {
        return journey.begin_wave(&book, &mut waves, &mut spawner);
    }
    if left > 0 {
        return;
    }
    for (entity, &body, &Position(at), (kind, _)) in &remaining {
        spawner.commands.entity(entity).despawn();
        let kind = kind.map(|kind| &book.enemies[kind.0]);
        events.0.extend(kind.map(|it| Event::Kill {
            body,
            look: it.look.look(),
            at,
            radius: it.radius,
            score: 0,
        }));
    }
    leftovers.iter().for_each(|entity| spawner.commands.entity(entity).despawn());
    events.0.push(Event::WaveEnd { wave: waves.number });
    deeds.end_fight();
    if journey.taken.len() == journey.stops.len() {
        waves.phase = Phase::Won;
        return;
    }
    (waves.phase, waves.pause) = (Phase::Cleared, book.timing.wave_pause);
    let heal = u32::from(book.handicap.heal).saturating_add(if is_lair {
        book.quest().boss_heal
    } else {
        0
    });
    heroes.iter_mut().for_each(|mut health| events.healed(health.heal(heal)));
    let prize = spawner.ground.place_of(Tile::Prize);
    match journey.reward() {
        Reward::Upgrade => journey.owed = Some(Favour::Any),
        Reward::Weapon => journey.owed = Some(Favour::Weapon),
        Reward::Boss => journey.owed = Some(Favour::Rare),
        Reward::Coins => coins::scatter(&mut spawner, prize, book.quest().heap),
        Reward::Chest => _ = spawner.spawn((Station::new(Service::Chest), Position(prize))),
        Reward::Stall | Reward::Fountain => {}
    }
}

/// After a pause, deals each hero the cards that it is owed.
pub(in crate::sim) fn reward(
    mut heroes: Query<(&Id, Gear)>,
    book: Res<Book>,
    (mut journey, mut waves): (ResMut<Journey>, ResMut<Waves>),
) {
    if waves.phase != Phase::Cleared {
        return;
    }
    waves.pause = waves.pause.saturating_sub(1);
    let Some(favour) = journey.owed.take_if(|_| waves.pause == 0) else { return };
    for (_, mut gear) in by_id(&mut heroes) {
        let (mut rng, count) = (gear.loadout.rng.clone(), SwordAction::CHOICES.len());
        let hand = dealing::hand(&book, |key| gear.can_take(key, &book), favour, count, &mut rng);
        if !hand.is_empty() {
            waves.begin_choice(&book);
        }
        gear.loadout.offered = hand.into_iter().map(Card::Upgrade).collect();
        gear.loadout.rng = rng;
    }
}
