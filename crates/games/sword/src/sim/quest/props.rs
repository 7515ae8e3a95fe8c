//! Pots, barrels and mud.

use bevy_ecs::prelude::*;

use super::{Footing, coins};
use crate::ground::{CLUTTER_RADIUS, Stance};
use crate::rulebook::{Perk, Tile};
use crate::sim::damage::Hits;
use crate::sim::figure::{Figure, FigureItem, Path};
use crate::sim::spawner::Spawner;
use crate::sim::{
    Arrow, Book, Cause, Effort, Fuse, Id, Loadout, Outbox, Pose, Position, Radius, Team, Terrain,
    Velocity, Weapon, by_id,
};
use crate::{Event, Vector};

/// The most that clutter pushes a body in a tick.
const MAX_PUSH: f32 = 6.0;

/// Stands in the way until something strikes it.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Clutter {
    /// Holds a coin.
    Pot,
    /// Explodes.
    Barrel,
}

pub(in crate::sim) fn wade(
    mut bodies: Query<(&mut Velocity, &Position, &Footing, Option<&Loadout>)>,
    (book, ground): (Res<Book>, Res<Terrain>),
) {
    for (mut velocity, position, footing, loadout) in &mut bodies {
        if footing.stance == Stance::OnFoot
            && ground.tile_at(position.0) == Tile::Mud
            && loadout.is_none_or(|it| !it.has(Perk::SureFoot))
        {
            velocity.0 = velocity.0 * (1.0 - book.quest().hazards.mud);
        }
    }
}

pub(in crate::sim) fn obstruct(
    mut bodies: Query<(&mut Velocity, &Position, &Radius, &Footing, &Pose, &Team)>,
    clutter: Query<(&Id, &Position), With<Clutter>>,
) {
    let clutter = by_id(clutter);
    for (mut velocity, position, radius, footing, pose, &team) in &mut bodies {
        if footing.stance == Stance::Aloft || team == Team::Enemy && pose.frame.is_committed() {
            continue;
        }
        for (_, thing) in &clutter {
            let (offset, least) = (position.0 + velocity.0 - thing.0, radius.0 + CLUTTER_RADIUS);
            if offset.dot(offset) < least * least {
                let away = offset.direction().unwrap_or(Vector::RIGHT);
                velocity.0 += away * (least - offset.length()).min(MAX_PUSH);
            }
        }
    }
}

/// Anyone's blow, arrow or blast will do, so barrels set one another off.
pub(in crate::sim) fn smash(
    clutter: Query<(&Id, (Entity, &Clutter, &Position)), Without<Fuse>>,
    (fighters, arrows): (Query<(Figure, &Weapon)>, Query<(&Position, &Radius), With<Arrow>>),
    (book, hits): (Res<Book>, Res<Hits>),
    mut effort: ResMut<Effort>,
    mut spawner: Spawner,
    mut events: ResMut<Outbox>,
) {
    let striking: Vec<_> = fighters.iter().filter(|(it, _)| it.pose.frame.hit.is_some()).collect();
    let arrows = arrows.iter().map(|(position, radius)| (position.0, radius.0));
    let circles: Vec<_> = arrows.chain(hits.shocks.iter().copied()).collect();
    let threats = circles.len() + striking.len();
    if threats == 0 || !effort.spend((clutter.count() * threats) as u64 * Effort::PAIR) {
        return;
    }
    let is_sheltered = |from, at| book.shelters(&spawner.ground, from, at);
    let mut is_struck = |at: Vector| {
        let is_in_circle = |&(centre, radius): &(Vector, f32)| {
            centre.distance(at) < radius + CLUTTER_RADIUS && !is_sheltered(centre, at)
        };
        let is_in_reach = |(fighter, weapon): &(FigureItem, &Weapon)| {
            fighter.touches(weapon.blade, Path::still(at), CLUTTER_RADIUS, &mut effort)
                && !is_sheltered(fighter.position.0, at)
        };
        circles.iter().any(is_in_circle) || striking.iter().any(is_in_reach)
    };
    let struck = clutter.iter().filter(|(_, (.., position))| is_struck(position.0));
    for (body, (entity, thing, &Position(at))) in by_id(struck) {
        let mut entity = spawner.commands.entity(entity);
        match thing {
            Clutter::Barrel => {
                entity.insert(Fuse::new(book.quest().hazards.barrel, Cause::Barrel));
                events.0.push(Event::Warn { body });
            }
            Clutter::Pot => {
                entity.despawn();
                coins::scatter(&mut spawner, at, 1);
                events.0.push(Event::Crash { body, at });
            }
        }
    }
}
