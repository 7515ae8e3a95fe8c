//! The pictures of what is in flight, and the mark over an enemy whose attack is on its way.

use bevy::prelude::*;
use pentacade_sword::{Body, Bomb, Projectile, ProjectileKind, Scene, Shot, Team};

use super::arena::{Arena, vec};
use super::pictures::{self, STEEL};
use super::{Sight, SwordView};
use crate::kit::*;

/// The share of its fuse that a bomb spends in the air. A rock has none to burn on the ground.
const BOMB_FLIGHT: f32 = 0.6;

#[derive(Component)]
#[require(Sprites)]
pub(super) struct Missiles;

pub(super) fn fly(
    runs: Runs<SwordView>,
    sights: Query<&Sight>,
    mut pictures: Query<(Entity, &mut Sprites), With<Missiles>>,
) {
    for (entity, mut sprites) in &mut pictures {
        let seen = runs.of(entity);
        let Ok(scene) = sights.get(seen.stage) else { continue };
        let arena = Arena::of(scene);
        let arrows = scene.projectiles.iter().filter(|shot| shot.kind == ProjectileKind::Arrow);
        let arrows = arrows.map(|arrow| shot(arrow, arena, seen.blend));
        let bombs = scene.bombs.iter().map(|bomb| thrown(bomb, arena));
        let marks = scene.enemies.iter().filter_map(|enemy| mark(enemy, scene, seen.blend));
        sprites.set_if_neq(Sprites(arrows.chain(bombs).chain(marks).collect()));
    }
}

/// With its size, and how far its point is ahead of its middle.
pub(super) fn picture(look: Shot) -> (&'static str, [f32; 3]) {
    match look {
        Shot::Orb => ("enemy-orb", [44.0, 44.0, 5.0]),
        Shot::Spit => ("sword-spit", [40.0, 40.0, 5.0]),
        Shot::Rock => ("sword-rock", [26.0, 26.0, 0.0]),
        Shot::Bomb => ("enemy-bomb", [30.0, 30.0, 0.0]),
        Shot::Knife => ("sword-knife", [44.0, 16.5, 12.0]),
        Shot::Spear => ("sword-spear", [120.0, 30.0, 45.0]),
        _ => ("sword-arrow", [54.0, 18.0, 18.0]),
    }
}

fn shot(arrow: &Projectile, arena: Arena, blend: f32) -> Placed {
    let (picture, [width, height, point]) = picture(arrow.look);
    let (place, along) =
        (arena.between(arrow.previous, arrow.position, blend), vec(arrow.velocity).normalize());
    let art = Art::sized(picture, width * arena.scale, height * arena.scale);
    let is_returned = arrow.team == Team::Hero && !matches!(arrow.look, Shot::Knife | Shot::Spear);
    let art = if is_returned { art.recolored(SwordView::ACCENT, STEEL) } else { art };
    Placed::new(art, place - along * point * arena.scale).turned(along.to_angle())
}

/// The share of its flight that is behind it.
pub(super) fn flown(bomb: &Bomb) -> f32 {
    (bomb.fill / if bomb.look == Shot::Rock { 1.0 } else { BOMB_FLIGHT }).min(1.0)
}

/// Where it is on its arc.
pub(super) fn arc(bomb: &Bomb, share: f32, arena: Arena) -> Vec2 {
    let (from, to) = (arena.place(bomb.from), arena.place(bomb.to));
    from.lerp(to, share)
        + Vec2::Y * (from.distance(to) * 0.4).min(150.0) * 4.0 * share * (1.0 - share)
}

fn thrown(bomb: &Bomb, arena: Arena) -> Placed {
    let (picture, size) =
        if bomb.look == Shot::Rock { ("sword-rock", 56.0) } else { ("enemy-bomb", 46.0) };
    let placed = Placed::new(Art::new(picture, size * arena.scale), arc(bomb, flown(bomb), arena));
    placed.turned(flown(bomb) * std::f32::consts::TAU).scaled(1.0 + 0.25 * bomb.fill.powi(6))
}

fn mark(enemy: &Body, scene: &Scene, blend: f32) -> Option<Placed> {
    scene.telegraphs.binary_search_by_key(&enemy.id, |warning| warning.body).ok()?;
    let arena = Arena::of(scene);
    let (wide, lift) = pictures::costume(enemy.guise).map_or((2.0, 0.0), |it| (it.width, it.lift));
    let corner = Vec2::new(wide * 0.45, lift + wide * 0.5) * enemy.radius * arena.scale;
    Some(Placed::new(
        Art::new("ui-warning", 30.0),
        arena.between(enemy.previous, enemy.position, blend) + corner,
    ))
}
