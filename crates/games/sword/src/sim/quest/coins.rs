//! Coins, which the party shares.

use bevy_ecs::prelude::*;

use super::Journey;
use crate::Vector;
use crate::rulebook::Perk;
use crate::sim::party::Party;
use crate::sim::spawner::Spawner;
use crate::sim::{
    Book, Effort, Health, Hero, Id, Kind, Loadout, Phase, Position, Previous, Velocity, Waves,
    by_id,
};

/// A coin flies to a hero this near. Once the fight is over, it flies from anywhere.
const PULL_WITHIN: f32 = 110.0;
const PULL: f32 = 1.3;
/// The share of its speed that a coin keeps each tick.
const GLIDE: f32 = 0.9;
const TAKEN_WITHIN: f32 = 24.0;
/// Past this many on the floor, all of them are taken at once.
const MAX_COINS: usize = 1024;

#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Coin;

pub(super) fn scatter(spawner: &mut Spawner, at: Vector, count: u8) {
    for coin in 0..count {
        let way = Vector::spoke(spawner.spawns.next_id);
        let velocity = way * (3.0 + 2.0 * f32::from(coin).sqrt());
        spawner.spawn((Coin, Position(at), Previous(at), Velocity(velocity)));
    }
}

pub(in crate::sim) fn drop(
    enemies: Query<(&Id, (&Health, &Kind, &Position))>,
    book: Res<Book>,
    mut spawner: Spawner,
) {
    let dead = enemies.iter().filter(|(_, (health, ..))| health.left == 0);
    for (_, (_, kind, position)) in by_id(dead) {
        scatter(&mut spawner, position.0, book.enemies[kind.0].coins);
    }
}

pub(in crate::sim) fn gather(
    mut coins: Query<(Entity, &mut Position, &mut Velocity), (With<Coin>, Without<Hero>)>,
    (party, loadouts): (Party, Query<&Loadout>),
    (book, waves): (Res<Book>, Res<Waves>),
    mut journey: ResMut<Journey>,
    mut effort: ResMut<Effort>,
    mut commands: Commands,
) {
    let (heroes, is_heaped) = (party.standing(), coins.count() > MAX_COINS);
    for (coin, mut position, mut velocity) in &mut coins {
        let offset = heroes.nearest(position.0).position - position.0;
        if offset.length() < TAKEN_WITHIN || is_heaped {
            effort.spend(Effort::ENTITY);
            let worth = 100.0 * (1.0 + Loadout::best(loadouts, Perk::Greed));
            journey.purse = journey.purse.saturating_add(worth as u32);
            commands.entity(coin).despawn();
        } else if offset.length() < PULL_WITHIN || waves.phase != Phase::Fighting {
            velocity.0 += offset * (PULL / offset.length());
        }
        velocity.0 = velocity.0 * GLIDE;
        let to = position.0 + velocity.0;
        position.0 =
            Vector::new(to.x.clamp(0.0, book.floor.width), to.y.clamp(0.0, book.floor.height));
    }
}
