//! What enemies want. Each way of walking is one component and one system.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::body::{Gait, Intent};
use super::party::{Party, Standing};
use super::{Activity, Animator, Book, Facing, Flying, Kind, Position, Radius, Terrain};
use crate::Vector;
use crate::ground::{Ground, Stance, Trip};

/// How long an enemy tries to get into place for one attack before it tries its next.
const PATIENCE: u16 = 90;
/// An enemy that turns slowly attacks only once the hero is about this far round to its front.
const FACING_COSINE: f32 = 0.8;

/// Walks up to the hero.
#[derive(Component, Clone, Debug)]
pub(super) struct Chase;

/// Stays between two distances from the hero, where it can see it.
#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub(super) struct KeepAway {
    pub(super) near: f32,
    pub(super) far: f32,
}

/// Closes a share of the gap each tick, while the hero is within range.
#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub(super) struct Creep {
    pub(super) share: f32,
    pub(super) within: f32,
}

/// Uses its kind's attacks in turn.
#[derive(Component, Clone, Debug)]
pub(super) struct Attacker {
    pub(super) next: u8,
    pub(super) rest: u16,
    pub(super) waited: u16,
}

/// Where the nearest hero is, as one enemy sees it.
pub(super) struct Bearing {
    from: Vector,
    to: Vector,
    radius: f32,
    pub(super) direction: Vector,
    /// Between centres.
    pub(super) distance: f32,
    /// Between edges.
    gap: f32,
}

impl Bearing {
    pub(super) fn of(heroes: &Standing, position: &Position, radius: &Radius) -> Self {
        let hero = heroes.nearest(position.0);
        let offset = hero.position - position.0;
        let (direction, distance) = (offset.direction().unwrap_or(Vector::RIGHT), offset.length());
        let gap = distance - radius.0 - hero.radius;
        Self { from: position.0, to: hero.position, radius: radius.0, direction, distance, gap }
    }

    pub(super) fn is_clear(&self, ground: &Ground) -> bool {
        ground.is_clear(self.from, self.direction, self.gap, self.radius)
    }

    fn approach(&self, ground: &Ground, flies: bool) -> Vector {
        let Self { from, direction, radius, .. } = *self;
        let stance = if flies { Stance::Aloft } else { Stance::OnFoot };
        ground.way_to(self.to, Trip { from, direction, distance: self.gap, radius, stance })
    }

    fn intent(&self, walk: Vector) -> Intent {
        Intent { walk, aim: Some(self.direction), play: None }
    }
}

pub(super) fn chase(
    mut chasers: Query<(&mut Intent, &Position, &Radius, Has<Flying>), With<Chase>>,
    party: Party,
    ground: Res<Terrain>,
) {
    let heroes = party.standing();
    for (mut intent, position, radius, flies) in &mut chasers {
        let hero = Bearing::of(&heroes, position, radius);
        let walk = if hero.gap > 0.0 { hero.approach(&ground, flies) } else { Vector::ZERO };
        *intent = hero.intent(walk);
    }
}

pub(super) fn keep_away(
    mut skirmishers: Query<(&mut Intent, &KeepAway, &Position, &Radius, Has<Flying>)>,
    party: Party,
    ground: Res<Terrain>,
) {
    let heroes = party.standing();
    for (mut intent, range, position, radius, flies) in &mut skirmishers {
        let hero = Bearing::of(&heroes, position, radius);
        *intent = hero.intent(if hero.distance > range.far || !hero.is_clear(&ground) {
            hero.approach(&ground, flies)
        } else if hero.distance < range.near {
            -hero.direction
        } else {
            Vector::ZERO
        });
    }
}

pub(super) fn creep(
    mut creepers: Query<(&mut Intent, &Creep, &Gait, &Position, &Radius, Has<Flying>)>,
    party: Party,
    ground: Res<Terrain>,
) {
    let heroes = party.standing();
    for (mut intent, creep, gait, position, radius, flies) in &mut creepers {
        let hero = Bearing::of(&heroes, position, radius);
        let step = if hero.distance <= creep.within { hero.distance * creep.share } else { 0.0 };
        let effort = if step < gait.speed { step / gait.speed } else { 1.0 };
        *intent = hero.intent(hero.approach(&ground, flies) * effort);
    }
}

pub(super) fn attack(
    mut attackers: Query<(
        (&mut Attacker, &mut Intent),
        (&Kind, &Animator, &Gait, &Facing, &Position, &Radius),
    )>,
    party: Party,
    (book, ground): (Res<Book>, Res<Terrain>),
) {
    let heroes = party.standing();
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
        let hero = Bearing::of(&heroes, position, radius);
        let is_facing = gait.turn.is_none() || facing.0.dot(hero.direction) > FACING_COSINE;
        if hero.distance <= attack.within && is_facing && hero.is_clear(&ground) {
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
