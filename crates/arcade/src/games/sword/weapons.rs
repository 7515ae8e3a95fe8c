//! What is drawn over the bodies: the sweep of each blade, things in flight, and the marks of an
//! attack on its way. In the minimal game, the bodies too.

use bevy::prelude::*;
use pentacade_sword::{Blade, Body, Look, ProjectileKind, Scene, Team};

use super::arena::{Arena, vec};
use super::{Sight, SwordView, figure};
use crate::kit::*;

const STEEL: Color = rgb(0xA5DBFF);
const LONGEST_TRAIL_DEGREES: f32 = 170.0;

#[derive(Component)]
#[require(Drawing)]
pub(super) struct Weapons;

/// The pictures among them.
#[derive(Component)]
#[require(Sprites)]
pub(super) struct Missiles;

pub(super) fn draw(
    runs: Runs<SwordView>,
    sights: Query<&Sight>,
    mut drawings: Query<(Entity, &mut Drawing), With<Weapons>>,
    mut pictures: Query<(Entity, &mut Sprites), With<Missiles>>,
) {
    for (entity, mut drawing) in &mut drawings {
        let seen = runs.of(entity);
        let Ok(scene) = sights.get(seen.stage) else { continue };
        let arena = Arena::of(scene);
        drawing.set_if_neq(Drawing::of(|drawing| {
            for body in scene.bodies() {
                let (centre, is_hero) = (
                    arena.between(body.previous, body.position, seen.blend),
                    body.id == scene.hero.id,
                );
                match (body.look, body.blade) {
                    (Look::Circle, _) => plain(drawing, body, centre, arena.scale, is_hero),
                    (_, Some(blade)) if blade.live => {
                        sweep(
                            drawing,
                            body,
                            blade,
                            centre,
                            arena.scale,
                            if is_hero { STEEL } else { SwordView::ACCENT },
                        );
                    }
                    _ => {}
                }
                if is_hero && scene.wards > 0 {
                    drawing.ring(
                        centre + Vec2::Y * 14.0,
                        Vec2::splat(body.radius * arena.scale * 2.3),
                        3.0,
                        STEEL,
                    );
                }
            }
            for beam in scene.projectiles.iter().filter(|shot| shot.kind == ProjectileKind::Beam) {
                let (centre, angle) = (
                    arena.between(beam.previous, beam.position, seen.blend),
                    vec(beam.velocity).to_angle(),
                );
                let radius = beam.radius * arena.scale * 1.5;
                crescent(
                    drawing,
                    centre - Vec2::from_angle(angle) * radius / 2.0,
                    radius,
                    [angle - 1.2, angle + 1.2],
                    STEEL,
                    |t| 2.4 * t * (1.0 - t),
                );
            }
        }));
    }
    for (entity, mut sprites) in &mut pictures {
        let seen = runs.of(entity);
        if let Ok(scene) = sights.get(seen.stage) {
            sprites.set_if_neq(Sprites(missiles(scene, seen.blend)));
        }
    }
}

fn missiles(scene: &Scene, blend: f32) -> Vec<Placed> {
    let arena = Arena::of(scene);
    let arrows =
        scene.projectiles.iter().filter(|shot| shot.kind == ProjectileKind::Arrow).map(|arrow| {
            let (place, along) = (
                arena.between(arrow.previous, arrow.position, blend),
                vec(arrow.velocity).normalize(),
            );
            let art = Art::sized("sword-arrow", 54.0 * arena.scale, 18.0 * arena.scale);
            let art = if arrow.team == Team::Hero {
                art.recolored(SwordView::ACCENT, STEEL)
            } else {
                art
            };
            Placed::new(art, place - along * 18.0 * arena.scale).turned(along.to_angle())
        });
    let is_warning = |enemy: &&Body| {
        scene.telegraphs.binary_search_by_key(&enemy.id, |warning| warning.body).is_ok()
    };
    let warnings = scene.enemies.iter().filter(is_warning).map(|enemy| {
        let (wide, lift) =
            figure::costume(enemy.look).map_or((2.0, 0.0), |costume| (costume.width, costume.lift));
        let corner = Vec2::new(wide * 0.45, lift + wide * 0.5) * enemy.radius * arena.scale;
        Placed::new(
            Art::new("ui-warning", 30.0),
            arena.between(enemy.previous, enemy.position, blend) + corner,
        )
    });
    arrows.chain(warnings).collect()
}

/// Exactly the ground that a blade has cut, thinning away behind it.
fn sweep(drawing: &mut Drawing, body: &Body, blade: Blade, centre: Vec2, scale: f32, color: Color) {
    let reach = vec(blade.tip - body.position) * scale;
    let behind = blade.swept.clamp(-LONGEST_TRAIL_DEGREES, LONGEST_TRAIL_DEGREES).to_radians();
    if behind.abs() > 0.25 {
        let angles = [reach.to_angle() - behind, reach.to_angle() - 0.12 * behind.signum()];
        crescent(drawing, centre, reach.length(), angles, color, |t| 0.5 * t.powf(1.3));
    }
}

/// A band inside a circle, whose `depth` at each share of the way round is a share of the radius.
fn crescent(
    drawing: &mut Drawing,
    centre: Vec2,
    radius: f32,
    [from, to]: [f32; 2],
    core: Color,
    depth: fn(f32) -> f32,
) {
    for (color, share, wider) in [(INK, 1.0, 3.0), (Color::WHITE, 1.0, 0.0), (core, 0.45, 0.0)] {
        let section = |step: u32| {
            let t = step as f32 / 20.0;
            let (normal, half) = (Vec2::from_angle(from.lerp(to, t)), depth(t) * radius / 2.0);
            CrossSection {
                centre: centre + normal * (radius - half),
                normal,
                half_width: half * share + wider,
            }
        };
        drawing.ribbon((0..=20).map(section), color);
    }
}

fn plain(drawing: &mut Drawing, body: &Body, centre: Vec2, scale: f32, is_hero: bool) {
    let (radius, color) =
        (body.radius * body.scale * scale, if is_hero { rgb(0x3F97EC) } else { SwordView::ACCENT });
    if let Some(blade) = body.blade {
        let [hilt, tip] =
            [blade.hilt, blade.tip].map(|end| centre + vec(end - body.position) * scale);
        drawing.line(hilt, tip, 3.0, if blade.live { INK } else { MUTED });
    }
    drawing.disc(centre, radius, INK);
    drawing.disc(centre, radius - 2.5, color.mix(&Color::WHITE, body.flash));
}
