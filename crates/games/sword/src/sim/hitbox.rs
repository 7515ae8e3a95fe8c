//! Finding what blades, bodies and blasts touch.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::damage::{Cause, Hit, Hits};
use super::figure::{Figure, FigureItem, Teams};
use super::nearby::Nearby;
use super::weapons::Cut;
use super::{Activity, Book, Effort, Id, Kind, Outbox, Position, Team, Terrain, Wielding, by_id};
use crate::rulebook::Hitbox;
use crate::{Event, Vector};

/// Only the oldest this many of a tick's blasts hurt, since each can hit every enemy.
pub(super) const MAX_BLASTS: usize = 32;

#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Weapon {
    pub(super) damage: u32,
    /// The blade's length.
    pub(crate) blade: f32,
    /// Whom the present strike has already hit, sorted.
    pub(super) struck: Vec<Id>,
}

impl Weapon {
    pub(super) fn cut(&self, hero: &FigureItem, wielding: Option<&Wielding>) -> Cut {
        let is_held = wielding.is_some_and(|it| it.is_unleashed);
        Cut { hero: *hero.id, is_held, reach: hero.reach(self.blade) }
    }
}

/// A circle that hurts the other team once, and is gone.
#[derive(Component, Clone, Debug)]
pub(super) struct Blast {
    pub(super) radius: f32,
    pub(super) damage: u32,
}

pub(super) fn strike(
    mut attackers: Query<(&mut Weapon, Figure, Option<&Kind>, Option<&Wielding>)>,
    figures: Query<Figure>,
    (book, ground): (Res<Book>, Res<Terrain>),
    mut hits: ResMut<Hits>,
    mut effort: ResMut<Effort>,
) {
    let mut teams = None;
    for (mut weapon, attacker, kind, wielding) in &mut attackers {
        let frame = &attacker.pose.frame;
        if attacker.pose.opens || frame.hit.is_none() {
            weapon.struck.clear();
        }
        let Some(hitbox) = frame.hit else { continue };
        let cause = match hitbox {
            Hitbox::Blade => Cause::Blade,
            Hitbox::Body => Cause::Body,
            Hitbox::Blast(_) => Cause::Blast,
        };
        let is_blow = wielding.is_some() && attacker.pose.at.activity == Activity::Attack;
        let is_cut = *attacker.team == Team::Hero && (cause == Cause::Blade || is_blow);
        for target in teams.get_or_insert_with(|| Teams::of(&figures)).against(*attacker.team) {
            if attacker.touches(weapon.blade, target.path(), target.size(), &mut effort)
                && let Err(place) = weapon.struck.binary_search(target.id)
                && !book.shelters(&ground, attacker.position.0, target.position.0)
                && target.takes_hit(&mut hits)
                && effort.spend(Effort::HIT)
            {
                weapon.struck.insert(place, *target.id);
                let away = (target.position.0 - attacker.position.0).direction();
                let direction = away.unwrap_or(attacker.facing.0);
                let damage = weapon.damage as f32 * frame.power;
                let hit = Hit::new(*attacker.id, target, cause, direction, damage);
                hits.list.push(Hit {
                    striker: Some(attacker.entity),
                    culprit: kind.map(|kind| kind.0),
                    cut: is_cut.then(|| weapon.cut(&attacker, wielding)),
                    force: 1.0 + frame.push,
                    heavy: frame.is_heavy(),
                    stuns: frame.stun,
                    ..hit
                });
            }
        }
    }
}

pub(super) fn blast(
    blasts: Query<(&Id, (Entity, &Blast, &Position, &Team))>,
    figures: Query<Figure>,
    (book, ground): (Res<Book>, Res<Terrain>),
    mut hits: ResMut<Hits>,
    mut effort: ResMut<Effort>,
    mut events: ResMut<Outbox>,
    mut commands: Commands,
) {
    if blasts.is_empty() {
        return;
    }
    let figures: Vec<_> = figures.iter().collect();
    let nearby = Nearby::of(&figures);
    for (place, (id, (entity, blast, &Position(at), &team))) in
        by_id(blasts).into_iter().enumerate()
    {
        events.0.push(Event::Slam { at, radius: blast.radius, team });
        commands.entity(entity).despawn();
        hits.shocks.push((at, blast.radius));
        if place >= MAX_BLASTS && book.has_caps() {
            continue;
        }
        for target in nearby.around(at, blast.radius) {
            if !effort.spend(Effort::PAIR) {
                break;
            }
            let offset = target.position.0 - at;
            if *target.team != team
                && offset.length() < blast.radius + target.size()
                && !book.shelters(&ground, at, target.position.0)
                && target.takes_hit(&mut hits)
            {
                effort.spend(Effort::HIT);
                let direction = offset.direction().unwrap_or(Vector::RIGHT);
                hits.list.push(Hit::new(id, target, Cause::Blast, direction, blast.damage as f32));
            }
        }
    }
}
