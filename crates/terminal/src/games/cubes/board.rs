//! A well's panels, side by side on one floor: the map and the side views, or else the pit.

use pentacade_cubes::{Cell, Cubes};

use super::panels::{self, GAUGE_WIDTH, Side};
use super::{PIT, map, pit};
use crate::kit::*;

/// A narrower cell of the map has no room for its figures.
pub(super) const LEAST_CELL_WIDTH: u16 = 3;

/// What is drawn, and in how much room.
#[derive(Clone, Copy)]
pub(super) struct Board<'a> {
    pub(super) game: &'a Cubes,
    pub(super) hint: &'a [Cell],
    pub(super) is_pit: bool,
    /// The columns to leave free on its left, and the least rows to keep for them.
    pub(super) margin: Size,
    /// The most columns that a side view may take.
    pub(super) side_width: u16,
}

impl<'a> Board<'a> {
    pub(super) fn of(game: &'a Cubes, seen: &Seen<Cubes>, side_width: u16) -> Self {
        Self { game, hint: &[], is_pit: seen.is_on(PIT), margin: Size::ZERO, side_width }
    }

    /// Returns the part of `area` that it and its margin cover.
    pub(super) fn draw(self, pen: &mut Pen, area: Rect) -> Rect {
        let Self { game, hint, margin, .. } = self;
        let size = game.well().size();
        let [width, depth, height] = [size.width, size.depth, size.height].map(|side| side as u16);
        let room = Size::new(self.side_width, area.height - 2);
        let tile = Tiles::size_to_fit(pen, Size::new(width.max(depth), height), room);

        // A puzzle's layers never clear, so its gauge only says how high the pit's piece is.
        let has_gauge = self.is_pit || game.puzzle().is_none();
        let mut beside = margin.width + 2 + if has_gauge { GAUGE_WIDTH + 2 } else { 0 };
        let mut sides = Vec::new();
        for (side, across) in [(Side::Front, width), (Side::Right, depth)] {
            let extent = Tiles::extent(Size::new(across, height), tile);
            if !self.is_pit && beside + extent.width + 2 + LEAST_CELL_WIDTH * width <= area.width {
                beside += extent.width + 2;
                sides.push((side, extent));
            }
        }
        let left = Size::new(area.width.saturating_sub(beside), room.height);
        let cell = map::cell_size(size, left);
        let main = match self.is_pit {
            true => pit::extent(size, left),
            false => Size::new(width * cell.width, depth * cell.height),
        };

        let heights = sides.iter().map(|(_, extent)| extent.height);
        let tallest = heights.fold(main.height.max(height).max(margin.height), u16::max);
        let page = centred(area, beside + main.width, tallest + 2);
        let mut x = page.x + margin.width;
        let mut next = |Size { width, height }| {
            x += width + 2;
            Rect::new(x - width - 1, (page.bottom() - 1).saturating_sub(height), width, height)
        };
        match self.is_pit {
            true => pit::draw(game, hint, pen, next(main)),
            false => map::draw(game, hint, pen, next(main), cell),
        }
        for (side, extent) in sides {
            panels::side(game, hint, side, pen, next(extent), tile);
        }
        if has_gauge {
            panels::gauge(game, self.is_pit, pen, next(Size::new(GAUGE_WIDTH, height)));
        }
        page
    }
}
