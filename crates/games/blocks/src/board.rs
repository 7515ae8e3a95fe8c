//! The locked cells and what each came from.

use crate::field::{Field, HEIGHT, WIDTH, each_bit};
use crate::pose::Pose;
use crate::{Piece, Point};

/// A filled cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Part of a piece.
    Piece(Piece),
    /// Garbage.
    Garbage,
}

pub(crate) type Row = [Option<Cell>; WIDTH];

/// The locked cells of a well.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rows: [Row; HEIGHT],
    field: Field,
}

impl Default for Board {
    fn default() -> Self {
        Self { rows: [[None; WIDTH]; HEIGHT], field: Field::default() }
    }
}

impl Board {
    /// The number of columns.
    pub const WIDTH: usize = WIDTH;
    /// The number of rows, hidden ones included.
    pub const HEIGHT: usize = HEIGHT;

    /// What is at `point`: nothing if it is empty or outside.
    pub fn cell(&self, point: Point) -> Option<Cell> {
        *self.rows.get(usize::try_from(point.y).ok()?)?.get(usize::try_from(point.x).ok()?)?
    }

    /// Every filled cell, bottom row first.
    pub fn cells(&self) -> impl Iterator<Item = (Point, Cell)> {
        (0..).zip(self.stack()).flat_map(|(y, row)| {
            (0..).zip(row).filter_map(move |(x, cell)| Some((Point { x, y }, (*cell)?)))
        })
    }

    /// The stack as text, top row first: piece letters, `X` for garbage and `.` for empty.
    pub fn letters(&self) -> Vec<String> {
        self.stack().iter().rev().map(|row| row.iter().copied().map(letter).collect()).collect()
    }

    /// A word for each column, with bit y set where row y is filled.
    pub fn columns(&self) -> [u64; WIDTH] {
        self.field.0
    }

    /// The rows up to the highest filled cell, bottom first.
    pub(crate) fn stack(&self) -> &[Row] {
        &self.rows[..self.field.height() as usize]
    }

    pub(crate) fn field(&self) -> &Field {
        &self.field
    }

    /// Locks a piece and removes every full row. Returns those rows, as bits.
    pub(crate) fn place(&mut self, piece: Piece, pose: Pose) -> u64 {
        for Point { x, y } in pose.cells() {
            self.rows[y as usize][x as usize] = Some(Cell::Piece(piece));
        }
        let full = self.field.place(pose);
        for (removed, row) in each_bit(full).enumerate() {
            self.rows[row as usize - removed..].rotate_left(1);
            self.rows[HEIGHT - 1] = [None; WIDTH];
        }
        full
    }

    /// Adds a row under the stack, unless that would push a cell out of the top.
    pub(crate) fn push_under(&mut self, row: Row) -> bool {
        let has_room = (self.field.height() as usize) < HEIGHT;
        if has_room {
            self.rows.rotate_right(1);
            self.rows[0] = row;
            for (column, cell) in self.field.0.iter_mut().zip(row) {
                *column = *column << 1 | u64::from(cell.is_some());
            }
        }
        has_room
    }
}

pub(crate) fn letter(cell: Option<Cell>) -> char {
    match cell {
        Some(Cell::Piece(piece)) => piece.shape.letter(),
        Some(Cell::Garbage) => 'X',
        None => '.',
    }
}
