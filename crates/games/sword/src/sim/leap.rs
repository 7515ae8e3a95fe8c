//! An enemy's leap, which comes down where its quarry stood as it took off.

use bevy_ecs::prelude::*;

use super::party::Party;
use super::{Facing, Kind, Pose, Position, Radius, Terrain, Velocity};
use crate::Vector;

/// Where it will land. Its warning is drawn there.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Leap(pub(crate) Vector);

pub(super) fn soar(
    mut enemies: Query<
        (Entity, &Pose, &mut Velocity, &mut Facing, &Position, &Radius, Option<&Leap>),
        With<Kind>,
    >,
    party: Party,
    ground: Res<Terrain>,
    mut commands: Commands,
) {
    for (enemy, pose, mut velocity, mut facing, &Position(from), radius, leap) in &mut enemies {
        if !pose.frame.leap {
            if leap.is_some() {
                commands.entity(enemy).remove::<Leap>();
            }
            continue;
        }
        let Leap(to) = leap.copied().filter(|_| pose.at.tick > 0).unwrap_or_else(|| {
            let offset = party.standing().nearest(from).position - from;
            facing.0 = offset.direction().unwrap_or(facing.0);
            let run = offset.length().min(ground.clear_run(from, facing.0, radius.0));
            let leap = Leap(from + facing.0 * run);
            commands.entity(enemy).insert(leap);
            leap
        });
        velocity.0 = (to - from) * (1.0 / f32::from(pose.frame.ticks - pose.at.tick));
    }
}
