//! Quarter turns, and where they lead.

use crate::cell::Cell;

#[derive(Clone, Copy, Debug)]
pub enum Axis {
    X,
    Y,
    Z,
}

/// A quarter turn about the pivot: anticlockwise, when the axis points at you.
pub fn turn(cubes: &[Cell], axis: Axis) -> Vec<Cell> {
    let mut turned = Vec::new();
    for &Cell { x, y, z } in cubes {
        turned.push(match axis {
            Axis::X => Cell { x, y: -z, z: y },
            Axis::Y => Cell { x: z, y, z: -x },
            Axis::Z => Cell { x: -y, y: x, z },
        });
    }
    turned
}

/// Each different way that the piece can lie, as its outline.
pub fn orientations(cubes: &[Cell]) -> Vec<Vec<Cell>> {
    let mut found = Vec::new();
    let mut to_try = vec![outline(cubes)];
    while let Some(next) = to_try.pop() {
        if !found.contains(&next) {
            for axis in [Axis::X, Axis::Y, Axis::Z] {
                to_try.push(outline(&turn(&next, axis)));
            }
            found.push(next);
        }
    }
    found
}

/// The cubes sorted, and slid so that the first is at (0, 0, 0).
/// Pieces that look the same have equal outlines.
pub fn outline(cubes: &[Cell]) -> Vec<Cell> {
    let mut sorted = cubes.to_vec();
    sorted.sort();
    sorted.iter().map(|&cube| cube - sorted[0]).collect()
}
