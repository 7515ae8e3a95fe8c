//! Places in whole numbers.

use std::ops::Sub;

/// A place in the grid: x is to the right, y up, and z towards you.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
    pub z: i32,
}

impl Sub for Cell {
    type Output = Cell;

    fn sub(self, other: Cell) -> Cell {
        Cell { x: self.x - other.x, y: self.y - other.y, z: self.z - other.z }
    }
}
