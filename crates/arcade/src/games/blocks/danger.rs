//! A well that is nearly full shows it, by more than colour, and sounds it.

use std::f32::consts::TAU;

use bevy::prelude::*;
use pentacade_blocks::Danger;
use pentacade_core::{Game, Seat, Status};

use super::BlocksView;
use super::layout::Layout;
use crate::kit::*;

const AMBER: Color = rgb(0xFFB63D);
const RED: Color = rgb(0xFF4D5E);
/// How many rows at the top of the well are tinted.
const TINTED_ROWS: u8 = 8;

/// The tint behind the stack.
#[derive(Component)]
#[require(Drawing)]
pub(super) struct Glow;

/// The colour on the frame and its signs, with the number of the heartbeat that sounded last.
#[derive(Component, Debug, Default)]
#[require(Drawing, Sprites)]
pub(super) struct Alarm(u64);

pub(super) fn spawn(layout: Layout, stage: &mut Stage<BlocksView>) {
    stage.add(0.5, (layout, Glow));
    stage.add(5.5, (layout, Alarm::default()));
}

/// Its colour, its strength and the seconds from one heartbeat to the next.
fn look(danger: Danger) -> Option<(Color, f32, f32)> {
    match danger {
        Danger::Critical => Some((RED, 0.26, 0.7)),
        Danger::High => Some((AMBER, 0.12, 1.4)),
        _ => None,
    }
}

pub(super) fn show(
    runs: Runs<BlocksView>,
    mut effects: Effects,
    mut glows: Query<(Entity, &Layout, &mut Drawing), (With<Glow>, Without<Alarm>)>,
    mut alarms: Query<(Entity, &Layout, &mut Alarm, &mut Drawing, &mut Sprites)>,
) {
    let look_of = |seen: &Seen<BlocksView>, layout: &Layout| {
        let well = layout.state(seen.game);
        let is_in_play = !well.is_topped_out() && seen.game.status() == Status::Playing;
        look(well.danger()).filter(|_| is_in_play && seen.marks.is_none())
    };
    for (entity, layout, mut drawing) in &mut glows {
        let look = look_of(&runs.of(entity), layout);
        drawing.set_if_neq(Drawing::of(|drawing| {
            let Some((color, strength, _)) = look else { return };
            for row in 0..TINTED_ROWS {
                let top = layout.well.max.y - f32::from(row) * layout.cell;
                let band = Rect::new(layout.well.min.x, top - layout.cell, layout.well.max.x, top);
                let share = 1.0 - f32::from(row) / f32::from(TINTED_ROWS);
                drawing.tile(band, color.with_alpha(strength * share * share));
            }
        }));
    }
    for (entity, layout, mut alarm, mut drawing, mut sprites) in &mut alarms {
        let seen = runs.of(entity);
        let Some((color, _, period)) = look_of(&seen, layout) else {
            drawing.set_if_neq(default());
            sprites.set_if_neq(default());
            continue;
        };
        // By the run's own time, so that it stands still when that does.
        let beats = seen.elapsed.as_secs_f32() / period;
        let is_own = seen.seats[layout.player.index()] != Seat::Bot || seen.seats.len() == 1;
        if std::mem::replace(&mut alarm.0, beats as u64) + 1 == beats as u64
            && is_own
            && !seen.has_jumped
        {
            effects.sound(seen.stage, Sound::of(Voice::Felt).pitched(-12.0).softened(0.8));
        }
        drawing.set_if_neq(Drawing::of(|frame| {
            frame.rounded_outline(layout.well.inflate(8.5), 17.5, 7.0, color)
        }));
        let swell = if seen.allows_motion() { 1.0 + 0.1 * (beats * TAU).cos() } else { 1.0 };
        let corners = [layout.well.max.with_x(layout.well.min.x), layout.well.max];
        let sign = |corner| {
            Placed::new(Art::new("ui-warning", (layout.cell * 1.4).max(20.0)), corner)
                .scaled(swell)
                .layer(1.0)
        };
        sprites.set_if_neq(Sprites(
            corners.into_iter().take(if color == RED { 2 } else { 1 }).map(sign).collect(),
        ));
    }
}
