//! What lies on the floor: shadows, and the warnings of attacks and arrivals, which fill linearly.

use bevy::prelude::*;
use pentacade_sword::{Body, Look, Prop, PropKind, Scene, Shape, Telegraph};

use super::arena::Arena;
use super::{Sight, SwordView, pictures};
use crate::kit::*;

const CHEVRON_PITCH: f32 = 66.0;

#[derive(Component)]
#[require(Drawing)]
pub(super) struct Threats;

pub(super) fn draw(
    runs: Runs<SwordView>,
    sights: Query<&Sight>,
    mut floors: Query<(Entity, &mut Drawing), With<Threats>>,
) {
    for (entity, mut drawing) in &mut floors {
        let seen = runs.of(entity);
        let Ok(scene) = sights.get(seen.stage) else { continue };
        let arena = Arena::of(scene);
        drawing.set_if_neq(Drawing::of(|drawing| {
            shadows(drawing, scene, arena, seen.blend);
            scene
                .quest
                .iter()
                .flat_map(|quest| &quest.props)
                .for_each(|prop| under_prop(drawing, prop, arena));
            scene.telegraphs.iter().for_each(|telegraph| warning(drawing, telegraph, arena));
            for mark in &scene.marks {
                let (centre, radius) =
                    (arena.place(mark.position), mark.radius * arena.scale * 1.25);
                let pentagon = |size: f32| {
                    [0.0, 1.0, 2.0, 3.0, 4.0].map(|tip: f32| {
                        centre + Vec2::from_angle((90.0 + 72.0 * tip).to_radians()) * size
                    })
                };
                drawing.polygon(&pentagon(radius * mark.fill), DANGER.with_alpha(0.4));
                drawing.outline(&pentagon(radius), 2.5, DANGER);
            }
        }));
    }
}

fn shadows(drawing: &mut Drawing, scene: &Scene, arena: Arena, blend: f32) {
    let foot = |body: &Body| {
        let radius = body.radius * arena.scale;
        (arena.between(body.previous, body.position, blend) - Vec2::Y * radius * 0.75, radius)
    };
    for (foot, radius) in
        scene.bodies().filter(|body| body.look != Look::Circle && !body.buried).map(foot)
    {
        drawing.oval(foot, Vec2::new(1.05, 0.4) * radius, INK.with_alpha(0.25));
    }
    for hero in scene.heroes.iter().filter(|hero| hero.body.look != Look::Circle) {
        let ((foot, radius), own) = (foot(&hero.body), pictures::hero_color(&hero.body));
        // The ring is gone while a dash is not to be had.
        let is_ready = hero.dash_in.is_none_or(|ticks| ticks == 0);
        let color = if hero.riposte_ready { GOLD } else { own };
        drawing.ring(
            foot,
            Vec2::new(1.7, 0.7) * radius,
            3.0,
            color.with_alpha(if is_ready { 1.0 } else { 0.25 }),
        );
        if hero.raising.is_some() {
            let (centre, reach) =
                (arena.place(hero.body.position), hero.raise_within * arena.scale);
            drawing.disc(centre, reach, own.with_alpha(0.18));
            drawing.ring(centre, Vec2::splat(reach), 3.0, own);
        }
    }
}

/// The shadow of what stands, or the warning of spikes.
fn under_prop(drawing: &mut Drawing, prop: &Prop, arena: Arena) {
    let (centre, radius) = (arena.place(prop.position), prop.radius * arena.scale);
    match prop.kind {
        PropKind::Pot | PropKind::Barrel { .. } => {
            drawing.oval(
                centre - Vec2::Y * radius * 0.85,
                Vec2::new(1.3, 0.5) * radius,
                INK.with_alpha(0.25),
            );
        }
        PropKind::Spikes { due: Some(_), .. } => {
            let square = |size: f32| Rect::from_center_half_size(centre, Vec2::splat(size));
            drawing.rounded(
                square((radius - 2.0) * prop.fill.max(0.1)),
                6.0,
                DANGER.with_alpha(0.55),
            );
            drawing.rounded_outline(square(radius - 2.0), 7.0, 3.0, DANGER);
        }
        _ => {}
    }
}

/// A slice of a circle, starting with its centre; or, from half a turn to each side, the whole.
fn slice(centre: Vec2, radius: f32, middle: f32, half: f32) -> Vec<Vec2> {
    let rim = (0..=32)
        .map(|step| centre + Vec2::from_angle(middle + half * (step as f32 / 16.0 - 1.0)) * radius);
    std::iter::once(centre).chain(rim).collect()
}

fn capsule(from: Vec2, to: Vec2, radius: f32, along: Vec2) -> Vec<Vec2> {
    let cap = |centre, way: Vec2| {
        slice(centre, radius, way.to_angle(), std::f32::consts::FRAC_PI_2)
            .into_iter()
            .skip(1)
            .step_by(2)
    };
    cap(to, along).chain(cap(from, -along)).collect()
}

/// A shape flattened against the frame, which it would otherwise spill over.
fn within(bounds: Rect, mut corners: Vec<Vec2>) -> Vec<Vec2> {
    corners.iter_mut().for_each(|corner| *corner = corner.clamp(bounds.min, bounds.max));
    corners.dedup();
    corners
}

fn warning(drawing: &mut Drawing, telegraph: &Telegraph, arena: Arena) {
    let (fill, scale) = (telegraph.fill, arena.scale);
    let mut zone = |whole: Vec<Vec2>, filled: Vec<Vec2>| {
        let [whole, filled] = [whole, filled].map(|corners| within(arena.bounds, corners));
        drawing.polygon(&whole, DANGER.with_alpha(0.2));
        drawing.polygon(&filled, DANGER.with_alpha(0.4));
        drawing.outline(&whole, 2.5, DANGER);
    };
    match telegraph.shape {
        Shape::Circle { centre, radius } => {
            let disc = |size| {
                slice(arena.place(centre), size * scale, 0.0, std::f32::consts::PI)[2..].to_vec()
            };
            zone(disc(radius), disc(radius * fill));
        }
        Shape::Arc { centre, radius, middle, width } => {
            let fan = |size| {
                slice(
                    arena.place(centre),
                    size * scale,
                    middle.to_radians(),
                    width.to_radians() / 2.0,
                )
            };
            zone(fan(radius), fan(radius * fill));
        }
        Shape::Lane { from, to, radius } => {
            let (from, to) = (arena.place(from), arena.place(to));
            let (along, length) = (to - from).normalize_and_length();
            zone(
                capsule(from, to, radius * scale, along),
                capsule(from, from.lerp(to, fill), radius * scale, along),
            );
            for distance in
                (1..).map(|index| index as f32 * CHEVRON_PITCH).take_while(|&along| along < length)
            {
                let (tip, color) = (
                    from + along * distance,
                    if distance < length * fill { Color::WHITE } else { DANGER },
                );
                for side in [along.perp(), -along.perp()] {
                    drawing.line(
                        tip + (along - side) * 1.4,
                        tip + (side - along) * 12.0,
                        4.5,
                        color,
                    );
                }
            }
        }
        Shape::Line { from, to } => {
            let (from, to) = (arena.place(from), arena.place(to));
            drawing.dashes([from, to], [9.0, 7.0], 2.5, DANGER.with_alpha(0.7));
            drawing.line(from, from.lerp(to, fill), 4.0, DANGER);
        }
    }
}
