//! The well: its floor and glass walls, around what it holds.

use bevy::prelude::*;
use pentacade_core::Player;
use pentacade_cubes::{Cubes, Well};

use super::contents::Contents;
use super::cues::Afterglow;
use super::gauge::HOLE;
use super::lens::Lens;
use super::piece::Gliding;
use super::side::Side;
use super::viewpoint::Viewpoint;
use super::{CubesView, PALE};
use crate::kit::*;

const GLASS: Color = rgb(0x54437A);
const GRID: Color = rgb(0x6C5B93);
const SIDES: [IVec3; 4] = [IVec3::X, IVec3::NEG_X, IVec3::Z, IVec3::NEG_Z];

#[derive(Component)]
#[require(Drawing, Gliding, Afterglow)]
pub(super) struct Scene;

/// Marks a scene that is too small to be read as a pit.
#[derive(Component)]
pub(super) struct SmallRival;

pub(super) fn draw(
    runs: Runs<CubesView>,
    views: Query<&Viewpoint>,
    mut scenes: Query<(Entity, &Side, &Gliding, &Afterglow, Has<SmallRival>, &mut Drawing)>,
) {
    for (entity, side, gliding, afterglow, is_small, mut drawing) in &mut scenes {
        let seen = runs.of(entity);
        let Ok(view) = views.get(seen.stage) else { continue };
        let view = if is_small { &view.sideways() } else { view };
        let game = side.of(seen.game);
        let (lens, is_pit) = (view.lens(game.well().size()), view.tilt() > 0.6);
        let marks = seen.marks.filter(|_| side.player == Player::ONE);
        drawing.set_if_neq(Drawing::of(|drawing| {
            plinth(drawing, &lens, game.well());
            walls(drawing, &lens, game, is_pit);
            let contents = Contents { game, lens: &lens, gliding, afterglow, is_pit };
            contents.paint(drawing, marks);
            afterglow.paint_layers(drawing, &lens, open_columns(game.well()));
            let is_high = is_near_ceiling(game) && marks.is_none();
            let (width, color) = if is_high { (7.0, HOLE) } else { (2.5, PALE) };
            for [from, to] in rim(game.well()) {
                drawing.line(lens.project(from), lens.project(to), width, color);
            }
            contents.paint_piece(drawing, marks);
        }));
    }
}

/// Whether the stack has three layers of room or fewer, or in a low well a third of its height.
pub(super) fn is_near_ceiling(game: &Cubes) -> bool {
    let well = game.well();
    well.headroom() <= (well.size().height / 3).min(3)
        && game.piece().is_some()
        && game.puzzle().is_none()
}

fn open_columns(well: &Well) -> impl Iterator<Item = IVec3> {
    let columns = (0..well.size().depth)
        .flat_map(|z| (0..well.size().width).map(move |x| IVec3::new(x, 0, z)));
    columns.filter(|column| well.is_open(column.x, column.z))
}

/// The middle of the foot of each stretch of wall, and the way out through it.
fn wall_feet(well: &Well) -> impl Iterator<Item = (Vec3, Vec3)> {
    let sides = open_columns(well).flat_map(|column| SIDES.map(|side| (column, side)));
    let closed = sides.filter(|(column, side)| !well.is_open(column.x + side.x, column.z + side.z));
    closed
        .map(|(column, side)| (column.as_vec3() + (side.as_vec3() - Vec3::Y) / 2.0, side.as_vec3()))
}

fn rim(well: &Well) -> impl Iterator<Item = [Vec3; 2]> {
    let up = Vec3::Y * well.size().height as f32;
    wall_feet(well)
        .map(move |(foot, out)| [-0.51, 0.51].map(|end| foot + up + out.cross(Vec3::Y) * end))
}

fn plinth(drawing: &mut Drawing, lens: &Lens, well: &Well) {
    let size = Vec3::new(well.size().width as f32, 0.0, well.size().depth as f32);
    let (half, centre) =
        (size / 2.0 + Vec3::new(0.3, 0.2, 0.3), (size - 1.0) / 2.0 - Vec3::Y * 0.2);
    let sides = SIDES.map(|side| (side.as_vec3(), Vec3::Y));
    for (normal, along) in sides.into_iter().chain([(Vec3::Y, Vec3::Z)]) {
        if let Some(face) =
            lens.square(centre + normal * half, along * half, normal.cross(along) * half)
        {
            drawing.facet(face, rgb(0xB79F80).mix(&CREAM, lens.light(normal).powi(2)));
            drawing.outline(&face, 2.5, INK);
        }
    }
    for column in open_columns(well) {
        if let Some(tile) =
            lens.square(column.as_vec3() - Vec3::Y / 2.0, Vec3::Z / 2.0, Vec3::X / 2.0)
        {
            drawing.facet(tile, INK);
            drawing.outline(&tile, 1.2, GRID);
        }
    }
}

/// The walls that face the eye from behind, ruled so that heights can be counted. In the pit, a
/// pale band goes round them at the foot of the piece.
fn walls(drawing: &mut Drawing, lens: &Lens, game: &Cubes, is_pit: bool) {
    let well = game.well();
    let band = game.piece().filter(|_| is_pit).and_then(|it| it.cells().map(|cell| cell.y).min());
    let height = well.size().height;
    let half = Vec3::Y * height as f32 / 2.0;
    // Walls within the well, as round a closed column, are faint enough to see past.
    let is_outer = |beyond: Vec3| {
        beyond.x < -0.5
            || beyond.z < -0.5
            || beyond.x > lens.target.x * 2.0 + 0.5
            || beyond.z > lens.target.z * 2.0 + 0.5
    };
    let mut feet: Vec<_> = wall_feet(well).collect();
    feet.sort_by(|a, b| lens.nearness(a.0).total_cmp(&lens.nearness(b.0)));
    for (foot, out) in feet {
        let along = out.cross(Vec3::Y) / 2.0;
        let Some(panel) = lens.square(foot + half, along, half) else { continue };
        let glass =
            GLASS.mix(&INK, if is_pit { 0.55 * (1.0 - lens.light_from_above(out)) } else { 0.0 });
        drawing.facet(panel, glass.with_alpha(if is_outer(foot + out / 2.0) { 1.0 } else { 0.7 }));
        if let Some(y) = band {
            let at =
                |end: f32, up: f32| lens.project(foot + along * end + Vec3::Y * (y as f32 + up));
            drawing.facet(
                [at(-1.0, 0.0), at(1.0, 0.0), at(1.0, 1.0), at(-1.0, 1.0)],
                CubesView::ACCENT.with_alpha(0.1),
            );
        }
        drawing.outline(&panel, 1.2, GRID);
        for level in (1..height).map(|y| foot + Vec3::Y * y as f32) {
            drawing.line(lens.project(level - along), lens.project(level + along), 1.2, GRID);
        }
    }
}
