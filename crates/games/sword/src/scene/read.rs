//! From the world to a scene.

use bevy_ecs::prelude::*;

use super::{Blade, Body, Projectile, Scene, Shield, SpawnMark, Upgrade, telegraph};
use crate::rulebook::{Hitbox, Key, Rulebook, UpgradeRule};
use crate::sim::{self, Animator, Arrow, Book, Burning, Chilled, Clock, Facing, Health, Hero};
use crate::sim::{Hurtbox, Kind, Loadout, Mark, Pose, Position, Previous, Radius, Tally};
use crate::sim::{Velocity, Waves, Weapon};
use crate::{Id, Name, Team};

impl Scene {
    pub(crate) fn of(world: &World) -> Self {
        let (book, waves) = (world.resource::<Book>(), world.resource::<Waves>());
        let (tally, loadout) = (world.resource::<Tally>(), world.resource::<Loadout>());
        let entities = sim::entities(world);
        let (dash_rest, hero) = entities
            .iter()
            .find_map(|(id, entity)| {
                Some((entity.get::<Hero>()?.dash_rest, body(*id, entity, book)?))
            })
            .expect("the hero is never despawned");
        let upgrades = |keys: &[_]| keys.iter().map(|&key| upgrade(key, book)).collect();
        let mut scene = Self {
            floor: book.floor.clone(),
            hero,
            enemies: Vec::new(),
            projectiles: entities
                .iter()
                .filter_map(|(id, entity)| projectile(*id, entity))
                .collect(),
            telegraphs: Vec::new(),
            marks: entities.iter().filter_map(|(id, entity)| mark(*id, entity, book)).collect(),
            phase: waves.phase,
            held: world.resource::<Clock>().held,
            wave: waves.number,
            last_wave: (!book.endless_mode).then_some(book.waves.len() as u32),
            waiting: waves.waiting.len() as u32,
            kills: tally.kills,
            combo: tally.combo,
            multiplier: tally.multiplier(),
            dash_in: book.moves.dash.as_ref().map(|_| dash_rest),
            wards: loadout.wards,
            riposte_ready: loadout.riposte_ready,
            offered: upgrades(&loadout.offered),
            owned: upgrades(&loadout.owned),
        };
        for (id, entity) in entities.iter().filter(|(_, entity)| entity.contains::<Kind>()) {
            let Some(enemy) = body(*id, entity, book) else { continue };
            // A flinch begins on the next tick, but the attack that it cuts short is already off.
            if let (Some(pose), Some(next)) = (entity.get::<Pose>(), entity.get::<Animator>())
                && pose.frame.warn
                && next.activity == pose.at.activity
            {
                telegraph::add(&mut scene.telegraphs, &enemy, &pose.at, book);
            }
            scene.enemies.push(enemy);
        }
        scene
    }
}

fn body(id: Id, entity: &EntityRef, book: &Rulebook) -> Option<Body> {
    let (pose, health) = (entity.get::<Pose>()?, entity.get::<Health>()?);
    let (hurtbox, length) = (entity.get::<Hurtbox>()?, entity.get::<Weapon>()?.blade);
    let (position, facing) = (entity.get::<Position>()?.0, entity.get::<Facing>()?.0);
    let (kind, fighter) = match entity.get::<Kind>() {
        Some(kind) => (book.enemies.name(kind.0).clone(), &book.enemies[kind.0]),
        None => (Name::known("hero"), &book.hero),
    };
    let blade = (length > 0.0).then(|| {
        let (along, size) = (facing.turned(pose.angle), fighter.radius * pose.frame.scale);
        let live = pose.frame.hit == Some(Hitbox::Blade);
        let so_far = &book.clips[pose.at.clip].frames[..=usize::from(pose.at.frame)];
        let opening =
            so_far.iter().rev().take_while(|frame| frame.hit == Some(Hitbox::Blade)).last();
        Blade {
            hilt: position + along * size,
            tip: position + along * (size + length),
            live,
            turned: pose.angle - pose.swept_from,
            swept: opening.map_or(0.0, |frame| pose.angle - frame.angle),
        }
    });
    let shield =
        |shield: &sim::Shield| Shield { arc: shield.arc, raised: sim::Shield::is_raised(pose) };
    Some(Body {
        id,
        kind,
        look: fighter.look,
        previous: entity.get::<Previous>()?.0,
        position,
        radius: fighter.radius,
        scale: pose.frame.scale,
        facing,
        health: health.left,
        max_health: health.full,
        activity: pose.at.activity,
        flash: f32::from(hurtbox.flash) / f32::from(Hurtbox::FLASH_TICKS),
        blade,
        shield: entity.get().map(shield),
        ramming: pose.frame.hit == Some(Hitbox::Body),
        invulnerable: pose.frame.dodge || hurtbox.safe > 0,
        burning: entity.contains::<Burning>(),
        chilled: entity.contains::<Chilled>(),
    })
}

fn projectile(id: Id, entity: &EntityRef) -> Option<Projectile> {
    Some(Projectile {
        id,
        kind: entity.get::<Arrow>()?.kind,
        team: *entity.get::<Team>()?,
        previous: entity.get::<Previous>()?.0,
        position: entity.get::<Position>()?.0,
        velocity: entity.get::<Velocity>()?.0,
        radius: entity.get::<Radius>()?.0,
    })
}

fn mark(id: Id, entity: &EntityRef, book: &Rulebook) -> Option<SpawnMark> {
    let mark = entity.get::<Mark>()?;
    Some(SpawnMark {
        id,
        position: entity.get::<Position>()?.0,
        radius: book.enemies[mark.kind].radius,
        fill: 1.0 - f32::from(mark.ticks) / f32::from(book.timing.spawn_mark.max(1)),
    })
}

fn upgrade(key: Key<UpgradeRule>, book: &Rulebook) -> Upgrade {
    let UpgradeRule { name, description, .. } = &book.upgrades[key];
    let id = book.upgrades.name(key).clone();
    Upgrade { id, name: name.clone(), description: description.clone() }
}
