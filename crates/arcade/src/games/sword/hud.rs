//! The top row, the combo, and the health bars.

use bevy::prelude::*;
use pentacade_core::Game;
use pentacade_sword::{Body, Look, Scene, Team};

use super::arena::Arena;
use super::bodies::{Shown, health_share, on_stage, team};
use super::hearts::MOST_HEARTS;
use super::pictures::HEALTH;
use super::{Sight, SwordView, hearts, route};
use crate::kit::*;

#[derive(Component)]
#[require(Drawing)]
pub(super) struct Bars;

/// Text that is read from the scene.
#[derive(Component)]
pub(super) struct Reading(fn(&Scene, &Seen<SwordView>) -> String);

pub(super) fn spawn(scene: &Scene, stage: &mut Stage<SwordView>) {
    stage.kept().add(90.0, Bars);
    let (mut stage, score) = (stage.beside(), |seen: &Seen<SwordView>| grouped(seen.game.score()));
    if scene.hero.max_health > MOST_HEARTS {
        return stage.pill(530.0, 220.0, "score", score);
    }
    hearts::spawn(&mut stage);
    let gold = Caption::new("", Type::BUTTON.sized(20.0).colored(GOLD)).outlined();
    stage.caption(at(1228.0, 622.0), gold.ending()).insert(Reading(|scene, seen| {
        let figures = [("hits", scene.combo.into()), ("times", scene.multiplier.into())];
        if scene.multiplier > 1 { seen.words.with("sword-combo", figures) } else { String::new() }
    }));
    if scene.quest.is_some() {
        return route::spawn(&mut stage);
    }
    let left = if scene.heroes.len() > 1 { 678.0 } else { 530.0 };
    stage.empty_pill(left, 136.0);
    stage.label(at(left + 22.0, 44.0), "sword-wave");
    let wave = Caption::new("", Type::STAT).ending();
    stage.caption(at(left + 116.0, 44.0), wave).insert(Reading(|scene, _| scene.wave.to_string()));
    stage.pill(left + 144.0, 216.0, "score", score);
}

pub(super) fn draw(
    runs: Runs<SwordView>,
    (sights, bodies): (Query<&Sight>, Query<(Entity, &Shown)>),
    mut readings: Query<(Entity, &Reading, &mut Caption)>,
    mut bars: Query<(Entity, &mut Drawing), With<Bars>>,
) {
    for (entity, Reading(read), caption) in &mut readings {
        let seen = runs.of(entity);
        if let Ok(scene) = sights.get(seen.stage) {
            caption.map_unchanged(|caption| &mut caption.text).set_if_neq(read(scene, &seen));
        }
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
                if body.look == Look::Circle {
                    bar(drawing, near(radius + 10.0), shares, [HEALTH, GREEN]);
                } else if has_bar(body, scene) {
                    bar(drawing, near(-radius - 14.0), shares, [Color::WHITE, HEALTH]);
                }
            }
        }));
    }
}

/// Among friends a hero has one too, since nobody has time to look for their own hearts.
fn has_bar(body: &Body, scene: &Scene) -> bool {
    let is_elsewhere = match team(body, scene) {
        Team::Hero => scene.heroes.len() == 1 && body.max_health <= MOST_HEARTS,
        Team::Enemy => body.look == Look::Boss || body.buried,
    };
    (1..body.max_health).contains(&body.health) && !is_elsewhere
}

pub(super) fn bar(drawing: &mut Drawing, bounds: Rect, shares: [f32; 2], colors: [Color; 2]) {
    drawing.rounded(bounds.inflate(2.0), 10.0, INK);
    drawing.rounded(bounds, 8.0, rgb(0x4A3866));
    for (share, color) in shares.into_iter().zip(colors).filter(|part| part.0 > 0.0) {
        let right = bounds.min.x + (bounds.width() * share).max(3.0);
        drawing.rounded(Rect { max: bounds.max.with_x(right), ..bounds }, 8.0, color);
    }
}
