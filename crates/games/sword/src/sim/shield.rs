//! Shields, which block from the front.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::damage::{Cause, Hits};
use super::movement::Knockback;
use super::{Activity, Book, Clock, Facing, Id, Loadout, Outbox, Pose};
use crate::Event;
use crate::rulebook::{Perk, Recoil};

/// How a blocked swordsman bounces off.
const REBOUND: Recoil = Recoil { speed: 6.0, ticks: 6, keep: 0.75 };

#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Shield {
    /// How wide it is, in degrees.
    pub(crate) arc: f32,
}

impl Shield {
    pub(crate) fn is_raised(pose: &Pose) -> bool {
        pose.at.activity == Activity::Idle || pose.frame.warn
    }
}

pub(super) fn block(
    mut hits: ResMut<Hits>,
    guards: Query<(&Shield, &Facing, &Pose)>,
    mut strikers: Query<&mut Knockback>,
    heroes: Query<(&Id, &Loadout)>,
    book: Res<Book>,
    (mut clock, mut events): (ResMut<Clock>, ResMut<Outbox>),
    mut commands: Commands,
) {
    hits.list.retain(|hit| {
        let Ok((shield, facing, pose)) = guards.get(hit.target) else { return true };
        let (body, at) = (hit.target_id, hit.at);
        let shatters =
            |(&id, loadout): (&Id, &Loadout)| hit.is_cut_by(id) && loadout.has(Perk::ShieldBreak);
        if hit.heavy && heroes.iter().any(shatters) {
            commands.entity(hit.target).remove::<Shield>();
            events.0.push(Event::ShieldBreak { body, at });
            return true;
        }
        let is_blockable = matches!(hit.cause, Cause::Blade | Cause::Body | Cause::Arrow);
        let is_in_front = facing.0.degrees_to(-hit.direction).abs() <= shield.arc / 2.0;
        if !(is_blockable && is_in_front && Shield::is_raised(pose)) {
            return true;
        }
        if hit.cause == Cause::Blade
            && let Some(mut knockback) =
                hit.striker.and_then(|striker| strikers.get_mut(striker).ok())
        {
            *knockback = Knockback::new(-hit.direction, REBOUND);
        }
        clock.stop_for(book.timing.hit_stop);
        events.0.push(Event::Block { body, at });
        false
    });
}
