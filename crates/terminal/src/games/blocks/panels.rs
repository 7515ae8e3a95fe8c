//! The panels beside a well: hold, next, call-outs, and the figures that its mode is about.

use pentacade_blocks::{Blocks, Happening, Hint, Piece};
use pentacade_core::{Player, Seat};
use pentacade_front::games::blocks;

use super::well;
use crate::kit::*;

pub(super) fn left(
    seen: &Seen<Blocks>,
    player: Player,
    hint: Option<&Hint>,
    pen: &mut Pen,
    area: Rect,
    size: u16,
) {
    let well = &seen.game.wells()[player.index()];
    let mut top = area.y;
    if well.has_hold() {
        let label = pen.words.get("blocks-control-hold");
        let is_advised = hint.is_some_and(|hint| hint.hold);
        let label = if is_advised { format!("<{label}>").fg(GOLD).bold() } else { label.fg(DIM) };
        pen.text(area, label.into_centered_line());
        let slot = Rect { y: area.y + 1, height: (3 * size).div_ceil(2) + 1, ..area };
        pen.fill(slot, WELL);
        if let Some(piece) = well.hold() {
            let spent = Tile::new(Form::Block, DIM, ['▒'; 2]).marked(['░'; 2]);
            let tile = if well.is_hold_spent() { spent } else { tile_of(piece, seen) };
            whole_piece(piece, tile, pen, slot, size);
        }
        top = slot.bottom();
    }
    let stats = blocks::figures(seen.game, well, seen.elapsed);
    let rows = (2 * stats.len() as u16).min(area.height);
    let foot = Rect { y: area.bottom() - rows, height: rows, ..area };
    pen.stats(foot, &stats);
    let news = call_out(seen, player, pen.words).into_iter();
    let news: Vec<_> = news.map(|line| line.fg(GOLD).bold().into_centered_line()).collect();
    pen.paragraph(Rect { y: top + 1, height: foot.y.saturating_sub(top + 1), ..area }, news);
}

pub(super) fn right(seen: &Seen<Blocks>, player: Player, pen: &mut Pen, area: Rect, size: u16) {
    let well = &seen.game.wells()[player.index()];
    pen.text(area, pen.words.get("next").fg(DIM).into_centered_line());
    // A classic piece may stand four cells tall.
    let pitch = (if well.is_classic() { 4 } else { 3 } * size).div_ceil(2);
    let count = (well.previews().len() as u16).min(area.height.saturating_sub(3) / pitch);
    pen.fill(Rect { y: area.y + 1, height: count * pitch + 1, ..area }, WELL);
    for (index, piece) in (0..count).zip(well.previews()) {
        let slot = Rect { y: area.y + 1 + index * pitch, height: pitch + 1, ..area };
        whole_piece(piece, tile_of(piece, seen), pen, slot, size);
    }

    let foot = row(area, area.height - 1);
    let goal = well.goal().map(|goal| goal.done as f32 / goal.total as f32);
    if seen.seats.len() > 1 {
        let name = match seen.seats[player.index()] {
            Seat::Bot => pen.words.get("bot"),
            _ => pen.words.with("player-number", [("number", (player.0 + 1).into())]),
        };
        // A row lower, clear of the next well's figures.
        pen.text(Rect { y: foot.y + 1, ..foot }, name.bold().into_centered_line());
    } else if let Some(share) = well.level_progress().or(goal) {
        pen.text(foot, bar(share, foot.width, super::BlocksView::ACCENT));
    }
}

fn tile_of(piece: Piece, seen: &Seen<Blocks>) -> Tile {
    Tile::new(Form::Block, well::color(piece, seen), ['█'; 2])
}

fn whole_piece(piece: Piece, tile: Tile, pen: &mut Pen, slot: Rect, size: u16) {
    let cells = piece.spawn_cells();
    let span = |along: [i8; 4]| {
        let least = along.into_iter().min().unwrap_or(0);
        (least, along.into_iter().map(|place| (place - least + 1) as u16).max().unwrap_or(1))
    };
    let ((left, width), (bottom, height)) =
        (span(cells.map(|cell| cell.x)), span(cells.map(|cell| cell.y)));
    let tiles = Tiles::new(slot, Size::new(width, height), size);
    for cell in cells {
        tiles.put(pen, cell.x - left, cell.y - bottom, tile);
    }
}

fn call_out(seen: &Seen<Blocks>, player: Player, words: &Words) -> Vec<String> {
    let mut own = seen.news().filter(|event| event.player == player);
    let clear =
        own.find_map(
            |event| if let Happening::Cleared(clear) = &event.what { Some(clear) } else { None },
        );
    let Some(clear) = clear else { return Vec::new() };
    [blocks::call_out(clear, words), vec![words.points(clear.points)]].concat()
}
