//! From the world to a scene.

use bevy_ecs::prelude::*;

use super::{Blade, Body, Bomb, Hero, Projectile, Quest, Scene, Shield, SpawnMark};
use super::{quest, telegraph};
use crate::rulebook::{Hitbox, Rulebook};
use crate::sim::{
    self, Arrow, Book, Burning, Chilled, Clock, Facing, Flying, Fuse, Health, Hurtbox,
};
use crate::sim::{Kind, Mark, Mend, Pose, Position, Previous, Radius, Rage, Tally, Terrain};
use crate::sim::{Velocity, Waves, Weapon, Wielding};
use crate::{Arms, Id, Name, Phase, Team};

impl Scene {
    pub(crate) fn of(world: &World) -> Self {
        let (book, waves) = (world.resource::<Book>(), world.resource::<Waves>());
        let (tally, ground) = (world.resource::<Tally>(), world.resource::<Terrain>());
        let (mut heroes, mut enemies, mut telegraphs) = (Vec::new(), Vec::new(), Vec::new());
        let (mut projectiles, mut marks) = (Vec::new(), Vec::new());
        let (mut bombs, mut props) = (Vec::new(), Vec::new());
        for (id, entity) in sim::entities(world) {
            if let Some(body) = body(id, &entity, book) {
                if entity.contains::<Kind>() {
                    telegraph::add_of_enemy(&mut telegraphs, &body, &entity, book, ground);
                    enemies.push(body);
                } else {
                    heroes.extend(Hero::of(body, &entity, book));
                }
            } else if let Some(projectile) = projectile(id, &entity) {
                projectiles.push(projectile);
            } else {
                marks.extend(mark(id, &entity, book));
                bombs.extend(bomb(id, &entity));
                telegraphs.extend(telegraph::of_thing(id, &entity, ground));
                props.extend(quest::prop(id, &entity, world));
            }
        }
        let Hero { body, dash_in, wards, riposte_ready, offered, owned, .. } = heroes[0].clone();
        let last_wave = book.quest.as_ref().map_or(book.waves.len() as u32, |it| it.room_count());
        Self {
            floor: ground.floor.clone(),
            ground: ground.share(),
            hero: body,
            heroes,
            quest: Quest::of(world, props),
            enemies,
            projectiles,
            bombs,
            telegraphs,
            marks,
            phase: waves.phase,
            held: world.resource::<Clock>().held,
            choice_ends_in: (waves.phase == Phase::Choosing && book.is_together())
                .then_some(waves.pause),
            wave: waves.number,
            last_wave: (!book.endless_mode).then_some(last_wave),
            waiting: waves.waiting.len() as u32,
            kills: tally.kills,
            combo: tally.combo,
            multiplier: tally.multiplier(),
            dash_in,
            wards,
            riposte_ready,
            offered,
            owned,
        }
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
            tip: position + along * (size + length + pose.frame.reach),
            live,
            turned: pose.angle - pose.swept_from,
            swept: opening.map_or(0.0, |frame| pose.angle - frame.angle),
            thrust: pose.frame.reach,
        }
    });
    let shield =
        |shield: &sim::Shield| Shield { arc: shield.arc, raised: sim::Shield::is_raised(pose) };
    let through = f32::from(pose.at.tick + 1) / f32::from(pose.frame.ticks);
    Some(Body {
        id,
        kind,
        guise: fighter.look,
        look: fighter.look.look(),
        arms: entity.get::<Wielding>().map_or(Arms::Sword, |it| book.weapons[it.weapon].look),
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
        buried: pose.frame.buried,
        flying: entity.contains::<Flying>(),
        height: if pose.frame.leap { 4.0 * through * (1.0 - through) } else { 0.0 },
        enraged: entity.get::<Rage>().is_some_and(|rage| rage.is_roused(health)),
        mending: entity.get::<Mend>().and_then(|mend| mend.patient),
    })
}

fn projectile(id: Id, entity: &EntityRef) -> Option<Projectile> {
    Some(Projectile {
        id,
        kind: entity.get::<Arrow>()?.kind,
        look: entity.get::<Arrow>()?.look,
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

fn bomb(id: Id, entity: &EntityRef) -> Option<Bomb> {
    let fuse = entity.get::<Fuse>()?;
    let (look, from) = fuse.thrown?;
    Some(Bomb { id, look, from, to: entity.get::<Position>()?.0, fill: fuse.fill() })
}
