//! The fighters, each a disc with a letter, and their swords, shields and arrows.

use pentacade_core::Player;
use pentacade_sword::{Activity, Blade, Body, Hero, Look, Scene, Shape, Team, Vector};

use super::arena::cover;
use super::looks::{self, FIRE, GREEN, STEEL};
use super::point;
use crate::kit::*;

const LONGEST_TRAIL_DEGREES: f32 = 170.0;

pub(super) fn draw(scene: &Scene, own: &[Player], canvas: &mut Canvas) {
    for enemy in &scene.enemies {
        arms(enemy, ALARM, canvas);
        let is_warning = scene.telegraphs.iter().any(|telegraph| telegraph.body == enemy.id);
        if let Some(patient) = scene.enemies.iter().find(|it| Some(it.id) == enemy.mending) {
            let beam = Paint::new(GREEN, Texture::Dotted).faded(0.7);
            canvas.line(point(enemy.position), point(patient.position), 0.0, beam);
        }
        let (letter, color) = looks::enemy(enemy.guise);
        let letter = match enemy.activity {
            Activity::Stunned => "*".to_owned(),
            _ if is_warning || enemy.ramming => letter.to_uppercase(),
            _ if enemy.buried => "_".to_owned(),
            _ => letter.to_owned(),
        };
        health(enemy, canvas);
        // What cannot be hit is faint.
        let opacity = if enemy.buried || enemy.height > 0.0 { 0.4 } else { 1.0 };
        figure(enemy, &letter, Paint::new(color, Texture::Outline).faded(opacity), canvas);
    }
    for shot in &scene.projectiles {
        let color = if shot.team == Team::Hero { STEEL } else { GOLD };
        let tail = shot.position - shot.velocity * (3.0 * canvas.dot / shot.velocity.length());
        let paint = Paint::new(color, Texture::Solid);
        canvas.line(point(tail), point(shot.position), shot.radius.max(canvas.dot), paint);
        if shot.team == Team::Hero {
            canvas.label(point(shot.position), "=", color);
        }
    }
    // The player's own is last, so that nobody covers it.
    let mut heroes: Vec<_> = scene.heroes.iter().enumerate().collect();
    heroes.sort_by_key(|&(seat, _)| own.contains(&Player(seat as u8)));
    for (seat, it) in heroes {
        hero(it, looks::sign(seat, scene, own), looks::HEROES[seat], canvas);
    }
}

fn hero(hero: &Hero, mut sign: String, color: Color, canvas: &mut Canvas) {
    let (body, at) = (&hero.body, point(hero.body.position));
    if let Some(help) = hero.raising {
        canvas.ring(at, hero.raise_within, Paint::new(color, Texture::Solid).faded(0.6));
        canvas.disc(at, hero.raise_within * help, Paint::new(GREEN, Texture::Dotted).faded(0.5));
        return canvas.label(at, &format!("{sign}†"), mix(color, INK, 0.4));
    }
    if hero.charge > 0.0 {
        // It closes in, and turns gold once letting go will strike.
        let radius = body.radius + canvas.dot * (2.0 + 5.0 * (1.0 - hero.charge));
        let paint = Paint::new(if hero.charge < 1.0 { STEEL } else { GOLD }, Texture::Solid);
        canvas.ring(at, radius, paint.faded(hero.charge));
        sign.extend((hero.charge == 1.0).then_some('+'));
    }
    let color = if hero.riposte_ready { GOLD } else { color };
    let color = mix(color, CREAM, if body.invulnerable { 0.7 } else { 0.0 });
    arms(body, STEEL, canvas);
    // With no pointer to aim with, the way that the hero faces is the way that it cuts.
    let nose = body.position + body.facing * (body.radius + 2.5 * canvas.dot);
    canvas.disc(point(nose), canvas.dot, Paint::new(CREAM, Texture::Solid));
    sign.extend(hero.riposte_ready.then_some('!'));
    let texture = if body.invulnerable { Texture::Dotted } else { Texture::Solid };
    figure(body, &sign, Paint::new(color, texture), canvas);
}

fn figure(body: &Body, letter: &str, mut paint: Paint, canvas: &mut Canvas) {
    let ailments = [(body.burning, FIRE, '^'), (body.chilled, STEEL, '~')];
    let mut label = letter.to_owned();
    for (_, tint, mark) in ailments.into_iter().filter(|(is_so, ..)| *is_so) {
        paint.color = mix(paint.color, tint, 0.55);
        label.push(mark);
    }
    paint.color = mix(paint.color, CREAM, body.flash);
    canvas.disc(point(body.position), body.radius * body.scale, paint);
    canvas.label(point(body.position), &label, paint.color);
}

fn health(enemy: &Body, canvas: &mut Canvas) {
    if enemy.health < enemy.max_health && enemy.look != Look::Boss {
        let (half, share) =
            (enemy.radius.max(3.0 * canvas.dot), enemy.health as f32 / enemy.max_health as f32);
        let [x, y] = [enemy.position.x - half, enemy.position.y - enemy.radius - 2.0 * canvas.dot];
        canvas.line([x, y], [x + 2.0 * half * share, y], 0.0, Paint::new(CREAM, Texture::Solid));
    }
}

fn arms(body: &Body, color: Color, canvas: &mut Canvas) {
    if let Some(shield) = body.shield.filter(|shield| shield.raised) {
        let (centre, radius) = (body.position, body.radius + 2.0 * canvas.dot);
        let slice = Shape::Arc { centre, radius, middle: body.facing.degrees(), width: shield.arc };
        canvas.shape(([point(centre); 2], radius), Paint::new(CREAM, Texture::Solid), |[x, y]| {
            let dot = Vector::new(x, y);
            slice.distance(dot).max(body.radius - dot.distance(centre))
        });
    }
    // A sword at rest would only be clutter at this size.
    if let Some(Blade { hilt, tip, live: true, swept, .. }) = body.blade {
        let (reach, swept) =
            (tip - body.position, swept.clamp(-LONGEST_TRAIL_DEGREES, LONGEST_TRAIL_DEGREES));
        let (radius, middle) = (reach.length(), reach.degrees() - swept / 2.0);
        let trail = Shape::Arc { centre: body.position, radius, middle, width: swept.abs() };
        cover(canvas, trail, Paint::new(color, Texture::Dotted).faded(0.5));
        canvas.line(point(hilt), point(tip), canvas.dot, Paint::new(CREAM, Texture::Solid));
    }
}
