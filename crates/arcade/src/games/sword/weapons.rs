//! The shapes that are drawn over the bodies: the sweep of each blade, beams, tongues, healing and
//! charging. In the minimal game, the bodies too.

use bevy::prelude::*;
use pentacade_sword::{Arms, Blade, Body, Guise, Hero, Projectile, ProjectileKind, Team};

use super::arena::{Arena, vec};
use super::pictures::{self, STEEL};
use super::{Sight, SwordView, bodies, missiles};
use crate::kit::*;

const LONGEST_TRAIL_DEGREES: f32 = 170.0;
/// A charge is not shown until it is more than the end of an ordinary press.
const LEAST_CHARGE: f32 = 0.15;

#[derive(Component)]
#[require(Drawing)]
pub(super) struct Weapons;

pub(super) fn draw(
    runs: Runs<SwordView>,
    sights: Query<&Sight>,
    mut drawings: Query<(Entity, &mut Drawing), With<Weapons>>,
) {
    for (entity, mut drawing) in &mut drawings {
        let seen = runs.of(entity);
        let Ok(scene) = sights.get(seen.stage) else { continue };
        let arena = Arena::of(scene);
        drawing.set_if_neq(Drawing::of(|drawing| {
            scene.bodies().for_each(|body| over_body(drawing, body, scene, seen.blend));
            for hero in &scene.heroes {
                let is_pointed_out =
                    scene.heroes.len() > 1 && scene.own.len() == 1 && hero == scene.followed();
                over_hero(drawing, hero, is_pointed_out, arena, seen.blend);
            }
            let beams = scene.projectiles.iter().filter(|shot| shot.kind == ProjectileKind::Beam);
            beams.for_each(|shot| beam(drawing, shot, arena, seen.blend));
            for bomb in &scene.bombs {
                let ahead = (0..16)
                    .map(|dot| dot as f32 / 16.0)
                    .filter(|&share| share > missiles::flown(bomb));
                ahead
                    .for_each(|share| drawing.disc(missiles::arc(bomb, share, arena), 2.5, DANGER));
            }
        }));
    }
}

fn over_body(drawing: &mut Drawing, body: &Body, scene: &Sight, blend: f32) {
    let arena = Arena::of(scene);
    let centre = arena.between(body.previous, body.position, blend);
    let is_hero = bodies::team(body, scene) == Team::Hero;
    match (body.guise, body.blade.filter(|blade| blade.live)) {
        (Guise::Circle, _) => {
            plain(
                drawing,
                body,
                centre,
                arena.scale,
                if is_hero { pictures::hero_color(body) } else { SwordView::ACCENT },
            );
        }
        (Guise::Toad, Some(blade)) => {
            let (mouth, tip) =
                (centre + Vec2::Y * body.radius * 0.3 * arena.scale, arena.place(blade.tip));
            for (width, color) in [(24.0, INK), (17.0, rgb(0xFF7FA8))] {
                drawing.line(mouth, tip, width, color);
                drawing.disc(tip, width * 0.5 + 5.0, color);
            }
        }
        (_, Some(blade)) if body.arms != Arms::Spear => {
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
    if let Some(patient) = body.mending.and_then(|id| bodies::find(scene, id)) {
        let ends = [
            centre + Vec2::Y * 40.0 * arena.scale,
            arena.between(patient.previous, patient.position, blend),
        ];
        drawing.dashes(ends, [12.0, 8.0], 8.0, INK);
        drawing.dashes(ends, [12.0, 8.0], 4.5, GREEN);
        drawing.ring(ends[1], Vec2::splat(patient.radius * arena.scale * 1.7), 4.0, GREEN);
    }
}

fn over_hero(drawing: &mut Drawing, hero: &Hero, is_pointed_out: bool, arena: Arena, blend: f32) {
    let radius = hero.body.radius * arena.scale;
    let chest =
        arena.between(hero.body.previous, hero.body.position, blend) + Vec2::Y * radius * 0.7;
    if hero.wards > 0 {
        drawing.ring(chest, Vec2::splat(radius * 2.3), 3.0, STEEL);
    }
    let (share, color) = match hero.raising {
        Some(share) => (share, GREEN),
        None if hero.charge >= LEAST_CHARGE => {
            (hero.charge, if hero.charge < 1.0 { Color::WHITE } else { GOLD })
        }
        None => (0.0, GOLD),
    };
    for (width, color) in [(10.0, INK), (5.0, color)].into_iter().filter(|_| share > 0.0) {
        drawing.dial(chest, Vec2::splat(radius * 2.6), share, width, color);
    }
    for (size, color) in [(13.0, INK), (7.5, pictures::hero_color(&hero.body))]
        .into_iter()
        .filter(|_| is_pointed_out)
    {
        let corners = [Vec2::NEG_Y, Vec2::new(0.9, 0.5), Vec2::new(-0.9, 0.5)];
        drawing
            .polygon(&corners.map(|corner| chest + Vec2::Y * radius * 2.9 + corner * size), color);
    }
}

fn beam(drawing: &mut Drawing, beam: &Projectile, arena: Arena, blend: f32) {
    let (centre, angle) =
        (arena.between(beam.previous, beam.position, blend), vec(beam.velocity).to_angle());
    let radius = beam.radius * arena.scale * 1.5;
    let behind = centre - Vec2::from_angle(angle) * radius / 2.0;
    crescent(drawing, behind, radius, [angle - 1.2, angle + 1.2], STEEL, |t| 2.4 * t * (1.0 - t));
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

fn plain(drawing: &mut Drawing, body: &Body, centre: Vec2, scale: f32, color: Color) {
    let radius = body.radius * body.scale * scale;
    if let Some(blade) = body.blade {
        let [hilt, tip] =
            [blade.hilt, blade.tip].map(|end| centre + vec(end - body.position) * scale);
        drawing.line(hilt, tip, 3.0, if blade.live { INK } else { MUTED });
    }
    drawing.disc(centre, radius, INK);
    drawing.disc(centre, radius - 2.5, color.mix(&Color::WHITE, body.flash));
}
