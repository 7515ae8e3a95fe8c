//! From intent to position, for the hero and enemies alike.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::animation::Reflexes;
use super::body::{Gait, Intent};
use super::quest::Footing;
use super::{Activity, Animator, Effort, Facing, Id, Outbox, Pose};
use super::{Position, Previous, Radius, Terrain, Velocity};
use crate::ground::Stance;
use crate::rulebook::{MAX_SPEED, Recoil};
use crate::{Event, Vector};

/// Motion lost to a wall that is more than rounding.
const BUMP: f32 = 0.05;

/// A push that takes the place of a body's own motion while it lasts.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Knockback {
    pub(super) velocity: Vector,
    pub(super) ticks: u8,
    keep: f32,
}

impl Knockback {
    pub(super) fn new(push: Vector, recoil: Recoil) -> Self {
        Self { velocity: push * recoil.speed, ticks: recoil.ticks, keep: recoil.keep }
    }
}

/// Whether a wall or pillar got in the way this tick.
#[derive(Component, Clone, Copy, Debug, Default)]
pub(super) struct Bumped(pub(super) bool);

pub(super) fn remember(mut movers: Query<(&mut Previous, &Position)>) {
    for (mut previous, position) in &mut movers {
        previous.0 = position.0;
    }
}

pub(super) fn walk(
    mut bodies: Query<(&mut Velocity, &mut Knockback, &Intent, &Gait, &Pose, &Facing)>,
) {
    for (mut velocity, mut knockback, intent, gait, pose, facing) in &mut bodies {
        // Whoever has recovered enough to dash is no longer being pushed about.
        if pose.at.activity == Activity::Dash {
            knockback.ticks = 0;
        }
        if knockback.ticks > 0 {
            velocity.0 = knockback.velocity;
            knockback.velocity = knockback.velocity * knockback.keep;
            knockback.ticks -= 1;
        } else {
            let steered = intent.walk * (gait.speed * pose.frame.steer);
            velocity.0 = steered + facing.0 * pose.frame.forward;
        }
    }
}

pub(super) fn travel(
    mut bodies: Query<(&mut Position, &mut Bumped, &Velocity, &Radius, &Pose, Option<&Footing>)>,
    ground: Res<Terrain>,
    mut effort: ResMut<Effort>,
) {
    for (mut position, mut bumped, velocity, radius, pose, footing) in &mut bodies {
        let (from, motion) = (position.0, velocity.0.at_most(MAX_SPEED));
        let extra_steps = (motion.length() / radius.0) as u64;
        effort.spend(extra_steps * (1 + ground.obstacles() / 4));
        let stance = footing.map_or(Stance::OnFoot, |footing| footing.stance);
        if let Some(direction) = motion.direction().filter(|_| pose.frame.crash) {
            // A rush stops at the lightest graze, since sliding would carry it out of its lane.
            let run = ground.clear_run(from, direction, radius.0);
            bumped.0 = run < motion.length();
            let to = from + motion.at_most(run);
            // Each push off a wall that it is about to meet would let it go a little further.
            let is_under_way = stance == Stance::Aloft && !bumped.0;
            position.0 =
                if is_under_way { to } else { ground.settle(to, radius.0, stance).unwrap_or(from) };
        } else {
            position.0 = ground.slide(from, motion, radius.0, stance);
            bumped.0 = position.0.distance(from + motion) > BUMP;
        }
    }
}

pub(super) fn crash(
    mut bodies: Query<(&mut Animator, &Bumped, &Pose, &Reflexes, &Id, &Position)>,
    mut events: ResMut<Outbox>,
) {
    for (mut animator, bumped, pose, reflexes, &body, position) in &mut bodies {
        if bumped.0 && pose.frame.crash {
            *animator = Animator::new(reflexes.stunned.unwrap_or(reflexes.hurt), Activity::Stunned);
            events.0.push(Event::Crash { body, at: position.0 });
        }
    }
}
