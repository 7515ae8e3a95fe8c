//! The panels beside the well: the score, the next piece, and a picture of each turn.

use bevy::prelude::*;
use pentacade_core::Game;
use pentacade_cubes::{Action, Cell, Cubes};

use super::lens::Lens;
use super::side::Side;
use super::solids::{self, Cube};
use super::viewpoint::Viewpoint;
use super::{CubesView, map, puzzle, vector};
use crate::kit::*;

/// Each turn's name, the axis on screen that its first way round is anticlockwise about, and both ways.
pub(super) const TURNS: [(&str, Cell, [Action; 2]); 3] = [
    ("cubes-tip", Cell::new(-1, 0, 0), [Action::RotateXBack, Action::RotateX]),
    ("cubes-roll", Cell::new(0, 0, 1), [Action::RotateZ, Action::RotateZBack]),
    ("cubes-spin", Cell::new(0, -1, 0), [Action::RotateYBack, Action::RotateY]),
];
pub(super) const TURN_TOP: f32 = 330.0;
pub(super) const TURN_PITCH: f32 = 64.0;
const NEXT: Rect = area(972.0, 136.0, 192.0, 114.0);

/// The panel of turns.
#[derive(Component)]
#[require(Drawing)]
pub(super) struct Pictures;

#[derive(Component)]
#[require(Drawing)]
pub(super) struct NextPiece;

fn turn_row(row: usize) -> Rect {
    area(972.0, TURN_TOP + TURN_PITCH * row as f32, 192.0, TURN_PITCH - 6.0)
}

#[derive(Component)]
#[require(Drawing)]
pub(super) struct LevelBar;

pub(super) fn spawn_left(game: &Cubes, stage: &mut Stage<CubesView>) {
    map::spawn(game, Side::ALONE, stage);
    if game.puzzle().is_some() {
        return puzzle::spawn_stars(game, stage);
    }
    stage.add(102.0, LevelBar);
    stage.panel(area(142.0, 92.0, 220.0, 218.0), |panel| {
        panel.line(at(163.0, 190.0), at(341.0, 190.0), 2.0, SAND)
    });
    stage.stat(at(164.0, 120.0), "score", Type::SCORE, |seen: &Seen<CubesView>| {
        grouped(seen.game.score())
    });
    stage.stat(at(164.0, 214.0), "level", Type::STAT, |seen: &Seen<CubesView>| {
        seen.game.level().to_string()
    });
    stage.stat(at(264.0, 214.0), "cubes-layers", Type::STAT, |seen: &Seen<CubesView>| {
        seen.game.layers().to_string()
    });
}

pub(super) fn draw_progress(
    runs: Runs<CubesView>,
    mut bars: Query<(Entity, &mut Drawing), With<LevelBar>>,
) {
    for (entity, mut drawing) in &mut bars {
        let (bar, share) = (area(164.0, 272.0, 176.0, 16.0), runs.of(entity).game.level_progress());
        drawing.set_if_neq(Drawing::of(|drawing| drawing.bar(bar, share, CubesView::ACCENT)));
    }
}

pub(super) fn spawn_right(game: &Cubes, stage: &mut Stage<CubesView>) {
    match game.puzzle() {
        Some(_) => puzzle::spawn_tip(game, stage),
        None => spawn_next(Side::ALONE, stage),
    }
    stage.heading(at(1068.0, 312.0), "cubes-turn");
    for (row, (name, ..)) in TURNS.into_iter().enumerate() {
        let caption = Caption::new(stage.words.get(name), Type::BUTTON.sized(18.0)).starting();
        stage.caption(turn_row(row).center() - Vec2::X * 22.0, caption);
    }
    stage.add(102.0, Pictures);
}

pub(super) fn draw(
    runs: Runs<CubesView>,
    (views, screen): (Query<&Viewpoint>, Res<State<Screen>>),
    mut pictures: Query<(Entity, &mut Drawing), With<Pictures>>,
) {
    for (entity, mut drawing) in &mut pictures {
        let seen = runs.of(entity);
        let Ok(view) = views.get(seen.stage) else { continue };
        drawing.set_if_neq(Drawing::of(|drawing| {
            // The rest of the panel is for the keys, which a replay does not show.
            let height = if *screen == Screen::Watching { 244.0 } else { 404.0 };
            drawing.panel(area(958.0, 286.0, 220.0, height));
            for (row, (_, axis, _)) in TURNS.into_iter().enumerate() {
                drawing.rounded(turn_row(row), 12.0, PAPER);
                let lens = view.small_lens(turn_row(row).center() - Vec2::X * 60.0, 23.0);
                skewer(drawing, &lens, vector(view.facing().direction(axis)));
            }
        }));
    }
}

pub(super) fn spawn_next(side: Side, stage: &mut Stage<CubesView>) {
    stage.panel(area(958.0, 92.0, 220.0, 172.0), |panel| panel.rounded(NEXT, 12.0, WELL));
    stage.heading(at(1068.0, 118.0), "next");
    stage.add(102.0, (side, NextPiece));
}

pub(super) fn draw_next(
    runs: Runs<CubesView>,
    views: Query<&Viewpoint>,
    mut pictures: Query<(Entity, &Side, &mut Drawing), With<NextPiece>>,
) {
    for (entity, side, mut drawing) in &mut pictures {
        let seen = runs.of(entity);
        drawing.set_if_neq(Drawing::of(|drawing| {
            if let (Some(next), Ok(view)) = (side.of(seen.game).next_piece(), views.get(seen.stage))
            {
                let cubes: Vec<_> = next.cubes().map(vector).collect();
                paint_fitted(
                    drawing,
                    view.small_lens(NEXT.center(), 34.0),
                    &cubes,
                    NEXT.height() - 10.0,
                    Color::WHITE,
                );
            }
        }));
    }
}

/// Draws a piece about its middle, no more than `room` across whichever way it is turned.
pub(super) fn paint_fitted(
    drawing: &mut Drawing,
    mut lens: Lens,
    cubes: &[Vec3],
    room: f32,
    color: Color,
) {
    let (low, high) = cubes
        .iter()
        .fold((Vec3::MAX, Vec3::MIN), |(low, high), &cube| (low.min(cube), high.max(cube)));
    (lens.target, lens.scale) =
        (low.midpoint(high), lens.scale.min(room / (high - low + 1.0).length()));
    let cubes = solids::piece(cubes.iter().copied(), Vec3::ZERO, Quat::IDENTITY);
    solids::paint(drawing, &lens, cubes.map(|cube| Cube { color, ..cube }).collect(), |_, _| false);
}

/// A cube on a rod that lies along `axis`, with an arrow that goes anticlockwise about that.
fn skewer(drawing: &mut Drawing, lens: &Lens, axis: Vec3) {
    let near = if lens.nearness(axis) > 0.0 { axis } else { -axis };
    let rod = |drawing: &mut Drawing, from: Vec3, to: Vec3| {
        for (width, color) in [(8.0, INK), (3.5, GOLD)] {
            drawing.line(lens.project(from), lens.project(to), width, color);
            [from, to]
                .into_iter()
                .for_each(|end| drawing.disc(lens.project(end), width / 2.0, color));
        }
    };
    let reach = if axis.y == 0.0 { 1.4 } else { 1.1 };
    rod(drawing, Vec3::ZERO, -near * reach);
    solids::paint(drawing, lens, vec![Cube::new(Vec3::ZERO, CubesView::ACCENT)], |_, _| false);
    rod(drawing, near * 0.55, near * reach);
    let (across, middle) = (axis.any_orthonormal_vector() * 0.62, near * (reach - 0.25));
    let step =
        |index| lens.project(middle + Quat::from_axis_angle(axis, 0.42 * index as f32) * across);
    let arc: Vec<_> = (0..12).map(step).collect();
    let (tip, way) = (arc[11], (arc[11] - arc[10]).normalize_or_zero());
    for (grown, color) in [(1.5, CREAM), (0.0, DANGER)] {
        arc.windows(2).for_each(|span| drawing.line(span[0], span[1], 2.5 + 2.0 * grown, color));
        let corners = [way * 1.5, way.perp() - way * 0.3, -way.perp() - way * 0.3];
        drawing.polygon(&corners.map(|corner| tip + corner * (5.0 + grown)), color);
    }
}
