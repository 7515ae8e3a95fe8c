//! The course of a room: its waves, the end of its fight, and its reward.

use bevy_ecs::prelude::*;

use super::dealing::{self, Favour};
use super::{Deeds, Journey, Service, Station, coins};
use crate::rulebook::Fighter;
use crate::sim::spawner::Spawner;
use crate::sim::upgrades::Gear;
use crate::sim::waves::Leftovers;
use crate::sim::{Book, Card, Health, Hero, Id, Kind, Mark, Outbox, Phase, Position, Waves, by_id};
use crate::{Event, Reward, SwordAction};

/// The next wave comes when no more than this many of the last are left.
const STRAGGLERS: usize = 1;

/// Ends the run, or the wave, or the room's fight. A boss takes its helpers with it.
pub(in crate::sim) fn judge(
    mut heroes: Query<&mut Health, With<Hero>>,
    (enemies, marks): (Query<(&Id, (Entity, &Kind, &Position))>, Query<(Entity, &Mark)>),
    (leftovers, book): (Leftovers, Res<Book>),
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
    let must_die = |kind| !journey.is_helper(kind, &book);
    let left = enemies.iter().filter(|(_, (_, kind, _))| must_die(kind.0)).count()
        + marks.iter().filter(|(_, mark)| must_die(mark.kind)).count();
    if journey.waves_left > 0 && left <= STRAGGLERS {
        return journey.begin_wave(&book, &mut waves, &mut spawner);
    }
    if left > 0 {
        return;
    }

    for (body, (entity, kind, &Position(at))) in by_id(enemies) {
        let Fighter { look, radius, .. } = book.enemies[kind.0];
        events.0.push(Event::Kill { body, look: look.look(), at, radius, score: 0 });
        spawner.commands.entity(entity).despawn();
    }
    for entity in marks.iter().map(|(entity, _)| entity).chain(leftovers) {
        spawner.commands.entity(entity).despawn();
    }
    events.0.push(Event::WaveEnd { wave: waves.number });
    deeds.end_fight();
    if journey.taken.len() == journey.stops.len() {
        waves.phase = Phase::Won;
        return;
    }
    (waves.phase, waves.pause) = (Phase::Cleared, book.timing.wave_pause);
    let boss_heal = if journey.reward() == Reward::Boss { book.quest().boss_heal } else { 0 };
    for mut health in &mut heroes {
        events.healed(health.heal(boss_heal.saturating_add(book.handicap.heal.into())));
    }
    award(&book, &mut journey, &mut spawner);
}

fn award(book: &Book, journey: &mut Journey, spawner: &mut Spawner) {
    let prize = spawner.ground.prize;
    match journey.reward() {
        Reward::Upgrade => journey.owed = Some(Favour::Any),
        Reward::Weapon => journey.owed = Some(Favour::Weapon),
        Reward::Boss => journey.owed = Some(Favour::Rare),
        Reward::Coins => coins::scatter(spawner, prize, book.quest().heap),
        Reward::Chest => _ = spawner.spawn((Station::new(Service::Chest), Position(prize))),
        Reward::Stall | Reward::Fountain => {}
    }
}

/// After a pause, deals each hero the cards that it is owed.
pub(in crate::sim) fn deal(
    mut heroes: Query<Gear>,
    book: Res<Book>,
    (mut journey, mut waves): (ResMut<Journey>, ResMut<Waves>),
) {
    if waves.phase != Phase::Cleared {
        return;
    }
    waves.pause = waves.pause.saturating_sub(1);
    let Some(favour) = journey.owed.take_if(|_| waves.pause == 0) else { return };
    let mut has_cards = false;
    for mut gear in &mut heroes {
        let (mut rng, count) = (gear.loadout.rng.clone(), SwordAction::CHOICES.len());
        let hand = dealing::hand(&book, |key| gear.can_take(key, &book), favour, count, &mut rng);
        has_cards |= !hand.is_empty();
        gear.loadout.offered = hand.into_iter().map(Card::Upgrade).collect();
        gear.loadout.rng = rng;
    }
    if has_cards {
        waves.begin_choice(&book);
    }
}
