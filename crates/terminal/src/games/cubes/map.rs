//! The well from above: each column's height, and the layers that the piece would land in.

use pentacade_cubes::{Cell, Cubes, Well};

use super::{CubesView, cube_color};
use crate::kit::*;

const LANDS: &str = "▼";
const GAP: &str = "!";
pub(super) const HOLE: &str = "○";
pub(super) const ADVISED: &str = "◆";
const TO_FILL: &str = "□";

/// The columns and rows of one cell: near to square, and wide enough for its figures.
pub(super) fn cell_size(well: pentacade_cubes::Size, room: Size) -> Size {
    let (width, height) = (room.width / well.width as u16, room.height / well.depth as u16);
    let height = height.min(width.div_ceil(2)).clamp(1, 7);
    Size::new(width.min(2 * height + 1), height)
}

pub(super) fn legend(game: &Cubes, words: &Words) -> Line<'static> {
    let [gap, last] = match game.puzzle() {
        Some(_) => [(GAP, "cubes-sticks-out"), (TO_FILL, "cubes-to-fill")],
        None => [(GAP, "terminal-cubes-gap"), (HOLE, "cubes-holes-help")],
    };
    let marks = [(LANDS, "terminal-cubes-lands"), gap, last];
    let spans =
        |(mark, label)| [Span::from(mark).bold(), format!(" {}   ", words.get(label)).fg(DIM)];
    marks.into_iter().flat_map(spans).collect()
}

pub(super) fn ghost(game: &Cubes) -> Vec<Cell> {
    game.piece().into_iter().flat_map(|piece| piece.ghost()).collect()
}

/// The holes that a drop would make or, in a puzzle, the cells where it would stick out.
pub(super) fn faults(game: &Cubes) -> Vec<Cell> {
    match game.puzzle() {
        Some(_) => game.sticking_out(),
        None => game.well().holes_under(&ghost(game)),
    }
}

pub(super) fn to_fill_color() -> Color {
    mix(WELL, CubesView::ACCENT, 0.45)
}

pub(super) fn draw(game: &Cubes, hint: &[Cell], pen: &mut Pen, area: Rect, cell: Size) {
    let (ghost, faults) = (ghost(game), faults(game));
    draw_columns(game.well(), pen, area, cell, |[x, z], has_colour| {
        let (color, ink, text) = match layers(&ghost, x, z) {
            Some(landing) => under_piece(&faults, [x, z], landing, cell.width),
            None => column(game, [x, z], has_colour),
        };
        let advised = layers(hint, x, z).map(|advised| written(ADVISED, advised, "", cell.width));
        (color, [text.fg(ink).bold(), advised.unwrap_or_default().fg(ink)])
    });
}

/// `look` gives each open column its colour and two lines.
pub(super) fn draw_columns(
    well: &Well,
    pen: &mut Pen,
    area: Rect,
    cell: Size,
    look: impl Fn([i32; 2], bool) -> (Color, [Span<'static>; 2]),
) {
    let size = well.size();
    pen.border(area, CubesView::ACCENT, &pen.words.get("cubes-from-above"));
    for (x, z) in (0..size.depth).flat_map(|z| (0..size.width).map(move |x| (x, z))) {
        let (left, top) = (area.x + x as u16 * cell.width, area.y + z as u16 * cell.height);
        let place = Rect::new(left, top, cell.width, cell.height);
        if !well.is_open(x, z) {
            let wall =
                vec![Line::from("╱".repeat(cell.width.into()).fg(GRID)); cell.height.into()];
            pen.paragraph(place, wall);
            continue;
        }
        let (color, lines) = look([x, z], pen.has_colour());
        // Neighbours of one height are still seen as two.
        pen.fill(place, mix(color, INK, if (x + z) % 2 == 0 { 0.0 } else { 0.1 }));
        for (y, line) in ((cell.height - 1) / 2..).zip(lines) {
            pen.text(row(place, y), line.into_centered_line());
        }
    }
}

/// The lowest and highest of some cells in a column, counted from 1 as heights are.
pub(super) fn layers(cells: &[Cell], x: i32, z: i32) -> Option<[i32; 2]> {
    let here = cells.iter().filter(|cell| (cell.x, cell.z) == (x, z)).map(|cell| cell.y + 1);
    Some([here.clone().min()?, here.max()?])
}

/// As much as fits of `▼2-3!`.
pub(super) fn written(mark: &str, [lowest, highest]: [i32; 2], end: &str, width: u16) -> String {
    let range = if lowest == highest { highest.to_string() } else { format!("{lowest}-{highest}") };
    let longer = [format!("{mark}{range}{end}"), format!("{mark}{highest}{end}")];
    let fits = |text: &String| Span::raw(text).width() <= width.into();
    longer.into_iter().find(fits).unwrap_or_else(|| format!("{highest}{end}"))
}

pub(super) fn under_piece(
    faults: &[Cell],
    [x, z]: [i32; 2],
    landing: [i32; 2],
    width: u16,
) -> (Color, Color, String) {
    let leaves_gap = faults.iter().any(|hole| (hole.x, hole.z) == (x, z));
    let (ink, end) = if leaves_gap { (rgb(0xC92A42), GAP) } else { (INK, "") };
    (CREAM, ink, written(LANDS, landing, end, width))
}

pub(super) fn column(game: &Cubes, [x, z]: [i32; 2], has_colour: bool) -> (Color, Color, String) {
    let unfilled = game.puzzle().into_iter().flat_map(|attempt| attempt.unfilled());
    let to_fill = unfilled.filter(|cell| (cell.x, cell.z) == (x, z)).count();
    if to_fill > 0 {
        return (to_fill_color(), CREAM, format!("{TO_FILL}{to_fill}"));
    }
    let well = game.well();
    let height = well.column_height(x, z);
    let text = format!("{height}{}", if well.covers_hole(x, z) { HOLE } else { "" });
    match height {
        0 => (GRID, DIM, "·".to_owned()),
        // Only the piece is light, so that it stands out, with colour or without.
        _ if has_colour => {
            (mix(cube_color(game, Cell::new(x, height - 1, z)), INK, 0.4), CREAM, text)
        }
        _ => (GRID, CREAM, text),
    }
}
