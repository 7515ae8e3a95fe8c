//! What is beside the map: the figures, the next piece, two side views and each layer's fill.

use pentacade_core::Game;
use pentacade_cubes::{Cell, Cubes};

use super::{cube_color, layer_color, map};
use crate::kit::*;

/// A layer's number, a space, its bar and a mark for holes.
pub(super) const GAUGE_WIDTH: u16 = 9;
const NEXT_HEIGHT: u16 = 5;

/// Where a side view looks from.
#[derive(Clone, Copy)]
pub(super) enum Side {
    Front,
    Right,
}

pub(super) fn figures(seen: &Seen<Cubes>, pen: &mut Pen, area: Rect) {
    let game = seen.game;
    next(game, pen, Rect { height: 1 + NEXT_HEIGHT, ..area });
    let stats = [
        match game.has_rival() {
            true => Stat::new("cubes-sent", game.layers_sent()),
            false => Stat::new("score", grouped(game.score())),
        },
        Stat::new("level", game.level()),
        Stat::new("cubes-layers", game.layers()),
        Stat::new("time", minutes(seen.elapsed)),
    ];
    let rows = 2 * stats.len() as u16;
    pen.stats(Rect { y: area.bottom() - rows - 1, height: rows, ..area }, &stats);
}

pub(super) fn next(game: &Cubes, pen: &mut Pen, area: Rect) {
    if let Some(next) = game.next_piece() {
        pen.text(area, pen.words.get("next").fg(DIM).into_centered_line());
        let slot = Rect { y: area.y + 1, height: area.height - 1, ..area };
        pen.fill(slot, WELL);
        from_above(&next.cubes().collect::<Vec<_>>(), CREAM, pen, slot);
    }
}

/// A column of more than one cube says how many it has.
pub(super) fn from_above(cubes: &[Cell], color: Color, pen: &mut Pen, slot: Rect) {
    let span = |along: fn(&Cell) -> i32| {
        let places = cubes.iter().map(along);
        (places.clone().min().unwrap_or(0), places.max().unwrap_or(0))
    };
    let ((left, right), (far, near)) = (span(|cube| cube.x), span(|cube| cube.z));
    let cells = Size::new((right - left + 1) as u16, (near - far + 1) as u16);
    let tiles = Tiles::new(slot, cells, Tiles::size_to_fit(pen, cells, slot.as_size()).min(2));
    for cube in cubes {
        let count =
            cubes.iter().filter(|other| (other.x, other.z) == (cube.x, cube.z)).count() as u32;
        let tile = match char::from_digit(count, 10).filter(|_| count > 1) {
            Some(digit) => Tile::new(Form::Block, color, ['×', digit]).marked(['×', digit]),
            None => Tile::new(Form::Block, color, ['█', '█']),
        };
        tiles.put(pen, cube.x - left, near - cube.z, tile);
    }
}

pub(super) fn ghost_and_hint(game: &Cubes, hint: &[Cell]) -> Vec<(Cell, Tile)> {
    let advised = Tile::new(Form::Ring, GOLD, ['<', '>']).marked(['<', '>']);
    let ghost = Tile::new(Form::Ring, CREAM, ['[', ']']);
    let outside = Tile::new(Form::Flat, ALARM, ['!', '!']).marked(['!', '!']);
    let kinds =
        [(hint.to_vec(), advised), (map::ghost(game), ghost), (game.sticking_out(), outside)];
    kinds
        .into_iter()
        .flat_map(|(cells, tile)| cells.into_iter().map(move |it| (it, tile)))
        .collect()
}

/// The cubes that have locked, and after them the cells that a puzzle has still to fill.
pub(super) fn cubes(game: &Cubes) -> impl Iterator<Item = (Cell, Tile)> {
    let to_fill = Tile::new(Form::Block, map::to_fill_color(), ['░', '░']);
    let unfilled = game.puzzle().into_iter().flat_map(|attempt| attempt.unfilled());
    let locked = game.well().cells().map(|cell| {
        let plain = if game.is_raised(cell) { '#' } else { '▒' };
        (cell, Tile::new(Form::Block, mix(cube_color(game, cell), INK, 0.25), [plain; 2]))
    });
    locked.chain(unfilled.map(move |cell| (cell, to_fill)))
}

pub(super) fn side(game: &Cubes, hint: &[Cell], side: Side, pen: &mut Pen, area: Rect, tile: u16) {
    let mut over = ghost_and_hint(game, hint);
    if let Some(piece) = game.piece() {
        // It warms as its lock delay runs out.
        let color = mix(CREAM, GOLD, piece.lock_progress());
        let plain = if piece.lock_progress() > 0.5 { '▓' } else { '█' };
        over.extend(piece.cells().map(|cell| (cell, Tile::new(Form::Block, color, [plain; 2]))));
    }
    stack(game, &over, side, pen, area, tile);
}

/// The cubes that have locked, and some tiles `over` them.
pub(super) fn stack(
    game: &Cubes,
    over: &[(Cell, Tile)],
    side: Side,
    pen: &mut Pen,
    area: Rect,
    tile: u16,
) {
    let size = game.well().size();
    let (title, across) = match side {
        Side::Front => ("terminal-cubes-front", size.width),
        Side::Right => ("terminal-cubes-side", size.depth),
    };
    pen.border(area, DIM, &pen.words.get(title));
    let tiles = Tiles::new(area, Size::new(across as u16, size.height as u16), tile);
    tiles.chequer(pen, [WELL, mix(WELL, GRID, 0.6)]);
    let mut put = |cell: Cell, tile| match side {
        Side::Front => tiles.put(pen, cell.x, cell.y, tile),
        Side::Right => tiles.put(pen, size.depth - 1 - cell.z, cell.y, tile),
    };
    cubes(game).for_each(|(cell, tile)| put(cell, tile));
    over.iter().for_each(|&(cell, tile)| put(cell, tile));
}

/// With `marks_piece`, the numbers of the layers that the piece is in are lit.
pub(super) fn gauge(game: &Cubes, marks_piece: bool, pen: &mut Pen, area: Rect) {
    let (well, piece) = (game.well(), game.piece().filter(|_| marks_piece));
    pen.border(area, DIM, &pen.words.get("cubes-fill"));
    for (y, fill) in (0..area.height).zip(well.fills()) {
        let wanted = game.puzzle().and_then(|it| it.puzzle().shape().fills().nth(y.into()));
        let whole = wanted.map_or(well.cells_per_layer(), |wanted| wanted.cubes.max(1));
        let color = if fill.cubes > 0 { layer_color(y.into()) } else { GRID };
        let holes = if fill.holes > 0 { map::HOLE } else { "" };
        let number = match piece.is_some_and(|it| it.cells().any(|cell| cell.y == i32::from(y))) {
            true => format!("{:>2}▸", y + 1).fg(INK).bg(CREAM).bold(),
            false => format!("{:>2} ", y + 1).fg(DIM),
        };
        let spans =
            [number, bar(fill.cubes as f32 / whole as f32, GAUGE_WIDTH - 4, color), holes.into()];
        pen.text(row(area, area.height - 1 - y), Line::from_iter(spans));
    }
    warning(game, pen, area);
}

/// A mark for each layer on its way, up the right border of `area`.
pub(super) fn warning(game: &Cubes, pen: &mut Pen, area: Rect) {
    for (y, layer) in (area.y..area.bottom()).rev().zip(game.incoming()) {
        pen.text(Rect::new(area.right(), y, 1, 1), warning_mark(layer.is_ready));
    }
}

/// How many layers are on their way, if any are.
pub(super) fn incoming(game: &Cubes, words: &Words) -> Line<'static> {
    let Some(first) = game.incoming().next() else { return Line::default() };
    let (mark, count) = (warning_mark(first.is_ready), game.incoming().count());
    let text = format!(" {} {} {count} ", mark.content, words.get("cubes-incoming"));
    Span::styled(text, mark.style).into()
}

fn warning_mark(is_ready: bool) -> Span<'static> {
    if is_ready { "▲".fg(ALARM).bold() } else { "△".fg(GOLD).bold() }
}
