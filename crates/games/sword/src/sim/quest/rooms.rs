//! Going through a door: the old room is cleared away, and the new one furnished.

use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::dealing::{self, Favour};
use super::{Beat, Clutter, Footing, Journey, Service, Spikes, Station, Trap, Vent};
use crate::ground::Ground;
use crate::rulebook::{Perk, TILE, Tile};
use crate::sim::movement::Knockback;
use crate::sim::spawner::Spawner;
use crate::sim::{
    Book, Hero, Id, Loadout, Outbox, Phase, Position, Previous, Radius, Terrain, Waves, Wielding,
};
use crate::{Event, Reward, Vector};

const WARES: usize = 3;
/// From one of a stall's wares to the next, and from the stall to their row.
const WARE_PITCH: f32 = 2.4 * TILE;
const WARE_DROP: f32 = 1.7 * TILE;

pub(in crate::sim) fn leave(
    things: Query<Entity, (With<Id>, Without<Hero>)>,
    mut heroes: Query<
        (&Id, &Radius, &mut Position, &mut Previous, &mut Footing, &mut Knockback),
        With<Hero>,
    >,
    book: Res<Book>,
    (mut journey, mut ground): (ResMut<Journey>, ResMut<Terrain>),
    mut commands: Commands,
) {
    let Some(door) = journey.door.take() else { return };
    journey.taken.push(door);
    journey.is_furnished = false;
    things.iter().for_each(|thing| commands.entity(thing).despawn());
    let rest = book.rooms.key(&journey.region(&book).rest);
    let room = if journey.reward().is_restful() { rest } else { journey.stop().room };
    ground.0 = Arc::new(Ground::of_room(&book.rooms[room], &book.floor));
    for (&id, radius, mut position, mut previous, mut footing, mut knockback) in &mut heroes {
        let at = Spawner::hero_place(&ground, id, radius.0);
        (position.0, previous.0, *footing, *knockback) =
            (at, at, Footing::new(at), Knockback::default());
    }
}

pub(in crate::sim) fn furnish(
    mut heroes: Query<(&mut Loadout, Option<&Wielding>)>,
    book: Res<Book>,
    (mut journey, mut waves): (ResMut<Journey>, ResMut<Waves>),
    mut spawner: Spawner,
    mut events: ResMut<Outbox>,
) {
    if std::mem::replace(&mut journey.is_furnished, true) {
        return;
    }
    set_out_tiles(&book, &journey, &mut spawner);
    heroes.iter_mut().for_each(|(mut loadout, _)| loadout.renew_wards());
    (waves.number, waves.phase, waves.pause) = (journey.taken.len() as u32, Phase::Cleared, 0);
    events.0.push(Event::WaveStart { wave: waves.number });
    let (region, prize) = (journey.region(&book), spawner.ground.place_of(Tile::Prize));
    spawner.spawns.growth = region.enemy_health * journey.hardness(&book);
    match journey.reward() {
        Reward::Fountain => _ = spawner.spawn((Station::new(Service::Fountain), Position(prize))),
        Reward::Stall => {
            let suits = |key| {
                heroes
                    .iter()
                    .all(|(it, arms)| it.can_take(key, arms.map(|arms| arms.weapon), &book))
            };
            let upgrades = dealing::hand(&book, suits, Favour::Any, WARES, &mut journey.rng);
            let haggle = Loadout::best(heroes.iter().map(|hero| hero.0), Perk::Haggle);
            let asked = |price: u16| {
                (f32::from(price) * (1.0 + book.handicap.dearer) * (1.0 - haggle)) as u32
            };
            let quest = book.quest();
            let wares = upgrades.into_iter().map(|upgrade| {
                let price = quest.prices.get(&book.upgrades[upgrade].rarity).copied().unwrap_or(0);
                Service::Ware { upgrade, price: asked(price) }
            });
            for (place, ware) in
                (0..).zip(wares.chain([Service::Heart { price: asked(quest.heart.price) }]))
            {
                let offset =
                    Vector::new((place as f32 - WARES as f32 / 2.0) * WARE_PITCH, -WARE_DROP);
                let at = spawner.ground.nearest_free(prize + offset, book.hero.radius);
                spawner.spawn((Station::new(ware), Position(at)));
            }
        }
        Reward::Boss => {
            waves.phase = Phase::Fighting;
            spawner.mark(book.enemies.key(&region.boss), prize);
        }
        Reward::Upgrade | Reward::Weapon | Reward::Coins | Reward::Chest => {
            journey.waves_left = region.waves_a_room;
            journey.begin_wave(&book, &mut waves, &mut spawner);
        }
    }
}

fn set_out_tiles(book: &Book, journey: &Journey, spawner: &mut Spawner) {
    let (ground, hazards) = (spawner.ground.clone(), &book.quest().hazards);
    let Some(tiles) = &ground.tiles else { return };
    for (at, tile) in tiles.all() {
        let (column, row, place) = ((at.x / TILE) as u16, (at.y / TILE) as u16, Position(at));
        // Neighbours keep different times, so that there is a way between them.
        let beat = |rhythm| Beat::new(rhythm, column + row * 2);
        match tile {
            Tile::Spikes => {
                spawner.spawn((Spikes::default(), Beat::new(hazards.spike_rhythm, row * 2), place))
            }
            Tile::Vent => spawner.spawn((Vent, beat(hazards.vent_rhythm), place)),
            Tile::TrapRight => {
                spawner.spawn((Trap(Vector::RIGHT), beat(hazards.dart_rhythm), place))
            }
            Tile::TrapLeft => {
                spawner.spawn((Trap(-Vector::RIGHT), beat(hazards.dart_rhythm), place))
            }
            Tile::Pot => spawner.spawn((Clutter::Pot, place)),
            Tile::Barrel => spawner.spawn((Clutter::Barrel, place)),
            _ => continue,
        };
    }
    let doors = journey.stops.get(journey.taken.len()).map_or(0, |next| next.doors.len());
    for (door, at) in (0..).zip(tiles.doors(doors)) {
        spawner.spawn((Station::new(Service::Door(door)), Position(at)));
    }
}
