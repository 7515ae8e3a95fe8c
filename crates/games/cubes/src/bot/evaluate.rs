//! How bad a stack is.

use crate::Well;
use crate::well::{Layer, ROW};

pub(crate) type Cost = i64;

/// The cost of having no room for a piece, which is more than that of any stack.
pub(crate) const LOST: Cost = 1 << 32;

/// What is counted in a stack.
#[derive(Clone, Copy, Debug)]
pub(super) enum Feature {
    Cubes,
    /// The sum of the cubes' heights.
    Elevation,
    /// Cubes in the three layers where pieces enter and turn, the higher the worse.
    Crowding,
    /// Layers up to the highest cube.
    Height,
    /// Straight runs of empty cells, along x and along z, beyond those of an empty layer.
    Runs,
    /// Empty cells under a cube, however far.
    Holes,
    /// Empty cells right under a cube.
    Roofs,
    /// Layers that cannot clear until a hole is dug out.
    SpoiltLayers,
    /// Cubes over a hole, however far.
    Burden,
    /// Open cells with something solid on two opposite sides.
    Slots,
    /// Open cells with something solid on all four sides.
    Pits,
    /// Pits under a pit, which only a long piece fills.
    Shafts,
    /// Slots under a slot.
    Trenches,
    /// Holes with no empty cell beside them.
    Sealed,
    /// Over each two neighbouring columns, by how much more than one their heights differ.
    Cliffs,
    /// The same, beyond two.
    Precipices,
    /// The heights of the columns that touch no wall.
    Inland,
    /// How unevenly the cells under the surface fall on the colours of a three-dimensional chessboard.
    Imbalance,
}

const FEATURES: usize = Feature::Imbalance as usize + 1;

/// `ROW` is odd, so every other bit is a chessboard.
const CHESSBOARD: Layer = Layer::MAX / 3;

/// For a wide well and a narrow one. Found by the cross-entropy method, on wells low enough for a
/// greedy player to lose in, as `./bench fit cubes-wide` and `cubes-narrow` do.
pub(super) const WEIGHTS: [(Feature, [Cost; 2]); FEATURES] = [
    (Feature::Cubes, [35, 47]),
    (Feature::Elevation, [72, 34]),
    (Feature::Crowding, [23, 53]),
    (Feature::Height, [11, 2]),
    (Feature::Runs, [60, 115]),
    (Feature::Holes, [112, 180]),
    (Feature::Roofs, [110, 195]),
    (Feature::SpoiltLayers, [175, 196]),
    (Feature::Burden, [25, 25]),
    (Feature::Slots, [22, 41]),
    (Feature::Pits, [40, 113]),
    (Feature::Shafts, [110, 165]),
    (Feature::Trenches, [21, 14]),
    (Feature::Sealed, [16, 54]),
    (Feature::Cliffs, [0, 41]),
    (Feature::Precipices, [0, 54]),
    (Feature::Inland, [0, 31]),
    (Feature::Imbalance, [0, -42]),
];

/// Whether its floor is no larger than 3×3, where few places suit a piece.
pub(super) fn is_narrow(well: &Well) -> bool {
    well.size().width * well.size().depth <= 9
}

pub(crate) fn cost(well: &Well) -> Cost {
    let column = usize::from(is_narrow(well));
    cost_by(well, WEIGHTS.iter().map(|row| row.1[column]))
}

/// With other weights, in the order of [`WEIGHTS`].
pub(super) fn cost_by(well: &Well, weights: impl Iterator<Item = Cost>) -> Cost {
    let mut counts = measure(well);
    if is_narrow(well) {
        measure_surface(well, &mut counts);
    }
    WEIGHTS.iter().zip(weights).map(|(row, weight)| weight * counts[row.0 as usize]).sum()
}

fn measure(well: &Well) -> [Cost; FEATURES] {
    let mut counts = [0; FEATURES];
    let mut add = |feature: Feature, amount: Cost| counts[feature as usize] += amount;
    let (open, stack) = (well.open(), well.stack());
    let runs = |empty: Layer| count(empty & !(empty << 1)) + count(empty & !(empty << ROW));
    add(Feature::Height, stack.len() as Cost);
    add(Feature::Runs, -runs(open) * stack.len() as Cost);

    let (mut cover, mut roof, mut pits_above, mut slots_above) = (0, 0, 0, 0);
    for (y, &layer) in stack.iter().enumerate().rev() {
        let (y, cubes, empty) = (y as Cost, count(layer), open & !layer);
        add(Feature::Cubes, cubes);
        add(Feature::Elevation, cubes * y);
        add(Feature::Crowding, cubes * (y + 4 - Cost::from(well.size().height)).max(0).pow(2));
        add(Feature::Runs, runs(empty));

        let shut_along_x = empty & !(empty << 1 | empty >> 1);
        let shut_along_z = empty & !(empty << ROW | empty >> ROW);
        let slots = (shut_along_x | shut_along_z) & !cover;
        let pits = shut_along_x & shut_along_z & !cover;
        add(Feature::Slots, count(slots));
        add(Feature::Pits, count(pits));
        add(Feature::Shafts, count(pits & pits_above));
        add(Feature::Trenches, count(slots & slots_above));

        let holes = empty & cover;
        if holes != 0 {
            add(Feature::SpoiltLayers, 1);
            add(Feature::Holes, count(holes));
            add(Feature::Roofs, count(holes & roof));
            add(Feature::Sealed, count(holes & shut_along_x & shut_along_z));
        }
        (cover, roof, pits_above, slots_above) = (cover | layer, layer, pits, slots);
    }

    let mut gaps = 0;
    for &layer in stack {
        add(Feature::Burden, count(layer & gaps));
        gaps |= !layer;
    }
    counts
}

/// The features that have no weight in a wide well.
fn measure_surface(well: &Well, counts: &mut [Cost; FEATURES]) {
    let mut add = |feature: Feature, amount: Cost| counts[feature as usize] += amount;
    let open = well.open();
    let inland = open << 1 & open >> 1 & open << ROW & open >> ROW;
    let (mut under, mut imbalance) = (0, 0);
    let (mut steps_above, mut cliffs_above) = ([0; 2], [0; 2]);
    for (y, &layer) in well.stack().iter().enumerate().rev() {
        under |= layer;
        add(Feature::Inland, count(under & inland));
        let black = if y % 2 == 0 { CHESSBOARD } else { !CHESSBOARD };
        imbalance += 2 * count(under & black) - count(under);
        for (axis, stride) in [1, ROW].into_iter().enumerate() {
            let steps = (under ^ under >> stride) & open & open >> stride;
            let cliffs = steps & steps_above[axis];
            add(Feature::Cliffs, count(cliffs));
            add(Feature::Precipices, count(cliffs & cliffs_above[axis]));
            (steps_above[axis], cliffs_above[axis]) = (steps, cliffs);
        }
    }
    add(Feature::Imbalance, imbalance.abs());
}

/// Most masks here are empty, and a well up to six deep needs only the low half of one.
fn count(cells: Layer) -> Cost {
    let half = |bits: u64| if bits == 0 { 0 } else { Cost::from(bits.count_ones()) };
    half(cells as u64) + half((cells >> 64) as u64)
}
