//! What a well holds: the stack, a puzzle's shape, the piece, and where the piece will land.

use bevy::prelude::*;
use pentacade_core::review::Spot;
use pentacade_cubes::{Cell, Cubes, FallingPiece};
use pentacade_front::games::cubes::RAISED_COLOUR;

use super::cues::Afterglow;
use super::gauge::HOLE;
use super::lens::Lens;
use super::piece::Gliding;
use super::puzzle::{TO_FILL, piece_color};
use super::solids::{self, Cube};
use super::{PALE, layer_color, vector, wire};
use crate::kit::*;

const GHOST: Color = rgb(0x8A5FE0);

pub(super) struct Contents<'a> {
    pub(super) game: &'a Cubes,
    pub(super) lens: &'a Lens,
    pub(super) gliding: &'a Gliding,
    pub(super) afterglow: &'a Afterglow,
    pub(super) is_pit: bool,
}

fn centres(cells: impl IntoIterator<Item = Cell>) -> Vec<Vec3> {
    cells.into_iter().map(vector).collect()
}

fn has_landed(piece: FallingPiece) -> bool {
    piece.ghost().eq(piece.cells())
}

impl Contents<'_> {
    fn color(&self, cell: Cell) -> Color {
        let color = match self.game.puzzle().and_then(|attempt| attempt.piece_at(cell)) {
            Some(index) => piece_color(index),
            None if self.game.is_raised(cell) => rgb(RAISED_COLOUR).mix(&layer_color(cell.y), 0.3),
            None => layer_color(cell.y),
        };
        color.mix(&Color::WHITE, self.afterglow.on(cell))
    }

    fn falling(&self, piece: FallingPiece) -> Vec<Cube> {
        let cubes = centres(piece.shape().cubes().iter().copied()).into_iter();
        solids::piece(cubes, self.gliding.pivot, self.gliding.rotation).collect()
    }

    /// All but a piece that is in the air.
    pub(super) fn paint(&self, drawing: &mut Drawing, marks: Option<&Marks>) {
        let (well, lens) = (self.game.well(), self.lens);
        let piece = self.game.piece().filter(|_| marks.is_none());
        let mut cubes: Vec<_> =
            well.cells().map(|it| Cube::new(vector(it), self.color(it))).collect();
        cubes
            .extend(piece.filter(|&it| has_landed(it)).into_iter().flat_map(|it| self.falling(it)));
        solids::paint(drawing, lens, cubes, |cube, normal| {
            let [x, y, z] = (cube.centre + normal).round().as_ivec3().to_array();
            cube.color != Color::WHITE && well.is_filled(Cell::new(x, y, z))
        });

        // These are drawn over the stack, so that nothing in front can hide them.
        if let Some(attempt) = self.game.puzzle() {
            let unfilled = centres(attempt.unfilled());
            solids::paint_glass(drawing, lens, &unfilled, TO_FILL.with_alpha(0.16), TO_FILL);
        }
        if let Some(marks) = marks {
            mark(drawing, lens, marks);
        }
        if let Some(piece) = piece {
            let hint = centres(self.gliding.hint.iter().copied());
            solids::paint_glass(drawing, lens, &hint, GOLD.with_alpha(0.25), GOLD);
            self.paint_ghost(drawing, piece);
        }
    }

    fn paint_ghost(&self, drawing: &mut Drawing, piece: FallingPiece) {
        let (lens, landing) = (self.lens, piece.ghost().collect::<Vec<_>>());
        let (ghost, outside) = (centres(landing.clone()), self.game.sticking_out());
        if has_landed(piece) {
            let edge = Color::WHITE.mix(&GOLD, piece.lock_progress());
            solids::paint_glass(drawing, lens, &ghost, Color::NONE, edge);
        } else if self.is_pit {
            wire::paint_landing(drawing, lens, &ghost, Color::WHITE);
        } else {
            solids::paint_glass(drawing, lens, &ghost, GHOST.with_alpha(0.72), Color::WHITE);
            let is_lowest = |cell: Cell| {
                piece
                    .cells()
                    .all(|other| (other.x, other.z) != (cell.x, cell.z) || other.y >= cell.y)
            };
            for (cell, landing) in piece.cells().zip(&ghost).filter(|it| is_lowest(it.0)) {
                let ends = [landing + Vec3::Y / 2.0, vector(cell) - Vec3::Y / 2.0];
                drawing.dashes(ends.map(|end| lens.project(end)), [3.0, 5.0], 2.0, PALE);
            }
        }
        solids::paint_glass(drawing, lens, &centres(outside.clone()), HOLE.with_alpha(0.6), HOLE);
        let is_puzzle = self.game.puzzle().is_some();
        for cell in if is_puzzle { outside } else { self.game.well().holes_under(&landing) } {
            let centre = lens.project(vector(cell));
            drawing.cross(Rect::from_center_size(centre, Vec2::splat(0.6 * lens.scale)));
        }
    }

    /// A piece in the air. From above, a solid one would hide everything under it.
    pub(super) fn paint_piece(&self, drawing: &mut Drawing, marks: Option<&Marks>) {
        match self.game.piece().filter(|&piece| marks.is_none() && !has_landed(piece)) {
            Some(piece) if self.is_pit => {
                let cubes = centres(piece.shape().cubes().iter().copied());
                wire::paint(drawing, self.lens, &cubes, self.gliding.pivot, self.gliding.rotation);
            }
            Some(piece) => solids::paint(drawing, self.lens, self.falling(piece), |_, _| false),
            None => {}
        }
    }
}

fn mark(drawing: &mut Drawing, lens: &Lens, marks: &Marks) {
    let centres = |spots: &[Spot]| -> Vec<_> {
        let centre = |spot: &Spot| match *spot {
            Spot::Cell(cell) => Some(Vec3::from(cell.map(f32::from))),
            Spot::Disc { .. } => None,
        };
        spots.iter().filter_map(centre).collect()
    };
    let played = marks.color.with_alpha(0.85);
    solids::paint_glass(drawing, lens, &centres(&marks.better), GREEN.with_alpha(0.45), GREEN);
    solids::paint_glass(drawing, lens, &centres(&marks.played), played, Color::WHITE);
    for centre in centres(&marks.harm) {
        drawing.cross(Rect::from_center_size(lens.project(centre), Vec2::splat(lens.scale)));
    }
}
