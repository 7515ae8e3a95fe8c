//! What can be done with the piece in play.

use crate::moves::{Landings, Motion, Moves, Vectors, classic_landings};
use crate::pose::Pose;
use crate::{Shape, Spin, Well};

/// Gravity that drops a row in fewer ticks than this lands a piece before a search ends.
const GROUNDING_ROW_TICKS: u64 = 2;

/// What to do with the piece in play.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    pub(crate) hold: bool,
    pub(crate) pose: Pose,
    pub(crate) spin: Spin,
}

impl Plan {
    /// The next move of a drill's solution, while the run can still make it.
    pub(super) fn of_drill(well: &Well) -> Option<Self> {
        well.drill()?.answer().map(|(hold, pose, spin)| Self { hold, pose, spin })
    }
}

pub(super) fn motion(well: &Well) -> Motion {
    match well.row_ticks() {
        _ if well.is_classic() => Motion::Classic,
        Some(..GROUNDING_ROW_TICKS) => Motion::Grounded,
        _ => Motion::Free,
    }
}

/// The piece that holding would play, and the others in view.
#[inline(always)]
pub(crate) fn spare_and_later(well: &Well) -> (Option<Shape>, impl Iterator<Item = Shape>) {
    let mut previews = well.previews().map(|piece| piece.shape);
    // With an empty hold, holding plays the first preview, so that is the spare.
    let held = || well.hold().map(|piece| piece.shape).or_else(|| previews.next());
    (well.has_hold().then(held).flatten(), previews)
}

/// Every place that the piece can reach from where it is, and those of the spare piece.
pub(crate) fn first_moves(well: &Well) -> Vec<Plan> {
    let mut plans = Vec::new();
    each_first_move(well, motion(well), |plan| plans.push(plan));
    plans
}

pub(crate) fn each_first_move(well: &Well, motion: Motion, mut visit: impl FnMut(Plan)) {
    let (field, vectors) = (well.board().field(), Vectors::widest());
    for (hold, start) in first_poses(well) {
        if motion == Motion::Classic {
            let plan = |pose| Plan { hold, pose, spin: Spin::None };
            return classic_landings(field, start).into_iter().map(plan).for_each(visit);
        }
        Landings::on(field, Moves::all(start, motion, well.rules().turning()), vectors)
            .for_each(|pose, spin| visit(Plan { hold, pose, spin }));
    }
}

/// The piece in play, and then the one that a hold would bring if that is another shape.
#[inline(always)]
pub(crate) fn first_poses(well: &Well) -> impl Iterator<Item = (bool, Pose)> {
    let own = well.in_play().map(|falling| falling.pose);
    let is_other = |&shape: &Shape| own.is_some_and(|own| own.shape != shape);
    let other = spare_and_later(well).0.filter(is_other).filter(|_| !well.is_hold_spent());
    let other = other.and_then(|shape| Pose::enter(shape, well.board().field()));
    [own.map(|pose| (false, pose)), other.map(|pose| (true, pose))].into_iter().flatten()
}
