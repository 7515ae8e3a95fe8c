//! A hero who falls among friends lies there until one of them stands by it for long enough.

use bevy_ecs::prelude::*;

use super::{Book, Health, Hero, Hurtbox, Outbox, Phase, Position, Waves};

#[derive(Component, Clone, Copy, Debug, Default)]
pub(crate) struct Fallen {
    /// Ticks of help that it has had.
    pub(crate) helped: u16,
}

pub(super) fn fall(
    heroes: Query<(Entity, &Health), (With<Hero>, Without<Fallen>)>,
    mut commands: Commands,
) {
    for (hero, _) in heroes.iter().filter(|(_, health)| health.left == 0) {
        commands.entity(hero).insert(Fallen::default());
    }
}

/// Once the fight is over, the fallen get up by themselves with a single heart.
pub(super) fn raise(
    mut fallen: Query<(Entity, &mut Fallen, &mut Health, &mut Hurtbox, &Position)>,
    friends: Query<&Position, (With<Hero>, Without<Fallen>)>,
    (book, waves): (Res<Book>, Res<Waves>),
    mut events: ResMut<Outbox>,
    mut commands: Commands,
) {
    let rules = &book.together;
    for (hero, mut fallen, mut health, mut hurtbox, position) in &mut fallen {
        // Nothing lands on one who is down, and it gets up as safe as after any wound.
        hurtbox.make_safe();
        hurtbox.safe = hurtbox.safe.max(1);
        let is_near = |friend: &Position| friend.0.distance(position.0) <= rules.raise_within;
        // Help is kept, so that a friend can step away from a blow and come back.
        fallen.helped += u16::from(friends.iter().any(is_near));
        let is_raised = fallen.helped >= rules.raise_ticks;
        if is_raised || waves.phase == Phase::Cleared && !friends.is_empty() {
            health.left = if is_raised { rules.raise_health.min(health.full) } else { 1 };
            events.healed(health.left);
            commands.entity(hero).remove::<Fallen>();
        }
    }
}
