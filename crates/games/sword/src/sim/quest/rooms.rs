//! Going through a door: the old room is cleared away, and the new one furnished.

use bevy_ecs::prelude::*;

use super::{Beat, Clutter, Footing, Journey, Service, Spikes, Station, Trap, Vent, stall};
use crate::ground::Tiles;
use crate::rulebook::{TILE, Tile};
use crate::sim::movement::Knockback;
use crate::sim::spawner::Spawner;
use crate::sim::upgrades::Gear;
use crate::sim::{
    Book, Effort, Hero, Id, Outbox, Phase, Position, Previous, Radius, Terrain, Waves,
};
use crate::{Event, Reward, Vector};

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
    ground.enter(journey.room(&book), &book);
    for (&id, radius, mut position, mut previous, mut footing, mut knockback) in &mut heroes {
        let at = Spawner::hero_place(&ground, id, radius.0);
        (position.0, previous.0) = (at, at);
        (*footing, *knockback) = (Footing::new(at), Knockback::default());
    }
}

pub(in crate::sim) fn furnish(
    mut heroes: Query<Gear>,
    book: Res<Book>,
    (mut journey, mut waves): (ResMut<Journey>, ResMut<Waves>),
    mut spawner: Spawner,
    mut effort: ResMut<Effort>,
    mut events: ResMut<Outbox>,
) {
    if std::mem::replace(&mut journey.is_furnished, true) {
        return;
    }
    let ground = spawner.ground.share();
    let tiles = ground.tiles.as_ref().expect("a room was just entered");
    effort.spend(tiles.route_work());
    set_out(tiles, &book, &mut spawner);
    let doors = journey.stops.get(journey.taken.len()).map_or(0, |next| next.doors.len());
    for (door, at) in (0..).zip(tiles.doors(doors)) {
        spawner.spawn((Station::new(Service::Door(door)), Position(at)));
    }

    let mut heroes: Vec<_> = heroes.iter_mut().collect();
    heroes.iter_mut().for_each(|hero| hero.loadout.renew_wards());
    (waves.number, waves.phase, waves.pause) = (journey.taken.len() as u32, Phase::Cleared, 0);
    events.0.push(Event::WaveStart { wave: waves.number });
    let (region, prize) = (journey.region(&book), ground.prize);
    spawner.spawns.growth = region.enemy_health * journey.hardness(&book);
    match journey.reward() {
        Reward::Fountain => _ = spawner.spawn((Station::new(Service::Fountain), Position(prize))),
        Reward::Stall => stall::stock(&heroes, &book, &mut journey, &mut spawner),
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

/// Spawns the tiles that do something.
fn set_out(tiles: &Tiles, book: &Book, spawner: &mut Spawner) {
    let hazards = &book.quest().hazards;
    for (at, tile) in tiles.all() {
        let (column, row, place) = ((at.x / TILE) as u16, (at.y / TILE) as u16, Position(at));
        // Neighbours keep different times, so that there is a way between them.
        let beat = |rhythm| Beat::new(rhythm, column + row * 2);
        let spikes = Beat::new(hazards.spike_rhythm, row * 2);
        match tile {
            Tile::Spikes => spawner.spawn((Spikes::default(), spikes, place)),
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
}
