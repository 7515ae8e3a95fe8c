//! The well from above: each column's height, the holes that it covers, and the falling piece's
//! footprint, with the columns in which a drop would make one.
//!
//! It turns with the camera, so that the arrows move the footprint just as they point.

use std::collections::BTreeMap;

use bevy::prelude::*;
use pentacade_cubes::{Cell, Cubes, Facing, Size};

use super::gauge::{HOLE, cross};
use super::puzzle::TO_FILL;
use super::side::Side;
use super::viewpoint::Viewpoint;
use super::{CubesView, layer_color, vector};
use crate::kit::*;

const BOUNDS: Rect = area(166.0, 383.0, 172.0, 172.0);

#[derive(Component)]
#[require(Drawing)]
pub(super) struct Map;

/// The figure on the column at this x and z.
#[derive(Component, Debug)]
pub(super) struct Height(i32, i32);

fn pitch(size: Size) -> f32 {
    BOUNDS.width() / size.width.max(size.depth) as f32
}

fn centre(size: Size, facing: Facing, x: i32, z: i32) -> Vec2 {
    let from_middle =
        vector(Cell::new(x, 0, z)) - vector(Cell::new(size.width - 1, 0, size.depth - 1)) / 2.0;
    let [right, up] =
        [Cell::new(1, 0, 0), Cell::new(0, 0, -1)].map(|way| vector(facing.direction(way)));
    BOUNDS.center() + Vec2::new(from_middle.dot(right), from_middle.dot(up)) * pitch(size)
}

fn columns(size: Size) -> impl Iterator<Item = (i32, i32)> {
    (0..size.depth).flat_map(move |z| (0..size.width).map(move |x| (x, z)))
}

/// The cells that a puzzle has still to fill. Finding them rebuilds its well, so ask once a frame.
fn unfilled(game: &Cubes) -> Option<Vec<Cell>> {
    game.puzzle().map(|attempt| attempt.unfilled().collect())
}

/// A column's height or, in a puzzle, how many of its cells are `unfilled`.
fn figure(game: &Cubes, unfilled: Option<&[Cell]>, x: i32, z: i32) -> i32 {
    match unfilled {
        Some(cells) => cells.iter().filter(|cell| (cell.x, cell.z) == (x, z)).count() as i32,
        None => game.well().column_height(x, z),
    }
}

pub(super) fn spawn(game: &Cubes, side: Side, stage: &mut Stage<CubesView>) {
    let size = game.well().size();
    stage.panel(area(142.0, 335.0, 220.0, 238.0), |panel| {
        panel.rounded(BOUNDS.inflate(4.0), 10.0, INK)
    });
    stage.heading(
        at(252.0, 361.0),
        if game.puzzle().is_some() { "cubes-to-fill" } else { "cubes-from-above" },
    );
    stage.add(102.0, (side, Map));
    for (x, z) in columns(size) {
        let style = Type::BUTTON.sized((pitch(size) * 0.68).min(20.0));
        stage.caption(Vec2::ZERO, Caption::new("", style)).insert((side, Height(x, z)));
    }
}

pub(super) fn draw(
    runs: Runs<CubesView>,
    views: Query<&Viewpoint>,
    mut maps: Query<(Entity, &Side, &mut Drawing), With<Map>>,
) {
    for (entity, side, mut drawing) in &mut maps {
        let seen = runs.of(entity);
        let game = side.of(seen.game);
        let (well, facing) =
            (game.well(), views.get(seen.stage).map(Viewpoint::facing).unwrap_or_default());
        let (size, half) = (well.size(), pitch(well.size()) / 2.0);
        let unfilled = unfilled(game);
        drawing.set_if_neq(Drawing::of(|drawing| {
            for (x, z) in columns(size) {
                let color = match figure(game, unfilled.as_deref(), x, z) {
                    _ if !well.is_open(x, z) => continue,
                    0 => rgb(0x54437A),
                    _ if game.puzzle().is_some() => TO_FILL,
                    height => layer_color(height - 1),
                };
                drawing.rounded(
                    Rect::from_center_half_size(
                        centre(size, facing, x, z),
                        Vec2::splat(half - 1.2),
                    ),
                    4.0,
                    color,
                );
            }
            let cells = game.piece().into_iter().flat_map(|piece| piece.cells());
            let footprint: Vec<_> =
                cells.map(|cell| centre(size, facing, cell.x, cell.z)).collect();
            for (width, color) in [(7.0, INK), (3.0, Color::WHITE)] {
                for (&middle, out) in footprint
                    .iter()
                    .flat_map(|cell| [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|out| (cell, out)))
                {
                    if footprint
                        .iter()
                        .all(|other| other.distance(middle + out * 2.0 * half) > half)
                    {
                        let (edge, along) =
                            (middle + out * half, out.perp() * (half + width / 2.0));
                        drawing.line(edge - along, edge + along, width, color);
                    }
                }
            }
            if game.puzzle().is_none() {
                mark_holes(drawing, game, facing);
            }
        }));
    }
}

/// A dark badge on a column that covers a hole, and a red one where the drop would make one.
fn mark_holes(drawing: &mut Drawing, game: &Cubes, facing: Facing) {
    let (well, size) = (game.well(), game.well().size());
    let landing: Vec<_> = game.piece().into_iter().flat_map(|piece| piece.ghost()).collect();
    let (made, half) = (well.holes_under(&landing), pitch(size) / 2.0);
    for (x, z) in columns(size) {
        let is_made = made.iter().any(|hole| (hole.x, hole.z) == (x, z));
        let badges = [(well.covers_hole(x, z), 1.0, INK, HOLE), (is_made, -1.0, DANGER, CREAM)];
        for (_, side, fill, ink) in badges.into_iter().filter(|badge| badge.0) {
            let corner = centre(size, facing, x, z) + side * 0.62 * half;
            drawing.disc(corner, 0.5 * half, INK);
            drawing.disc(corner, 0.42 * half, fill);
            cross(drawing, corner, 0.2 * half, ink);
        }
    }
}

pub(super) fn label(
    runs: Runs<CubesView>,
    views: Query<&Viewpoint>,
    mut labels: Query<(Entity, &Side, &Height, &mut Caption, &mut Transform)>,
) {
    let mut puzzles = BTreeMap::new();
    for (entity, side, &Height(x, z), caption, transform) in &mut labels {
        let seen = runs.of(entity);
        let (well, facing) = (
            side.of(seen.game).well(),
            views.get(seen.stage).map(Viewpoint::facing).unwrap_or_default(),
        );
        let unfilled = puzzles.entry(seen.stage).or_insert_with(|| unfilled(seen.game));
        let height = Some(figure(side.of(seen.game), unfilled.as_deref(), x, z))
            .filter(|&height| height > 0 && well.is_open(x, z));
        caption
            .map_unchanged(|caption| &mut caption.text)
            .set_if_neq(height.map(|height| height.to_string()).unwrap_or_default());
        let place = centre(well.size(), facing, x, z).extend(transform.translation.z);
        transform.map_unchanged(|transform| &mut transform.translation).set_if_neq(place);
    }
}
