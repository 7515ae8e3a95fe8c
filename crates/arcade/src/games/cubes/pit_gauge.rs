//! The pit's gauge: a box for each layer with its count of cubes, and a frame on the piece's.

use bevy::prelude::*;
use pentacade_cubes::Cubes;

use super::gauge::{HOLE, cross};
use super::layout::Layout;
use super::side::Side;
use super::viewpoint::Viewpoint;
use super::{CubesView, PALE, layer_color};
use crate::kit::*;

#[derive(Component)]
#[require(Drawing)]
pub(super) struct PitGauge;

/// The figure on this layer's box. That one past the last is the heading.
#[derive(Component, Debug)]
pub(super) struct Count(i32);

fn slot(game: &Cubes, layout: Layout, layer: i32) -> Rect {
    let gauge = layout.gauge();
    let pitch = (gauge.height() / game.well().size().height as f32).min(48.0);
    let bottom = gauge.min.y + pitch * layer as f32;
    Rect::new(gauge.min.x, bottom, gauge.max.x, bottom + pitch * 0.8)
}

pub(super) fn spawn(game: &Cubes, side: Side, stage: &mut Stage<CubesView>) {
    let height = game.well().size().height;
    stage.add(2.0, (side, PitGauge));
    for layer in 0..height {
        let caption = Caption::new("", Type::STAT.sized(17.0).colored(layer_color(layer)));
        stage.caption(Vec2::ZERO, caption).insert((side, Count(layer)));
    }
    let heading = Caption::new(stage.words.get("cubes-fill"), Type::LABEL.colored(PALE));
    stage.caption(Vec2::ZERO, heading).insert((side, Count(height)));
}

pub(super) fn draw(
    runs: Runs<CubesView>,
    views: Query<&Viewpoint>,
    mut gauges: Query<(Entity, &Side, &mut Drawing), With<PitGauge>>,
    mut counts: Query<(Entity, &Side, &Count, &mut Caption, &mut Transform)>,
) {
    let shown = |part, side: &Side| {
        let seen = runs.of(part);
        let view = views.get(seen.stage).ok().filter(|view| view.tilt() > 0.0)?;
        Some((side.of(seen.game), view.layout))
    };
    for (entity, side, mut drawing) in &mut gauges {
        if let Some((game, layout)) = shown(entity, side) {
            drawing.set_if_neq(Drawing::of(|drawing| paint(drawing, game, layout)));
        }
    }
    for (entity, side, &Count(layer), caption, transform) in &mut counts {
        let Some((game, layout)) = shown(entity, side) else { continue };
        let place = slot(game, layout, layer).center() + Vec2::Y * 3.0;
        let place = place.extend(transform.translation.z);
        transform.map_unchanged(|transform| &mut transform.translation).set_if_neq(place);
        if let Some(fill) = game.well().fills().nth(layer as usize) {
            let text = if fill.cubes > 0 { fill.cubes.to_string() } else { String::new() };
            caption.map_unchanged(|caption| &mut caption.text).set_if_neq(text);
        }
    }
}

fn paint(drawing: &mut Drawing, game: &Cubes, layout: Layout) {
    for (layer, fill) in (0..).zip(game.well().fills()) {
        let slot = slot(game, layout, layer);
        drawing.rounded(slot, 7.0, INK);
        if fill.cubes > 0 {
            let share = fill.cubes as f32 / game.well().cells_per_layer() as f32;
            let size = Vec2::new(((slot.width() - 8.0) * share).max(6.0), slot.height() / 6.0);
            let corner = slot.min + Vec2::new(4.0, 3.0);
            drawing.rounded(Rect::from_corners(corner, corner + size), 3.0, layer_color(layer));
        }
        if fill.holes > 0 {
            cross(drawing, slot.max - 9.0, 3.5, HOLE);
        }
    }
    let heights = || game.piece().into_iter().flat_map(|piece| piece.cells()).map(|cell| cell.y);
    if let Some((low, high)) = heights().min().zip(heights().max()) {
        let frame = slot(game, layout, low).union(slot(game, layout, high));
        drawing.rounded_outline(frame, 7.0, 3.0, Color::WHITE);
    }
}
