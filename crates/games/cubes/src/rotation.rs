//! The 24 ways that a cube can lie, in integers.

use crate::Cell;

/// A right-handed quarter turn: anticlockwise when its axis points at the viewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    axis: Cell,
}

impl Turn {
    /// `axis` is one step along x, y or z, either way.
    pub(crate) const fn about(axis: Cell) -> Self {
        Self { axis }
    }

    /// The unit vector that it turns about. A turn back has the opposite one.
    pub const fn axis(self) -> Cell {
        self.axis
    }

    /// Where `cell` goes when it turns about the origin.
    pub const fn apply(self, cell: Cell) -> Cell {
        // The part along the axis stays, and the rest becomes the cross product.
        let (axis, along) = (self.axis, self.axis.dot(cell));
        Cell::new(
            axis.x * along + axis.y * cell.z - axis.z * cell.y,
            axis.y * along + axis.z * cell.x - axis.x * cell.z,
            axis.z * along + axis.x * cell.y - axis.y * cell.x,
        )
    }
}

/// One of the 24 rotations of a cube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rotation(u8);

const PLUS_X: Cell = Cell::new(1, 0, 0);
const MINUS_X: Cell = Cell::new(-1, 0, 0);
const PLUS_Y: Cell = Cell::new(0, 1, 0);
const MINUS_Y: Cell = Cell::new(0, -1, 0);
const PLUS_Z: Cell = Cell::new(0, 0, 1);
const MINUS_Z: Cell = Cell::new(0, 0, -1);

/// Each way for the x axis, with the four at right angles to it.
const WAYS: [(Cell, [Cell; 4]); 6] = [
    (PLUS_X, [PLUS_Y, MINUS_Y, PLUS_Z, MINUS_Z]),
    (MINUS_X, [PLUS_Y, MINUS_Y, PLUS_Z, MINUS_Z]),
    (PLUS_Y, [PLUS_Z, MINUS_Z, PLUS_X, MINUS_X]),
    (MINUS_Y, [PLUS_Z, MINUS_Z, PLUS_X, MINUS_X]),
    (PLUS_Z, [PLUS_X, MINUS_X, PLUS_Y, MINUS_Y]),
    (MINUS_Z, [PLUS_X, MINUS_X, PLUS_Y, MINUS_Y]),
];

/// The place of a unit vector in `WAYS`.
const fn direction_index(unit: Cell) -> usize {
    (2 * unit.y.abs() + 4 * unit.z.abs()) as usize + (unit.x + unit.y + unit.z < 0) as usize
}

/// Where each rotation takes the x, y and z axes: six ways for x, and then four for y. The order
/// decides spawns and is hashed, so it never changes.
const AXES: [[Cell; 3]; Rotation::COUNT] = {
    let mut axes = [[Cell::ZERO; 3]; Rotation::COUNT];
    let mut index = 0;
    while index < Rotation::COUNT {
        let (x, at_right_angles) = WAYS[index / 4];
        let y = at_right_angles[index % 4];
        axes[index] = [x, y, Turn::about(x).apply(y)];
        index += 1;
    }
    axes
};

impl Rotation {
    /// As the piece was drawn.
    pub const IDENTITY: Self = Self(0);
    pub(crate) const COUNT: usize = 24;

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The matrix, as columns: where the x, y and z axes go.
    pub fn columns(self) -> [[i32; 3]; 3] {
        AXES[self.index()].map(Into::into)
    }

    /// Where `cell` goes.
    pub fn apply(self, cell: Cell) -> Cell {
        let [x, y, z] = AXES[self.index()];
        let row = |row: [i32; 3]| Cell::new(row[0], row[1], row[2]).dot(cell);
        Cell::new(row([x.x, y.x, z.x]), row([x.y, y.y, z.y]), row([x.z, y.z, z.z]))
    }

    /// What goes to `cell`.
    pub(crate) fn undo(self, cell: Cell) -> Cell {
        let [x, y, z] = AXES[self.index()];
        Cell::new(x.dot(cell), y.dot(cell), z.dot(cell))
    }

    /// This rotation, followed by `turn`.
    pub(crate) fn then(self, turn: Turn) -> Self {
        let [x, y, _] = AXES[self.index()];
        let (x, y) = (direction_index(turn.apply(x)), direction_index(turn.apply(y)));
        Self((x * 4 + (y + 4 - x / 2 * 2) % 6) as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    const LOPSIDED: Cell = Cell::new(1, 2, 3);

    #[test]
    fn there_are_24_and_the_first_changes_nothing() {
        let images: BTreeSet<_> =
            Rotation::all().map(|rotation| rotation.apply(LOPSIDED)).collect();
        assert_eq!(images.len(), 24);
        assert_eq!(Rotation::IDENTITY.columns(), [[1, 0, 0], [0, 1, 0], [0, 0, 1]]);
    }

    #[test]
    fn turns_are_right_handed() {
        let [x, y, z] = [PLUS_X, PLUS_Y, PLUS_Z];
        assert_eq!(Turn::about(x).apply(y), z);
        assert_eq!(Turn::about(y).apply(z), x);
        assert_eq!(Turn::about(z).apply(x), y);
    }

    #[test]
    fn composing_and_undoing_agree_with_applying() {
        for rotation in Rotation::all() {
            let image = rotation.apply(LOPSIDED);
            assert_eq!(rotation.undo(image), LOPSIDED);
            for turn in WAYS.map(|(axis, _)| Turn::about(axis)) {
                assert_eq!(rotation.then(turn).apply(LOPSIDED), turn.apply(image));
            }
        }
    }
}
