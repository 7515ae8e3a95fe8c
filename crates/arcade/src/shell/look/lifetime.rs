//! Entities that go away by themselves.

use bevy::prelude::*;

use crate::shell::step::Step;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, age.in_set(Step::Draw));
}

/// Despawns its entity when the time is up.
#[derive(Component)]
pub struct Lifetime(pub(crate) Timer);

impl Lifetime {
    /// A life of this many seconds.
    pub fn seconds(seconds: f32) -> Self {
        Self(Timer::from_seconds(seconds, TimerMode::Once))
    }

    /// How much of it has passed, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.0.fraction()
    }
}

pub(crate) fn age(
    mut commands: Commands,
    time: Res<Time>,
    mut lives: Query<(Entity, &mut Lifetime)>,
) {
    for (entity, mut life) in &mut lives {
        if life.0.tick(time.delta()).is_finished() {
            commands.entity(entity).try_despawn();
        }
    }
}
