//! The board, and everything on it that never moves.

use bevy::prelude::*;
use pentacade_core::{Player, Rng, Seed};
use pentacade_snake::{Edges, Snake};

use super::SnakeView;
use super::grid::{Grid, cells};
use crate::kit::*;

const LAWN: [Color; 2] = [rgb(0xF3F6CF), rgb(0xE7EFBA)];
/// On smaller cells than this, decoration is only noise.
const SMALLEST_DECORATED: f32 = 16.0;

pub(super) fn spawn(game: &Snake, grid: Grid, stage: &mut Stage<SnakeView>) {
    let board = game.board();
    let mut lawn = Drawing::of(|lawn| lawn.tile(grid.bounds, LAWN[0]));
    for cell in cells(game).filter(|cell| (cell.x + cell.y) % 2 == 1) {
        lawn.tile(grid.square(cell), LAWN[1]);
    }
    stage.add(0.0, lawn);

    let put =
        |name, cells: f32, cell| Placed::new(Art::new(name, cells * grid.cell), grid.centre(cell));
    let (mut things, mut scatter) = (Vec::new(), Rng::new(Seed(7), "lawn", Player::ONE));
    for cell in cells(game).filter(|_| grid.cell >= SMALLEST_DECORATED) {
        match scatter.below(110) {
            0..5 => things.push(put("snake-grass", 1.0, cell)),
            5..7 => things.push(put("snake-flower", 1.0, cell)),
            _ => {}
        }
    }
    things.extend(board.walls().iter().map(|&wall| put("snake-wall", 1.0, wall).layer(0.3)));
    for (pair, &color) in board.portals().iter().zip(TOYS.iter().cycle()) {
        things
            .extend(pair.map(|portal| put("snake-portal", 1.25, portal).tinted(color).layer(0.4)));
        things.extend(pair.map(|portal| put("snake-portal-trim", 1.25, portal).layer(0.5)));
    }
    stage.add(1.0, Sprites(things));

    let mut frame = Drawing::of(|frame| frame.frame(grid.bounds));
    if board.edges() == Edges::Wrap {
        // Gaps in the fence say that it can be passed.
        let Rect { min, max } = grid.bounds.inflate(7.0);
        let (gap, inset) = ([grid.cell.max(24.0) / 2.0; 2], 7.0 + grid.cell.max(24.0) / 4.0);
        for y in [min.y, max.y] {
            frame.dashes(
                [Vec2::new(min.x + inset, y), Vec2::new(max.x - inset, y)],
                gap,
                8.0,
                SnakeView::SHADE,
            );
        }
        for x in [min.x, max.x] {
            frame.dashes(
                [Vec2::new(x, min.y + inset), Vec2::new(x, max.y - inset)],
                gap,
                8.0,
                SnakeView::SHADE,
            );
        }
    }
    stage.add(5.0, frame);
}
