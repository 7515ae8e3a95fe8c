//! What the heroes' perks do. Each system does nothing until its perk has been gained.

use bevy_ecs::prelude::*;

use super::damage::{Cause, Hit, Hits};
use super::figure::Figure;
use super::movement::{Bumped, Knockback};
use super::spawner::Spawner;
use super::{Activity, Animator, Arrow, Book, Facing, Health, Hero, Hurtbox, Id, Loadout};
use super::{Outbox, Pose, Position, Tally, Team, Weapon, by_id};
use crate::rulebook::{Hitbox, Perk};
use crate::{Event, ProjectileKind};

/// The hits of a combo that [`Perk::Momentum`] counts.
const MAX_MOMENTUM: u32 = 20;

pub(super) fn cut_while_dashing(mut heroes: Query<(&mut Pose, &Weapon, &Loadout)>) {
    for (mut pose, weapon, loadout) in &mut heroes {
        if is_rushing(&pose) && loadout.has(Perk::DashCut) {
            pose.frame.hit = Some(Hitbox::Body);
            pose.frame.power = loadout.perk(Perk::DashCut) / weapon.damage as f32;
            pose.opens = pose.at.is_at_start();
        }
    }
}

pub(super) fn end_dash(
    heroes: Query<(&Id, (&Pose, &Animator, &Position, &Loadout))>,
    book: Res<Book>,
    mut spawner: Spawner,
) {
    let ending = heroes
        .iter()
        .filter(|(_, (pose, next, ..))| is_rushing(pose) && next.frame(&book).forward == 0.0);
    for (_, (.., position, loadout)) in by_id(ending) {
        spawner.blast(position.0, loadout.perk(Perk::DashBlast));
    }
}

fn is_rushing(pose: &Pose) -> bool {
    pose.at.activity == Activity::Dash && pose.frame.forward != 0.0
}

pub(super) fn throw_beam(
    heroes: Query<(&Id, (&Pose, &Position, &Facing, &Loadout))>,
    book: Res<Book>,
    mut spawner: Spawner,
    mut events: ResMut<Outbox>,
) {
    let throwing = heroes.iter().filter(|(_, (pose, .., loadout))| {
        let is_heavy_blow = pose.frame.hit == Some(Hitbox::Blade) && pose.frame.is_heavy();
        pose.opens && is_heavy_blow && loadout.has(Perk::Beam)
    });
    for (body, (_, position, facing, loadout)) in by_id(throwing) {
        let beam = Arrow::new(ProjectileKind::Beam, loadout.perk(Perk::Beam) as u32);
        spawner.arrow(beam, Team::Hero, position.0, facing.0 * book.perks.beam_speed);
        events.0.push(Event::Shoot { body, team: Team::Hero });
    }
}

pub(super) fn wall_slam(
    mut enemies: Query<(&mut Knockback, &Bumped, Figure), Without<Hero>>,
    party: Query<&Loadout>,
    mut hits: ResMut<Hits>,
) {
    let damage = Loadout::best(party, Perk::WallSlam);
    if damage == 0.0 {
        return;
    }
    for (mut knockback, bumped, enemy) in &mut enemies {
        if bumped.0
            && knockback.ticks > 0
            && let Some(heading) = knockback.velocity.direction()
        {
            knockback.ticks = 0;
            let hit = Hit::new(*enemy.id, &enemy, Cause::Wall, -heading, damage);
            hits.list.push(Hit { force: 0.0, ..hit });
        }
    }
}

/// Adds to the damage and force of each hero's cuts.
pub(super) fn sharpen(
    mut hits: ResMut<Hits>,
    targets: Query<(&Facing, &Pose)>,
    mut heroes: Query<(&Id, &mut Loadout)>,
    tally: Res<Tally>,
) {
    for (&id, mut loadout) in &mut heroes {
        let momentum = loadout.perk(Perk::Momentum) * tally.combo.min(MAX_MOMENTUM) as f32;
        let riposte = if loadout.riposte_ready { loadout.perk(Perk::Riposte) } else { 0.0 };
        for hit in hits.list.iter_mut().filter(|hit| hit.is_cut_by(id)) {
            let is_open = targets.get(hit.target).is_ok_and(|(facing, pose)| {
                facing.0.dot(hit.direction) > 0.0 || pose.at.activity == Activity::Stunned
            });
            let backstab = if is_open { loadout.perk(Perk::Backstab) } else { 0.0 };
            hit.damage *=
                (1.0 + loadout.perk(Perk::Damage) + momentum) * (1.0 + backstab + riposte);
            hit.force += loadout.perk(Perk::Knockback);
            loadout.riposte_ready = false;
        }
        loadout.riposte_ready |= hits.dodgers.contains(&id) && loadout.has(Perk::Riposte);
    }
}

pub(super) fn ward(
    mut hits: ResMut<Hits>,
    mut heroes: Query<(&Id, &mut Hurtbox, &mut Loadout)>,
    mut events: ResMut<Outbox>,
) {
    for (&body, mut hurtbox, mut loadout) in &mut heroes {
        if loadout.wards > 0
            && let Some(&hit) = hits.list.iter().find(|hit| hit.target_id == body)
        {
            loadout.wards -= 1;
            hurtbox.make_safe();
            hits.list.retain(|hit| hit.target_id != body);
            events.0.push(Event::Block { body, at: hit.at });
        }
    }
}

pub(super) fn thorns(
    hits: Res<Hits>,
    heroes: Query<(&Id, (&Position, &Loadout))>,
    mut spawner: Spawner,
) {
    let hurt = heroes.iter().filter(|&(&id, _)| hits.list.iter().any(|hit| hit.target_id == id));
    for (_, (position, loadout)) in by_id(hurt) {
        spawner.blast(position.0, loadout.perk(Perk::HurtBlast));
    }
}

pub(super) fn revive(mut heroes: Query<(&mut Health, &mut Loadout)>, mut events: ResMut<Outbox>) {
    for (mut health, mut loadout) in &mut heroes {
        if health.left == 0 && loadout.has(Perk::Revive) {
            health.left = (loadout.spend(Perk::Revive).ceil() as u32).min(health.full);
            events.0.push(Event::Heal { amount: health.left });
        }
    }
}
