//! How safe the hero is.

use pentacade_core::review::Safety;

use crate::bot::danger::{Dangers, HORIZON};
use crate::{Scene, Vector};

/// An enemy is a threat within this gap, and this many at no gap are as bad as it gets.
const NEAR: f32 = 150.0;
const CROWD: f32 = 3.0;
/// The most that an attack on its way, and a crowd, each take off.
const ATTACK_SHARE: f32 = 0.15;
const CROWD_SHARE: f32 = 0.15;

/// The share of its health that the hero has, less a part for what threatens it.
pub(super) fn of(scene: &Scene) -> Safety {
    let hero = &scene.hero;
    if hero.health == 0 {
        return Safety(0);
    }
    let due = Dangers::seen(scene, 0, &scene.heroes[0]).first_touch(hero.position, Vector::ZERO);
    let attack = 1.0 - due.min(HORIZON) as f32 / HORIZON as f32;
    let nearness = scene.enemies.iter().map(|enemy| {
        let gap = enemy.position.distance(hero.position) - enemy.radius - hero.radius;
        (1.0 - gap / NEAR).clamp(0.0, 1.0)
    });
    let crowd = (nearness.sum::<f32>() / CROWD).min(1.0);
    let health = hero.health as f32 / hero.max_health as f32;
    let share = health * (1.0 - ATTACK_SHARE * attack - CROWD_SHARE * crowd);
    Safety(((100.0 * share) as u8).max(1))
}
