//! The shapes that kick and repeat their facings alike, and so share the code of a flood.

use crate::Shape;
use crate::shape::{Facing, Offset};
use crate::turning::Kicks;

pub(super) trait Family {
    /// Any of its shapes.
    const SHAPE: Shape;
    const KICKS: Kicks = Kicks::Srs;
    /// How many facings have cells of their own.
    const FACINGS: usize = Self::SHAPE.distinct_facings().len();
}

pub(super) struct Jlt;
pub(super) struct Sz;
pub(super) struct Square;
pub(super) struct StandardI;
pub(super) struct MirroredI;

impl Family for Jlt {
    const SHAPE: Shape = Shape::T;
}

impl Family for Sz {
    const SHAPE: Shape = Shape::S;
}

impl Family for Square {
    const SHAPE: Shape = Shape::O;
}

impl Family for StandardI {
    const SHAPE: Shape = Shape::I;
}

impl Family for MirroredI {
    const SHAPE: Shape = Shape::I;
    const KICKS: Kicks = Kicks::SrsPlus;
}

/// From a piece's centre to its centre in the opposite facing, if that has the same cells.
pub(super) const fn to_twin<F: Family>(facing: usize) -> Offset {
    let [own, _] = F::SHAPE.bounds(Facing::ALL[facing]);
    let [twin, _] = F::SHAPE.bounds(Facing::ALL[facing ^ 2]);
    (own.0 - twin.0, own.1 - twin.1)
}
