//! What one move does to a stack.

use pentacade_core::review::{Line, Safety, Spot, Why};

use super::stack::Stack;
use crate::bot::evaluate::{Cost, LOST, cost};
use crate::bot::plan::{judging_work, straight_drops};
use crate::piece::{Piece, Placement};
use crate::{Cell, Cubes, Rotation};

/// A hole under more cubes than this is a long way from being dug out anyway.
const SHALLOW_COVER: i32 = 2;

#[derive(Clone)]
pub(super) struct Outcome {
    pub(super) cells: Vec<Cell>,
    pub(super) layers: u32,
    pub(super) after: Stack,
    /// The cells that were open to the sky and no longer are, as numbered before the move.
    pub(super) covered: Vec<Cell>,
    /// The older holes, near the surface, that it puts more cubes over.
    pub(super) buried: Vec<Cell>,
    /// Whether it goes under a roof.
    pub(super) is_tucked: bool,
    pub(super) is_fatal: bool,
    pub(super) cost: Cost,
}

impl Outcome {
    pub(super) fn of(piece: Piece, game: &Cubes) -> Self {
        let (before, set) = (game.well(), game.piece_set());
        let mut well = before.clone();
        let full = well.place(piece.pose(), piece.corner());
        let mut cells: Vec<_> = piece.cells().collect();
        cells.sort_unstable();

        let (mut covered, mut buried) = (Vec::new(), Vec::new());
        let stays = |cell: &&Cell| full >> cell.y & 1 == 0;
        for &cell in cells.iter().filter(stays) {
            let (surface, at) = (before.column_height(cell.x, cell.z), |y| Cell { y, ..cell });
            covered.extend((surface..cell.y).map(at).filter(|under| !cells.contains(under)));
            let mut shallow = ((surface - 1 - SHALLOW_COVER).max(0)..surface).map(at);
            let hole = shallow.rfind(|&under| !before.is_filled(under));
            buried.extend(hole.filter(|_| cell.y >= surface));
        }
        for list in [&mut covered, &mut buried] {
            list.sort_unstable();
            list.dedup();
        }
        let is_shut_out = |id| !set.spawn(id).fits(&well);
        let is_fatal = game.next_id().map_or_else(|| set.ids().all(is_shut_out), is_shut_out);
        Self {
            is_tucked: cells.iter().any(|cell| cell.y < before.column_height(cell.x, cell.z)),
            cells,
            layers: full.count_ones(),
            covered,
            buried,
            is_fatal,
            cost: cost(&well) + if is_fatal { LOST } else { 0 },
            after: Stack::of(well),
        }
    }

    /// The least cost once the next piece, if it is shown, has been dropped; and the work done.
    pub(super) fn cost_after_next(&self, game: &Cubes) -> (Cost, u32) {
        let Some(id) = game.next_id().filter(|_| !self.is_fatal) else { return (self.cost, 1) };
        let (shape, well) = (game.piece_set().spawn(id).shape, &self.after.well);
        let poses = shape.distinct_rotations().map(|rotation| shape.pose(rotation));
        let wells = poses.flat_map(|pose| straight_drops(well, pose));
        wells.fold((LOST, 1), |(least, work), after| {
            (cost(&after).min(least), work + judging_work(well))
        })
    }

    /// Whether it covers just one cell, which is all that a piece plainly slides into.
    pub(super) fn is_mendable(&self) -> bool {
        self.covered.len() == 1 && !self.is_fatal
    }

    /// The height of its highest cube.
    pub(super) fn top(&self) -> i32 {
        self.cells.iter().fold(0, |top, cell| top.max(cell.y + 1))
    }

    pub(super) fn line(&self, why: Why) -> Line {
        let safety = if self.is_fatal { Safety(0) } else { self.after.safety() };
        Line { why, safety, spots: spots(&self.cells) }
    }
}

/// The falling piece of `game`, locked in `cells`, which are in the order of its cubes.
pub(super) fn placed_in<'a>(cells: &[Cell], game: &'a Cubes) -> Piece<'a> {
    let shape = game.current().shape;
    let lying = |rotation: Rotation| {
        let pivot = cells[0] - rotation.apply(shape.cubes()[0]);
        Piece { shape, at: Placement { pivot, rotation } }
    };
    let piece = Rotation::all().map(lying).find(|piece| piece.cells().eq(cells.iter().copied()));
    piece.expect("the cells are those of the piece")
}

pub(super) fn spots(cells: &[Cell]) -> Vec<Spot> {
    cells.iter().map(|cell| Spot::Cell([cell.x, cell.y, cell.z].map(|at| at as i16))).collect()
}
