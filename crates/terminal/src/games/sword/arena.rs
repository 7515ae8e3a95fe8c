//! What lies on the floor: pillars, blasts, and the warnings of attacks and arrivals.

use pentacade_sword::{Event, Scene, Shape, Sword, Team, Telegraph, Vector};

use super::{looks, point};
use crate::kit::*;

const ZONE: Paint = Paint::new(ALARM, Texture::Outline).faded(0.3);
const FILLED: Paint = Paint::new(ALARM, Texture::Dotted).faded(0.45);

pub(super) fn draw(seen: &Seen<Sword>, scene: &Scene, canvas: &mut Canvas) {
    for Telegraph { shape, fill, .. } in &scene.telegraphs {
        cover(canvas, *shape, ZONE);
        cover(canvas, part_of(*shape, *fill), FILLED);
    }
    for mark in &scene.marks {
        canvas.disc(point(mark.position), mark.radius, ZONE);
        canvas.disc(point(mark.position), mark.radius * mark.fill, FILLED);
        canvas.label(point(mark.position), "+", mix(WELL, ALARM, 0.5));
    }
    for bomb in &scene.bombs {
        // It lands half way through its fuse, and lies there.
        let at = bomb.from.lerp(bomb.to, (2.0 * bomb.fill).min(1.0));
        canvas.label(point(at), "●", mix(GOLD, ALARM, bomb.fill));
    }
    for event in seen.flashes(120) {
        let (at, radius, color) = match *event {
            Event::Slam { at, radius, team: Team::Hero } => (at, radius, looks::STEEL),
            Event::Slam { at, radius, .. } | Event::Kill { at, radius, .. } => (at, radius, GOLD),
            _ => continue,
        };
        canvas.disc(point(at), radius, Paint::new(color, Texture::Dotted).faded(0.6));
    }
    for pillar in &scene.floor.pillars {
        canvas.disc(
            point(pillar.centre()),
            pillar.radius,
            Paint::new(looks::ground(scene)[1], Texture::Solid),
        );
    }
}

/// Paints the ground that the rules say a shape covers.
pub(super) fn cover(canvas: &mut Canvas, shape: Shape, paint: Paint) {
    match shape {
        Shape::Lane { from, to, radius } => canvas.line(point(from), point(to), radius, paint),
        Shape::Line { from, to } => canvas.line(point(from), point(to), canvas.dot, paint),
        Shape::Circle { centre, radius } => canvas.disc(point(centre), radius, paint),
        Shape::Arc { centre, radius, .. } => {
            let distance = |[x, y]: Point| shape.distance(Vector::new(x, y));
            canvas.shape(([point(centre); 2], radius), paint, distance);
        }
    }
}

/// A warning fills outwards from its attacker, and strikes when it is full.
fn part_of(mut shape: Shape, share: f32) -> Shape {
    match &mut shape {
        Shape::Lane { from, to, .. } | Shape::Line { from, to } => *to = from.lerp(*to, share),
        Shape::Circle { radius, .. } | Shape::Arc { radius, .. } => *radius *= share,
    }
    shape
}
