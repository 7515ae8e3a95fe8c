//! A puzzle: its task beside the well, the shape layer by layer, and the pieces left.

use pentacade_cubes::puzzles::{Attempt, PuzzlePiece, Star};
use pentacade_cubes::{Cell, Cubes};
use pentacade_front::games::cubes::puzzles as said;

use super::board::{Board, LEAST_CELL_WIDTH};
use super::{CubesView, layer_color, map, panels};
use crate::kit::*;

const TASK: Size = Size::new(32, 10);

pub(super) fn room(attempt: &Attempt) -> Size {
    let size = attempt.puzzle().shape().size();
    let [width, depth, height] = [size.width, size.depth, size.height].map(|side| side as u16);
    let board = LEAST_CELL_WIDTH * width + panels::GAUGE_WIDTH + 4;
    let top = (height.max(depth) + 2).max(TASK.height);
    Size::new(TASK.width + board, 2 + top + depth + 2 + tray_height(attempt))
}

/// Its first row is left for the figures, or a call-out.
pub(super) fn draw(board: Board, attempt: &Attempt, pen: &mut Pen, area: Rect) {
    let (game, tray) = (board.game, tray_height(attempt));
    pen.text(row(area, area.height - 1), map::legend(game, pen.words).centered());
    draw_tray(attempt, pen, Rect { y: area.bottom() - 1 - tray, height: tray, ..area });

    let body = Rect { y: area.y + 1, height: area.height - 2 - tray, ..area };
    let rows = game.well().size().depth as u16 + 2;
    let mut slices = Rect { y: body.bottom() - rows, height: rows, ..body };
    let mut beside = Rect { x: body.x + TASK.width, width: body.width - TASK.width, ..body };
    match board.is_pit {
        true => slices.width = TASK.width,
        false => beside.height -= rows,
    }
    draw_task(attempt, pen, Rect { width: TASK.width, height: body.height - rows, ..body });
    Board { side_width: beside.width / 4, ..board }.draw(pen, beside);
    draw_slices(game, board.hint, pen, slices);
}

/// What each star asked, and whether it was earned.
pub(super) fn stars(attempt: &Attempt, words: &Words) -> Breakdown {
    let line = |star: Star| {
        let sign = if star.is_kept { "★" } else { "×" };
        (said::condition(star.condition, words), vec![sign.to_owned()])
    };
    let mut table = Breakdown::default();
    table.groups.push(attempt.stars().map(line).into());
    table
}

fn draw_task(attempt: &Attempt, pen: &mut Pen, area: Rect) {
    let task = said::task(attempt.puzzle(), pen.words);
    let star = |(star, text): (Star, &String)| match star.is_kept {
        true => Line::from(format!("☆ {text}").fg(GOLD)),
        false => Line::from(format!("× {text}").fg(DIM)),
    };
    let mut lines: Vec<_> = attempt.stars().into_iter().zip(&task.stars).map(star).collect();
    lines.push(task.tip.into());
    let inside = centred(area, area.width - 2, (area.height - 2).min(TASK.height + 2));
    pen.border(inside, CubesView::ACCENT, &task.name);
    pen.paragraph(Rect { x: inside.x + 1, width: inside.width - 2, ..inside }, lines);
}

/// Each layer from above, lowest first. If they do not all fit, those of the ghost are kept.
fn draw_slices(game: &Cubes, hint: &[Cell], pen: &mut Pen, area: Rect) {
    let Some(shape) = game.puzzle().map(|attempt| attempt.puzzle().shape()) else { return };
    let cells = Size::new(shape.size().width as u16, shape.size().depth as u16);
    let (extent, ghost) = (Tiles::extent(cells, 2), map::ghost(game));
    let ghost_top = ghost.iter().map(|cell| cell.y + 1).max().unwrap_or(0);
    let layers = shape.size().height - shape.headroom();
    let fitting = i32::from(area.width / (extent.width + 2));
    let first = (ghost_top - fitting).max(0);
    // The layers above the shape come and go, so they have no say in where the others stand.
    let left = centred(area, layers.min(fitting) as u16 * (extent.width + 2), 1).x;
    let shown = layers.max(ghost_top).min(first + fitting) - first;
    let left = left.min(area.right() - shown as u16 * (extent.width + 2));
    let mut tiles: Vec<_> = panels::cubes(game).collect();
    tiles.extend(panels::ghost_and_hint(game, hint));
    for (place, y) in (0..).zip(first..first + shown) {
        let x = left + place * (extent.width + 2) + 1;
        let inside = Rect::new(x, area.y + 1, extent.width, extent.height);
        pen.border(inside, DIM, &(y + 1).to_string());
        let slice = Tiles::new(inside, cells, 2);
        slice.chequer(pen, [WELL; 2]);
        for &(cell, tile) in tiles.iter().filter(|(cell, _)| cell.y == y) {
            slice.put(pen, cell.x, i32::from(cells.height) - 1 - cell.z, tile);
        }
    }
}

fn tray_height(attempt: &Attempt) -> u16 {
    attempt.pieces().map(|piece| piece.shape.bounds().1.depth as u16).fold(1, u16::max) + 2
}

/// If they do not all fit, they start from the piece in hand.
fn draw_tray(attempt: &Attempt, pen: &mut Pen, area: Rect) {
    let width = |piece: &PuzzlePiece| 2 * piece.shape.bounds().1.width as u16 + 3;
    let mut pieces: Vec<_> = attempt.pieces().filter(|piece| !piece.is_placed).collect();
    let whole = attempt.pieces().map(|piece| width(&piece)).sum::<u16>() + 1;
    let inside = centred(area, whole.clamp(16, area.width - 2), area.height - 2);
    if whole > inside.width {
        let in_hand = pieces.iter().position(|piece| piece.is_in_hand);
        pieces.rotate_left(in_hand.unwrap_or(0));
    }
    pen.border(inside, DIM, &pen.words.get("cubes-pieces-left"));
    let mut x = inside.x;
    for piece in pieces {
        let slot = Rect { x, width: width(&piece), ..inside };
        if slot.right() > inside.right() {
            break;
        }
        let color = if piece.is_in_hand { CREAM } else { layer_color(piece.index as i32) };
        pen.text(slot, if piece.is_in_hand { " ▸" } else { "" }.fg(GOLD).bold());
        let picture = Rect { x: x + 2, width: slot.width - 3, ..slot };
        panels::from_above(piece.shape.cubes(), color, pen, picture);
        x = slot.right();
    }
}
