//! The panels beside a well: hold, next, call-outs, and the figures that its mode is about.

use pentacade_blocks::{Blocks, Happening, Hint, Piece, Well};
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
    let top = hold(seen, well, hint, pen, area, size);
    let duel = blocks::duel(seen.game).into_iter().filter(|_| player == Player::ONE);
    let stats: Vec<_> = duel.chain(blocks::figures(seen.game, well, seen.elapsed)).collect();
    let rows = (2 * stats.len() as u16).min(area.height);
    let foot = Rect { y: area.bottom() - rows, height: rows, ..area };
    pen.stats(foot, &stats);
    let news = call_out(seen, player, pen.words).into_iter();
    let news: Vec<_> = news.map(|line| line.fg(GOLD).bold().into_centered_line()).collect();
    pen.paragraph(Rect { y: top + 1, height: foot.y.saturating_sub(top + 1), ..area }, news);
}

/// Returns the row under it.
pub(super) fn hold(
    seen: &Seen<Blocks>,
    well: &Well,
    hint: Option<&Hint>,
    pen: &mut Pen,
    area: Rect,
    size: u16,
) -> u16 {
    if !well.has_hold() {
        return area.y;
    }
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
    slot.bottom()
}

pub(super) fn next(seen: &Seen<Blocks>, well: &Well, pen: &mut Pen, area: Rect, size: u16) {
    // A classic piece may stand four cells tall.
    let pitch = (if well.is_classic() { 4 } else { 3 } * size).div_ceil(2);
    let count = (well.previews().len() as u16).min(area.height.saturating_sub(3) / pitch);
    if count > 0 {
        pen.text(area, pen.words.get("next").fg(DIM).into_centered_line());
        pen.fill(Rect { y: area.y + 1, height: count * pitch + 1, ..area }, WELL);
    }
    for (index, piece) in (0..count).zip(well.previews()) {
        let slot = Rect { y: area.y + 1 + index * pitch, height: pitch + 1, ..area };
        whole_piece(piece, tile_of(piece, seen), pen, slot, size);
    }
}

pub(super) fn right(seen: &Seen<Blocks>, player: Player, pen: &mut Pen, area: Rect, size: u16) {
    let well = &seen.game.wells()[player.index()];
    next(seen, well, pen, area, size);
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
    Tile::new(Form::Block, well::color(piece, seen.settings), ['█'; 2])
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
    let is_scored = seen.game.drill().is_none();
    let news = |what: &Happening| {
        Some(match what {
            Happening::Cleared(clear) => {
                let points = is_scored.then(|| words.points(clear.points));
                blocks::call_out(clear, words).into_iter().chain(points).collect()
            }
            Happening::GradeUp(grade) => {
                vec![words.with("blocks-grade-up", [("grade", grade.name().into())])]
            }
            Happening::RoundStarted(number) => {
                vec![words.with("round-number", [("number", number.into())])]
            }
            Happening::Swept(_) => vec![words.get("blocks-swept")],
            _ => return None,
        })
    };
    let mut own = seen.news().filter(|event| event.player == player);
    own.find_map(|event| news(&event.what)).unwrap_or_default()
}
