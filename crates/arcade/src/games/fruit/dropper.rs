//! The claw on its rail with the fruit that it holds, and the guide to where that will touch.

use bevy::prelude::*;
use pentacade_core::{Game, Status};
use pentacade_fruit::{Fruit, Jar};

use super::controls::Command;
use super::glass::Glass;
use super::{FruitView, kinds};
use crate::kit::*;

/// How far above the held fruit's centre the claw's and the rail's are.
const CLAW_ABOVE: f32 = 34.0;
const RAIL_ABOVE: f32 = 67.0;
/// The room over the jar that the claw and the rail take.
pub(super) const HEADROOM: f32 = 130.0;
/// How far to the side an arm at rest holds its tip, and how far that is below its pivot.
const ARM_REACH: f32 = 43.0;
const ARM_LENGTH: f32 = 56.0;
const DOT_PITCH: f32 = 13.0;

#[derive(Component)]
#[require(Sprites)]
pub(super) struct Claw;

#[derive(Component, Debug, Default)]
#[require(Drawing)]
pub(super) struct Guide {
    wants_hint: bool,
}

fn dropper_x(jar: &Jar, seen: &Seen<FruitView>) -> f32 {
    jar.previous_dropper_x().lerp(jar.dropper_x(), seen.blend)
}

pub(super) fn show_claw(
    runs: Runs<FruitView>,
    mut claws: Query<(Entity, &Glass, &mut Sprites), With<Claw>>,
) {
    for (entity, glass, mut sprites) in &mut claws {
        let seen = runs.of(entity);
        let (game, jar) = (seen.game, glass.jar(seen.game));
        let held = glass.place_falling([dropper_x(jar, &seen), game.hold_height()]);
        let radius = game.radius(jar.held()) * glass.scale;
        let ready =
            if jar.is_holding() { ((jar.cooldown_progress() - 0.4) / 0.6).max(0.0) } else { 0.0 };
        let grown = if seen.allows_motion() {
            EaseFunction::BackOut.sample_clamped(ready)
        } else {
            ready.ceil()
        };
        let rail = Art::sized("jar-rail", glass.inside.width() + 96.0, 20.0);
        // The arms spring open at a drop, and close on the next fruit as it grows.
        let grip = ((ARM_REACH - radius - 3.0) / ARM_LENGTH).clamp(-0.5, 0.62);
        let closing = (grip.min(0.0) - 0.2).lerp(grip, ready);
        let arm = |other, angle| {
            let pivot = held + Vec2::Y * (CLAW_ABOVE + 12.0);
            Placed::new(Art::new("jar-claw-arms", 128.0).without(other), pivot)
                .turned(angle)
                .layer(2.15)
        };
        sprites.set_if_neq(Sprites(vec![
            arm("right", closing),
            arm("left", -closing),
            Placed::new(rail, Vec2::new(0.0, held.y + RAIL_ABOVE)),
            Placed::new(kinds::art(game, jar.held(), radius), held).scaled(grown).layer(2.1),
            Placed::new(Art::new("jar-claw", 128.0), held + Vec2::Y * CLAW_ABOVE).layer(2.2),
        ]));
    }
}

pub(super) fn show_guide(
    runs: Runs<FruitView>,
    mut notices: MessageWriter<Notice>,
    mut guides: Query<(Entity, &Glass, &mut Guide, &mut Drawing)>,
) {
    for (entity, &glass, mut guide, mut drawing) in &mut guides {
        let seen = runs.of(entity);
        let (game, jar) = (seen.game, glass.jar(seen.game));
        let answer = game.puzzle().and_then(|attempt| attempt.answer());
        if seen.commands.contains(&Command::Hint) && game.puzzle().is_some() {
            guide.wants_hint = !guide.wants_hint && answer.is_some();
            notices.write_batch(
                answer.is_none().then(|| Notice::news(seen.words.get("fruit-no-hint"))),
            );
        }
        let is_aiming =
            game.status() == Status::Playing && seen.marks.is_none() && jar.is_holding();
        drawing.set_if_neq(Drawing::of(|drawing| {
            if let Some(x) = answer.filter(|_| is_aiming && guide.wants_hint) {
                paint_path(drawing, game, glass, x, 3.5, GREEN.mix(&INK, 0.25));
            }
            if is_aiming {
                // It is faint while a drop would wait for the pile to rest.
                let color = MUTED.with_alpha(if jar.is_waiting() { 0.25 } else { 0.8 });
                paint_path(drawing, game, glass, dropper_x(jar, &seen), 2.0, color);
            }
        }));
    }
}

fn paint_path(drawing: &mut Drawing, game: &Fruit, glass: Glass, x: f32, width: f32, color: Color) {
    let jar = glass.jar(game);
    let (touch, radius) = (jar.first_touch_at(x), game.radius(jar.held()) * glass.scale);
    let (from, centre) = (glass.place([x, game.jar_size()[1]]), glass.place(touch.centre));
    for dot in 0..((from.y - centre.y - radius) / DOT_PITCH) as i32 {
        drawing.disc(from - Vec2::Y * DOT_PITCH * (dot as f32 + 0.5), width, color);
    }
    if centre.y < from.y {
        drawing.ring(centre, Vec2::splat(radius - 1.0), width, color);
    }
}
