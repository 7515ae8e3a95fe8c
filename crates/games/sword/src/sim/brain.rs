//! What enemies want. Each way of walking is one component and one system.

use bevy_ecs::prelude::*;

use super::body::{Gait, Intent};
use super::{Activity, Animator, Book, Facing, Hero, Kind, Position, Radius};
use crate::{Floor, Vector};

/// How long an enemy tries to get into place for one attack before it tries its next.
const PATIENCE: u16 = 90;
/// An enemy that turns slowly attacks only once the hero is about this far round to its front.
const FACING_COSINE: f32 = 0.8;

/// Walks up to the hero.
#[derive(Component, Clone)]
pub(super) struct Chase;

/// Stays between two distances from the hero, where it can see it.
#[derive(Component, Clone)]
pub(super) struct KeepAway {
    pub(super) near: f32,
    pub(super) far: f32,
}

/// Closes a share of the gap each tick, while the hero is within range.
#[derive(Component, Clone)]
pub(super) struct Creep {
    pub(super) share: f32,
    pub(super) within: f32,
}

/// Uses its kind's attacks in turn.
#[derive(Component, Clone)]
pub(super) struct Attacker {
    pub(super) next: u8,
    pub(super) rest: u16,
    pub(super) waited: u16,
}

type Quarry<'w, 's> = Single<'w, 's, (&'static Position, &'static Radius), With<Hero>>;

/// Where the hero is, as one enemy sees it.
struct Bearing {
    from: Vector,
    radius: f32,
    direction: Vector,
    /// Between centres.
    distance: f32,
    /// Between edges.
    gap: f32,
}

impl Bearing {
    fn of(hero: &Quarry, position: &Position, radius: &Radius) -> Self {
        let (Position(hero_position), Radius(hero_radius)) = **hero;
        let offset = *hero_position - position.0;
        let (direction, distance) = (offset.direction().unwrap_or(Vector::RIGHT), offset.length());
        let gap = distance - radius.0 - hero_radius;
        Self { from: position.0, radius: radius.0, direction, distance, gap }
    }

    fn is_clear(&self, floor: &Floor) -> bool {
        let pillar = floor.first_pillar(self.from, self.direction, self.radius);
        pillar.is_none_or(|(_, distance)| distance >= self.gap)
    }

    fn approach(&self, floor: &Floor) -> Vector {
        floor.way_round(self.from, self.direction, self.gap, self.radius)
    }

    fn intent(&self, walk: Vector) -> Intent {
        Intent { walk, aim: Some(self.direction), play: None }
    }
}

pub(super) fn chase(
    mut chasers: Query<(&mut Intent, &Position, &Radius), With<Chase>>,
    hero: Quarry,
    book: Res<Book>,
) {
    for (mut intent, position, radius) in &mut chasers {
        let hero = Bearing::of(&hero, position, radius);
        let walk = if hero.gap > 0.0 { hero.approach(&book.floor) } else { Vector::ZERO };
        *intent = hero.intent(walk);
    }
}

pub(super) fn keep_away(
    mut skirmishers: Query<(&mut Intent, &KeepAway, &Position, &Radius)>,
    hero: Quarry,
    book: Res<Book>,
) {
    for (mut intent, range, position, radius) in &mut skirmishers {
        let hero = Bearing::of(&hero, position, radius);
        *intent = hero.intent(if hero.distance > range.far || !hero.is_clear(&book.floor) {
            hero.approach(&book.floor)
        } else if hero.distance < range.near {
            -hero.direction
        } else {
            Vector::ZERO
        });
    }
}

pub(super) fn creep(
    mut creepers: Query<(&mut Intent, &Creep, &Gait, &Position, &Radius)>,
    hero: Quarry,
    book: Res<Book>,
) {
    for (mut intent, creep, gait, position, radius) in &mut creepers {
        let hero = Bearing::of(&hero, position, radius);
        let step = if hero.distance <= creep.within { hero.distance * creep.share } else { 0.0 };
        let effort = if step < gait.speed { step / gait.speed } else { 1.0 };
        *intent = hero.intent(hero.approach(&book.floor) * effort);
    }
}

pub(super) fn attack(
    mut attackers: Query<(
        (&mut Attacker, &mut Intent),
        (&Kind, &Animator, &Gait, &Facing, &Position, &Radius),
    )>,
    hero: Quarry,
    book: Res<Book>,
) {
    for ((mut attacker, mut intent), body) in &mut attackers {
        let (kind, animator, gait, facing, position, radius) = body;
        if animator.activity != Activity::Idle {
            continue;
        }
        if attacker.rest > 0 {
            attacker.rest -= 1;
            continue;
        }
        let kind = &book.enemies[kind.0];
        let attack = &kind.attacks[usize::from(attacker.next)];
        let hero = Bearing::of(&hero, position, radius);
        let is_facing = gait.turn.is_none() || facing.0.dot(hero.direction) > FACING_COSINE;
        if hero.distance <= attack.within && is_facing && hero.is_clear(&book.floor) {
            intent.play = Some((book.clips.key(&attack.clip), Activity::Attack));
            attacker.rest = (f32::from(kind.rest) * book.handicap.enemy_rest) as u16;
        } else if attacker.waited < PATIENCE {
            attacker.waited += 1;
            continue;
        }
        attacker.waited = 0;
        attacker.next = (attacker.next + 1) % kind.attacks.len() as u8;
    }
}
