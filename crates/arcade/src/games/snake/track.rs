//! The smooth line that a snake lies along.
//!
//! Places on it are counted in cells from the tail end: cell `i` has its middle at `i`.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;
use pentacade_snake::{Board, Segment, Serpent};

use super::grid::Grid;

/// How a snake leaves one cell for the next.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Join {
    Plain,
    Wrap,
    Portal,
}

pub(super) struct Track {
    /// From the tail to the head.
    cells: Vec<Segment>,
    grid: Grid,
    pub(super) joins: Vec<Join>,
    pub(super) tail: f32,
    pub(super) head: f32,
}

impl Track {
    /// `glide` is how far the snake is through its latest step, from 0 to 1.
    pub(super) fn of(serpent: &Serpent, board: &Board, grid: Grid, glide: f32) -> Self {
        let cells: Vec<_> = serpent.vacated().into_iter().chain(serpent.segments().rev()).collect();
        let join = |pair: &[Segment]| match board.passage(pair[0].cell, pair[1].entered) {
            Some(_) => Join::Portal,
            None if pair[0].cell.towards(pair[1].entered) == pair[1].cell => Join::Plain,
            None if board.step(pair[0].cell, pair[1].entered) == pair[1].cell => Join::Wrap,
            // It went in at a food that is a portal.
            None => Join::Portal,
        };
        let glide = if serpent.has_moved() { glide } else { 1.0 };
        Self {
            joins: cells.windows(2).map(join).collect(),
            tail: if serpent.vacated().is_some() { glide } else { 0.0 },
            head: cells.len() as f32 - 2.0 + glide,
            grid,
            cells,
        }
    }

    /// Where it has eaten. Food stays in its cell, and so passes down a snake as it moves on.
    pub(super) fn meals(&self) -> Vec<f32> {
        (0..self.cells.len())
            .filter(|&cell| self.cells[cell].swallowed)
            .map(|cell| cell as f32)
            .collect()
    }

    pub(super) fn turns_in(&self, cell: usize) -> bool {
        self.cells.get(cell + 1).is_some_and(|next| next.entered != self.cells[cell].entered)
    }

    /// The position and heading at `place`, as seen from within `cell`.
    pub(super) fn within(&self, cell: usize, place: f32) -> (Vec2, Vec2) {
        let Segment { cell: square, entered, .. } = self.cells[cell];
        let (into, out) = (
            self.grid.way(entered),
            self.grid.way(self.cells.get(cell + 1).map_or(entered, |next| next.entered)),
        );
        // The head reaches the middle of a cell before it turns, so a corner rounds off behind it.
        let (along, radius) = (place - cell as f32, (self.head - cell as f32).clamp(0.0, 0.5));
        let (offset, heading) = if into == out || along.abs() >= radius {
            let heading = if along <= 0.0 { into } else { out };
            (heading * along, heading)
        } else {
            let (sin, cos) = ((along / radius + 1.0) * FRAC_PI_4).sin_cos();
            ((into * (sin - 1.0) + out * (1.0 - cos)) * radius, into * cos + out * sin)
        };
        (self.grid.centre(square) + offset * self.grid.cell, heading)
    }

    pub(super) fn cell_at(&self, place: f32) -> usize {
        (place.round().max(0.0) as usize).min(self.cells.len() - 1)
    }

    pub(super) fn at(&self, place: f32) -> (Vec2, Vec2) {
        self.within(self.cell_at(place), place)
    }
}
