//! The ways that the pieces left can fill the cells left, whether or not they can get there.

use super::Attempt;
use crate::piece::Placement;
use crate::pieces::ShapeId;
use crate::{Cell, PieceSet, Rotation, Well};

/// One way for a piece to lie.
#[derive(Clone, Copy, Debug)]
struct Way {
    id: ShapeId,
    rotation: Rotation,
    /// Its first cube by y, then z, then x, about the pivot.
    first: Cell,
    /// An earlier piece of the same shape, which is always used before it.
    twin: Option<ShapeId>,
}

/// A depth-first search that always fills the lowest empty cell, and can stop after any step.
#[derive(Clone, Debug)]
pub(super) struct Tilings {
    ways: Vec<Way>,
    /// Solid everywhere but in the cells still to fill.
    mould: Well,
    /// The pieces laid, each with its place in `ways`.
    laid: Vec<(usize, Placement)>,
    /// The way to try next.
    next: usize,
}

#[derive(Clone)]
pub(super) enum Step {
    Busy,
    Found(Vec<(ShapeId, Placement)>),
    Exhausted,
}

impl Tilings {
    pub(super) fn new(attempt: &Attempt) -> Self {
        let (set, mut ways) = (&attempt.puzzle().set, Vec::new());
        for id in attempt.left() {
            let shape = set.spawn(id).shape;
            let earlier = attempt.left().take_while(|&other| other != id);
            let twin = earlier.filter(|&it| set.spawn(it).shape.cubes() == shape.cubes()).last();
            ways.extend(shape.distinct_rotations().map(|rotation| {
                let cubes = shape.cubes().iter().map(|&cube| rotation.apply(cube));
                let first = cubes.min_by_key(|cube| (cube.y, cube.z, cube.x)).unwrap_or_default();
                Way { id, rotation, first, twin }
            }));
        }
        let mut mould = attempt.puzzle().shape().inverted();
        mould.fill(attempt.well().cells());
        Self { ways, mould, laid: Vec::new(), next: 0 }
    }

    /// Lays one more piece, or else lifts the last.
    pub(super) fn step(&mut self, set: &PieceSet) -> Step {
        let Some(cell) = self.mould.lowest_gap() else {
            let tiling = self.laid.iter().map(|&(way, at)| (self.ways[way].id, at)).collect();
            return if self.lift(set) { Step::Found(tiling) } else { Step::Exhausted };
        };
        let used = self.laid.iter().fold(0, |used, &(way, _)| used | 1 << self.ways[way].id.0);
        let is_used = |id: ShapeId| used >> id.0 & 1_u32 == 1;
        for (index, way) in self.ways.iter().enumerate().skip(self.next) {
            if is_used(way.id) || !way.twin.is_none_or(is_used) {
                continue;
            }
            let at = Placement { pivot: cell - way.first, rotation: way.rotation };
            let piece = set.piece(way.id, at);
            if piece.fits(&self.mould) {
                self.mould.flip(piece.pose(), piece.corner());
                self.laid.push((index, at));
                self.next = 0;
                return Step::Busy;
            }
        }
        if self.lift(set) { Step::Busy } else { Step::Exhausted }
    }

    /// The work of a step, in the bot's units.
    pub(super) fn step_work(&self) -> u32 {
        2 + self.ways.len() as u32 / 16
    }

    fn lift(&mut self, set: &PieceSet) -> bool {
        let Some((way, at)) = self.laid.pop() else { return false };
        let piece = set.piece(self.ways[way].id, at);
        self.mould.flip(piece.pose(), piece.corner());
        self.next = way + 1;
        true
    }
}
