//! Where a board's cells are on the stage.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use pentacade_snake::{Cell, Direction, Snake};

use super::SnakeView;
use crate::kit::*;

const ROOM: Rect = area(112.0, 104.0, 1056.0, 528.0);
/// Beside a party's scoreboard.
const PARTY_ROOM: Rect = area(38.0, 104.0, 938.0, 536.0);
const LARGEST_CELL: f32 = 80.0;

/// It is on the stage.
#[derive(Component, Clone, Copy, Debug)]
pub(super) struct Grid {
    pub(super) bounds: Rect,
    pub(super) cell: f32,
    /// Whether the board stands on its left end, to fill an upright phone.
    is_turned: bool,
}

impl Grid {
    pub(super) fn of(game: &Snake, is_upright: bool) -> Self {
        let board = game.board();
        let cells = Vec2::new(board.width().into(), board.height().into());
        let room = if game.is_party() { PARTY_ROOM } else { ROOM };
        let cell = (room.size() / cells).min_element().min(LARGEST_CELL);
        let is_turned = is_upright && cells.x > cells.y;
        let size = cell * if is_turned { cells.yx() } else { cells };
        Self { bounds: Rect::from_center_size(room.center(), size), cell, is_turned }
    }

    pub(super) fn centre(self, cell: Cell) -> Vec2 {
        let from_corner = (Vec2::new(cell.x.into(), cell.y.into()) + 0.5) * self.cell;
        match self.is_turned {
            true => self.bounds.min.with_x(self.bounds.max.x) + from_corner.perp(),
            false => self.bounds.min + from_corner,
        }
    }

    pub(super) fn square(self, cell: Cell) -> Rect {
        Rect::from_center_size(self.centre(cell), Vec2::splat(self.cell))
    }

    /// The way on the screen that a direction on the board goes.
    pub(super) fn way(self, direction: Direction) -> Vec2 {
        let way = Vec2::from(direction.offset().map(f32::from));
        if self.is_turned { way.perp() } else { way }
    }

    /// Makes each key steer the way that it points on the screen.
    pub(super) fn keys(self) -> ActionMap {
        ActionMap::of(|key: Direction| {
            let wanted = Self { is_turned: false, ..self }.way(key);
            super::ARROWS.into_iter().find(|&it| self.way(it) == wanted).unwrap_or(key)
        })
    }

    /// The width of an outline, which thins on a large board.
    pub(super) fn outline(self) -> f32 {
        (self.cell / 14.0).min(3.5)
    }
}

pub(super) fn cells(game: &Snake) -> impl Iterator<Item = Cell> + use<> {
    let (width, height) = (game.board().width(), game.board().height());
    (0..height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
}

/// Every run of Snake, each with its grid.
#[derive(SystemParam)]
pub(super) struct Boards<'w, 's> {
    runs: Runs<'w, 's, SnakeView>,
    grids: Query<'w, 's, &'static Grid>,
}

impl Boards<'_, '_> {
    pub(super) fn of(&self, part: Entity) -> (Seen<'_, SnakeView>, Grid) {
        let seen = self.runs.of(part);
        let grid = *self.grids.get(seen.stage).expect("a stage is spawned with its grid");
        (seen, grid)
    }
}
