//! How enemies arrive: a mark on the floor first, and never on a hero.

use bevy_ecs::prelude::*;
use pentacade_core::{Player, Rng, Seed};

use super::party::{Party, Standing};
use super::spawner::Spawner;
use super::{Book, Id, Kind, Outbox, Position, Waves, by_id};
use crate::ground::{Ground, Stance};
use crate::rulebook::{Fighter, Key};
use crate::{Event, Vector};

/// How far from the heroes a mark is made, where the floor has room.
const MARK_DISTANCE: f32 = 220.0;
/// An enemy lands no nearer to a hero than this times their two radii.
const LANDING_CLEARANCE: f32 = 1.25;
const TRIES: u32 = 12;

#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Mark {
    pub(crate) kind: Key<Fighter>,
    pub(crate) ticks: u16,
}

pub(super) fn heroes(In(seed): In<Seed>, book: Res<Book>, mut spawner: Spawner) {
    Player::all().take(book.heroes.into()).for_each(|player| spawner.hero(player, seed));
}

/// The first wave's placed enemies are there before the first tick.
pub(super) fn first_wave(book: Res<Book>, mut spawner: Spawner, mut events: ResMut<Outbox>) {
    for placed in &book.waves[0].placed {
        spawner.enemy(book.enemies.key(&placed.enemy), placed.position(), book.floor.start, 0);
    }
    events.0.push(Event::WaveStart { wave: 1 });
}

pub(super) fn mark(
    present: Query<(), Or<(With<Kind>, With<Mark>)>>,
    party: Party,
    book: Res<Book>,
    mut waves: ResMut<Waves>,
    mut spawner: Spawner,
) {
    for _ in present.count()..waves.at_once as usize {
        let Some(kind) = waves.waiting.pop() else { break };
        let (radius, rng) = (book.enemies[kind].radius, &mut spawner.spawns.rng);
        let at = choose_place(&spawner.ground, radius, &party.standing(), rng);
        spawner.spawn((Mark { kind, ticks: book.timing.spawn_mark }, Position(at)));
    }
}

pub(super) fn land(
    mut marks: Query<(&Id, (Entity, &mut Mark, &Position))>,
    party: Party,
    book: Res<Book>,
    mut spawner: Spawner,
    mut events: ResMut<Outbox>,
) {
    for (_, (entity, mut mark, &Position(at))) in by_id(&mut marks) {
        mark.ticks = mark.ticks.saturating_sub(1);
        if mark.ticks > 0 {
            continue;
        }
        spawner.commands.entity(entity).despawn();
        let (radius, heroes) = (book.enemies[mark.kind].radius, party.standing());
        let hero = heroes.nearest(at);
        if at.distance(hero.position) >= (radius + hero.radius) * LANDING_CLEARANCE {
            let body = spawner.enemy(mark.kind, at, hero.position, 0);
            events.0.push(Event::Spawn { body, at });
        } else {
            // Waiting for the hero to step off would let it hold up the wave for ever.
            let at = choose_place(&spawner.ground, radius, &heroes, &mut spawner.spawns.rng);
            spawner.spawn((Mark { ticks: book.timing.spawn_mark, ..*mark }, Position(at)));
        }
    }
}

/// A random place on plain floor well away from the heroes, or failing that a far corner.
pub(super) fn choose_place(
    ground: &Ground,
    radius: f32,
    heroes: &Standing,
    rng: &mut Rng,
) -> Vector {
    let (floor, hero) = (&ground.floor, heroes.nearest(ground.floor.start).position);
    let far_side = |at: f32, size: f32| if at < size / 2.0 { size } else { 0.0 };
    let corner = Vector::new(far_side(hero.x, floor.width), far_side(hero.y, floor.height));
    for _ in 0..TRIES {
        let at = Vector::new(rng.unit() * floor.width, rng.unit() * floor.height);
        if let Some(at) = ground.settle(at, radius, Stance::OnFoot)
            && heroes.distance(at) >= MARK_DISTANCE + radius
            && ground.tile_at(at).is_plain()
        {
            return at;
        }
    }
    ground.nearest_free(corner, radius)
}
