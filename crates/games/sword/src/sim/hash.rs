//! The hash of a world. Its layout is released, so what is newer is added only where it is present.

use bevy_ecs::prelude::*;
use pentacade_core::Hasher;

use super::arrows::Homing;
use super::brain::Attacker;
use super::hitbox::Blast;
use super::movement::Knockback;
use super::quest::{Beat, Footing, Journey, Spikes, Station};
use super::spawner::Spawns;
use super::{Animator, Arrow, Burning, Card, Chilled, Clock, Facing, Fallen, Fuse, Health, Hero};
use super::{Hurtbox, Id, Kind, Leap, Loadout, Mark, Pad, Position, Shield, Tally, Team, Velocity};
use super::{Waves, Weapon, Wielding, behaviours, entities};
use crate::Vector;

pub(crate) fn hash(world: &World, hasher: &mut Hasher) {
    let (clock, spawns) = (world.resource::<Clock>(), world.resource::<Spawns>());
    let (waves, tally) = (world.resource::<Waves>(), world.resource::<Tally>());
    let entities: Vec<_> = entities(world).into_iter().map(|(_, entity)| entity).collect();
    entities.iter().filter_map(EntityRef::get::<Pad>).for_each(|pad| pad.hash(hasher));
    hasher.u8(clock.hit_stop).u32(spawns.next_id).rng(&spawns.rng);
    hasher.u32(waves.number).u8(waves.phase as u8).u16(waves.pause).rng(&waves.rng);
    hasher.count(waves.waiting.len());
    waves.waiting.iter().for_each(|kind| _ = hasher.u8(kind.number()));
    hasher.u64(tally.score).u32(tally.kills).u32(tally.combo).u16(tally.combo_ticks);
    entities.iter().filter_map(EntityRef::get).for_each(|it| loadout(hasher, it));
    hasher.count(entities.len());
    for entity in &entities {
        released_parts(hasher, entity);
        newer_parts(hasher, entity);
        behaviours::hash(hasher, entity);
    }
    world.resource::<Journey>().hash(hasher);
}

fn loadout(hasher: &mut Hasher, loadout: &Loadout) {
    hasher.count(loadout.offered.len());
    for card in &loadout.offered {
        match card {
            Card::Upgrade(key) => hasher.u8(key.number()),
            Card::Weapon(key) => hasher.u8(key.number()).bool(true),
        };
    }
    hasher.count(loadout.owned.len());
    loadout.owned.iter().for_each(|upgrade| _ = hasher.u8(upgrade.number()));
    hasher.u32(loadout.wards).bool(loadout.riposte_ready).rng(&loadout.rng);
    if loadout.has_dashed || loadout.cuts > 0 {
        hasher.bool(loadout.has_dashed).u8(loadout.cuts);
    }
}

fn released_parts(hasher: &mut Hasher, entity: &EntityRef) {
    part(hasher, entity, |hasher, id: &Id| hasher.u32(id.0));
    part(hasher, entity, |hasher, &team: &Team| hasher.u8(team as u8));
    part(hasher, entity, |hasher, kind: &Kind| hasher.u8(kind.0.number()));
    part(hasher, entity, |hasher, hero: &Hero| {
        hasher.u8(hero.next_blow).u32(hero.grace).u16(hero.dash_rest)
    });
    part(hasher, entity, |hasher, arrow: &Arrow| hasher.u32(arrow.damage));
    part(hasher, entity, |hasher, mark: &Mark| hasher.u8(mark.kind.number()).u16(mark.ticks));
    part(hasher, entity, |hasher, blast: &Blast| hasher.u32(blast.damage));
    part(hasher, entity, |hasher, position: &Position| vector(hasher, position.0));
    part(hasher, entity, |hasher, velocity: &Velocity| vector(hasher, velocity.0));
    part(hasher, entity, |hasher, facing: &Facing| vector(hasher, facing.0));
    part(hasher, entity, |hasher, it: &Knockback| vector(hasher, it.velocity).u8(it.ticks));
    part(hasher, entity, |hasher, it: &Animator| {
        hasher.u8(it.activity as u8).u8(it.clip.number()).u8(it.frame).u16(it.tick)
    });
    part(hasher, entity, |hasher, health: &Health| hasher.u32(health.left).u32(health.full));
    part(hasher, entity, |hasher, hurtbox: &Hurtbox| hasher.u16(hurtbox.safe));
    part(hasher, entity, |hasher, weapon: &Weapon| ids(hasher, &weapon.struck));
    part(hasher, entity, |hasher, shield: &Shield| hasher.f32(shield.arc));
    part(hasher, entity, |hasher, it: &Attacker| hasher.u8(it.next).u16(it.rest).u16(it.waited));
    part(hasher, entity, |hasher, burning: &Burning| hasher.u16(burning.ticks));
    part(hasher, entity, |hasher, chilled: &Chilled| hasher.u16(chilled.ticks));
}

fn newer_parts(hasher: &mut Hasher, entity: &EntityRef) {
    if let (Some(wielding), Some(pad)) = (entity.get::<Wielding>(), entity.get::<Pad>()) {
        hasher.u8(wielding.weapon.number()).u16(wielding.charge);
        hasher.bool(wielding.is_unleashed).bool(pad.is_attack_held);
    }
    if let Some(Arrow { cut: Some(cut), heavy, .. }) = entity.get() {
        hasher.u32(cut.hero.0).bool(cut.is_held).f32(cut.reach).bool(*heavy);
    }
    if_present(hasher, entity, |hasher, fallen: &Fallen| hasher.u16(fallen.helped));
    if_present(hasher, entity, |hasher, homing: &Homing| hasher.u16(homing.ticks));
    if_present(hasher, entity, |hasher, fuse: &Fuse| hasher.u16(fuse.ticks));
    if_present(hasher, entity, |hasher, beat: &Beat| hasher.u16(beat.tick));
    if_present(hasher, entity, |hasher, spikes: &Spikes| ids(hasher, &spikes.struck));
    if_present(hasher, entity, |hasher, it: &Station| hasher.u16(it.stood).bool(it.is_spent));
    if_present(hasher, entity, |hasher, leap: &Leap| vector(hasher, leap.0));
    if_present(hasher, entity, |hasher, footing: &Footing| vector(hasher, footing.firm));
}

/// Adds whether it has the component, and then the component.
fn part<C: Component>(
    hasher: &mut Hasher,
    entity: &EntityRef,
    add: impl for<'a> FnOnce(&'a mut Hasher, &C) -> &'a mut Hasher,
) {
    if_present(hasher.bool(entity.contains::<C>()), entity, add);
}

fn if_present<C: Component>(
    hasher: &mut Hasher,
    entity: &EntityRef,
    add: impl for<'a> FnOnce(&'a mut Hasher, &C) -> &'a mut Hasher,
) {
    if let Some(component) = entity.get() {
        add(hasher, component);
    }
}

fn ids<'a>(hasher: &'a mut Hasher, ids: &[Id]) -> &'a mut Hasher {
    ids.iter().fold(hasher.count(ids.len()), |hasher, id| hasher.u32(id.0))
}

fn vector(hasher: &mut Hasher, vector: Vector) -> &mut Hasher {
    hasher.f32(vector.x).f32(vector.y)
}
