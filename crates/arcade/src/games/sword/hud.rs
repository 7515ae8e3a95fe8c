//! Hearts, wave and score, and the health bars.

use bevy::prelude::*;
use pentacade_core::Game;
use pentacade_sword::{Look, Scene};

use super::arena::Arena;
use super::bodies::{Shown, health_share, on_stage};
use super::{Sight, SwordView};
use crate::kit::*;

const HEARTS: Rect = area(334.0, 20.0, 212.0, 48.0);
/// A hero with more health than this has a bar.
const MOST_HEARTS: u32 = 10;
pub(super) const HEALTH: Color = rgb(0xFF4D5E);

#[derive(Component)]
#[require(Sprites)]
pub(super) struct Hearts;

#[derive(Component)]
#[require(Drawing)]
pub(super) struct Bars;

/// Text that is read from the scene.
#[derive(Component)]
pub(super) struct Reading(pub(super) fn(&Scene, &Words) -> String);

pub(super) fn spawn(scene: &Scene, stage: &mut Stage<SwordView>) {
    let score = |seen: &Seen<SwordView>| grouped(seen.game.score());
    if scene.hero.max_health > MOST_HEARTS {
        return stage.pill(530.0, 220.0, "score", score);
    }
    stage.empty_pill(334.0, HEARTS.width());
    stage.add(105.0, Hearts);
    stage.empty_pill(558.0, 140.0);
    stage.label(at(580.0, 44.0), "sword-wave");
    stage.pill(710.0, 230.0, "score", score);
    let mut reading = |place, caption, read| {
        stage.caption(place, caption).insert(Reading(read));
    };
    reading(at(678.0, 44.0), Caption::new("", Type::STAT).ending(), |scene, _| {
        scene.wave.to_string()
    });
    reading(
        at(1226.0, 121.0),
        Caption::new("", Type::BUTTON.sized(20.0).colored(GOLD)).ending().outlined(),
        |scene, words| {
            let figures = [("hits", scene.combo.into()), ("times", scene.multiplier.into())];
            if scene.multiplier > 1 { words.with("sword-combo", figures) } else { String::new() }
        },
    );
}

pub(super) fn write(
    runs: Runs<SwordView>,
    sights: Query<&Sight>,
    mut readings: Query<(Entity, &Reading, &mut Caption)>,
) {
    for (entity, Reading(read), caption) in &mut readings {
        let seen = runs.of(entity);
        if let Ok(scene) = sights.get(seen.stage) {
            caption.map_unchanged(|caption| &mut caption.text).set_if_neq(read(scene, seen.words));
        }
    }
}

pub(super) fn draw(
    runs: Runs<SwordView>,
    sights: Query<&Sight>,
    bodies: Query<(Entity, &Shown)>,
    mut hearts: Query<(Entity, &mut Sprites), With<Hearts>>,
    mut bars: Query<(Entity, &mut Drawing), With<Bars>>,
) {
    for (entity, mut sprites) in &mut hearts {
        let Ok(scene) = sights.get(runs.of(entity).stage) else { continue };
        let count = scene.hero.max_health.min(2 * MOST_HEARTS);
        let pitch = (180.0 / count as f32).min(36.0);
        let heart = |index: u32| {
            let name = if index < scene.hero.health { "sword-heart" } else { "sword-heart-empty" };
            let along = (index as f32 - (count as f32 - 1.0) / 2.0) * pitch;
            Placed::new(Art::new(name, 36.0), HEARTS.center() + Vec2::X * along)
                .layer(-0.01 * index as f32)
        };
        sprites.set_if_neq(Sprites((0..count).map(heart).collect()));
    }
    for (entity, mut drawing) in &mut bars {
        let seen = runs.of(entity);
        let Ok(scene) = sights.get(seen.stage) else { continue };
        let arena = Arena::of(scene);
        drawing.set_if_neq(Drawing::of(|drawing| {
            for (shown, body) in on_stage((&runs, &bodies), seen.stage, scene) {
                let shares = [shown.trailing_health, health_share(body)];
                let (centre, radius) = (
                    arena.between(body.previous, body.position, seen.blend),
                    body.radius * arena.scale,
                );
                let near = |above: f32| {
                    Rect::from_center_size(centre + Vec2::Y * above, Vec2::new(36.0, 5.0))
                };
                let has_hearts = body.id == scene.hero.id && body.max_health <= MOST_HEARTS;
                if body.look == Look::Circle {
                    bar(drawing, near(radius + 10.0), shares, [HEALTH, GREEN]);
                } else if body.health < body.max_health && !has_hearts && body.look != Look::Boss {
                    bar(drawing, near(-radius - 14.0), shares, [Color::WHITE, HEALTH]);
                }
            }
        }));
    }
}

pub(super) fn bar(drawing: &mut Drawing, bounds: Rect, shares: [f32; 2], colors: [Color; 2]) {
    drawing.rounded(bounds.inflate(2.0), 10.0, INK);
    drawing.rounded(bounds, 8.0, rgb(0x4A3866));
    for (share, color) in shares.into_iter().zip(colors).filter(|part| part.0 > 0.0) {
        let right = bounds.min.x + (bounds.width() * share).max(3.0);
        drawing.rounded(Rect { max: bounds.max.with_x(right), ..bounds }, 8.0, color);
    }
}
