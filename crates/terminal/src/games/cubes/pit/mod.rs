//! The pit: the well straight down in perspective, under a wire-frame piece.
//!
//! Surfaces are half blocks, and lines are braille over them. Without colour, surfaces are shown
//! by their dotted edges.

mod lens;

use pentacade_cubes::{Cell, Cubes};

use self::lens::{Lens, Place, Surface};
use super::{CubesView, cube_color, map};
use crate::draw::canvas::{BRAILLE_BITS, BRAILLE_BLANK};
use crate::kit::*;

/// The columns and rows of the largest picture with square cells that fits in `room`.
pub(super) fn extent(well: pentacade_cubes::Size, room: Size) -> Size {
    let (across, down) = (well.width as u16, well.depth as u16);
    let height = room.height.min(room.width * down / across / 2).max(1);
    Size::new(2 * height * across / down, height)
}

pub(super) fn draw(game: &Cubes, hint: &[Cell], pen: &mut Pen, area: Rect) {
    pen.border(area, CubesView::ACCENT, &pen.words.get("cubes-pit"));
    let unfilled = game.puzzle().into_iter().flat_map(|attempt| attempt.unfilled()).collect();
    let (lens, ghost, faults) = (Lens(game.well().size()), map::ghost(game), map::faults(game));
    let pit = Pit { game, lens, area, ghost, faults, unfilled };
    let mut wires = vec![(0, DIM); area.area() as usize];
    if pen.has_colour() {
        pit.paint_surfaces(pen);
    } else {
        pit.dot_edges(&mut wires);
    }
    pit.trace(hint, GOLD, &mut wires);
    if let Some(piece) = game.piece() {
        let cells: Vec<_> = piece.cells().collect();
        pit.trace(&cells, mix(CREAM, GOLD, piece.lock_progress()), &mut wires);
    }
    for (at, (bits, color)) in area.positions().zip(wires).filter(|(_, wire)| wire.0 != 0) {
        // Light surfaces are dimmed under a line, or it could not be seen.
        let under = pit.color(pit.surface_at([at.x, at.y], [0.5, 0.5]));
        let braille = String::from_iter(char::from_u32(BRAILLE_BLANK + bits)).fg(color).bold();
        let ground = if pen.has_colour() { mix(under, INK, 0.25) } else { INK };
        pen.text(Rect::new(at.x, at.y, 1, 1), braille.bg(ground));
    }
    pit.write_heights(hint, pen);
}

/// For each character, its braille dots and their colour.
type Wires = [(u32, Color)];

struct Pit<'a> {
    game: &'a Cubes,
    lens: Lens,
    area: Rect,
    ghost: Vec<Cell>,
    /// What is wrong with a drop from here.
    faults: Vec<Cell>,
    /// What a puzzle has still to fill, which is drawn as a dull solid.
    unfilled: Vec<Cell>,
}

impl Pit<'_> {
    fn surface(&self, place: Place) -> Surface {
        let well = self.game.well();
        self.lens.surface(place, |cell| {
            !well.is_open(cell.x, cell.z) || well.is_filled(cell) || self.unfilled.contains(&cell)
        })
    }

    /// What is seen so far `within` a character of the screen.
    fn surface_at(&self, [x, y]: [u16; 2], within: [f32; 2]) -> Surface {
        let Rect { width, height, .. } = self.area;
        let (across, down) = (f32::from(x - self.area.x), f32::from(y - self.area.y));
        self.surface([
            (across + within[0]) / f32::from(width),
            (down + within[1]) / f32::from(height),
        ])
    }

    fn color(&self, surface: Surface) -> Color {
        let (Surface::Top(cell) | Surface::Side(cell)) = surface;
        let is_odd = (cell.x + cell.y + cell.z) % 2 != 0;
        let own = match () {
            () if self.game.well().is_filled(cell) => mix(cube_color(self.game, cell), INK, 0.3),
            () if self.unfilled.contains(&cell) => map::to_fill_color(),
            () if cell.y < 0 => mix(INK, WELL, 0.6),
            () => {
                // Neighbouring walls differ, which draws the corners.
                let is_end = !(0..self.lens.0.depth).contains(&cell.z);
                let shade = 0.04 * f32::from(is_odd) + 0.08 * f32::from(is_end);
                let light = 0.04 + 0.2 * self.lens.scale(cell.y) + shade;
                return mix(INK, CubesView::ACCENT, light);
            }
        };
        let is_here = |other: &Cell| (other.x, other.z) == (cell.x, cell.z);
        let own = match surface {
            Surface::Side(_) => return mix(own, INK, 0.45),
            Surface::Top(_) if self.faults.iter().any(is_here) => mix(own, ALARM, 0.7),
            Surface::Top(_) if self.ghost.iter().any(is_here) => mix(own, CREAM, 0.5),
            Surface::Top(_) => own,
        };
        mix(own, INK, if (cell.x + cell.z) % 2 == 0 { 0.0 } else { 0.12 })
    }

    fn paint_surfaces(&self, pen: &mut Pen) {
        for at in self.area.positions() {
            for (half, down) in [(0, 0.25), (1, 0.75)] {
                let color = self.color(self.surface_at([at.x, at.y], [0.5, down]));
                pen.pixel(at.x, 2 * at.y + half, color);
            }
        }
    }

    /// Of the walls only the corners are drawn, since their rings would hide the piece.
    fn dot_edges(&self, wires: &mut Wires) {
        let (well, [width, height]) = (self.game.well(), self.dots());
        let face = |x: usize, y: usize| match self
            .surface([(x as f32 + 0.5) / width as f32, (y as f32 + 0.5) / height as f32])
        {
            Surface::Side(cell) if !well.is_open(cell.x, cell.z) => {
                let is_end = !(0..well.size().depth).contains(&cell.z);
                Surface::Side(Cell::new(-1, -1, is_end.into()))
            }
            Surface::Side(cell) => Surface::Side(Cell { y: 0, ..cell }),
            top => top,
        };
        for (x, y) in (1..height).flat_map(|y| (1..width).map(move |x| (x, y))) {
            if (x + y) % 2 == 0 && (face(x, y) != face(x - 1, y) || face(x, y) != face(x, y - 1)) {
                self.dot([x, y], DIM, wires);
            }
        }
    }

    fn trace(&self, cubes: &[Cell], color: Color, wires: &mut Wires) {
        let dots = self.dots().map(|count| count as f32 - 1.0);
        for ends in lens::edges(cubes) {
            let [from, to] = ends.map(|end| self.lens.place([end.x as f32, end.z as f32], end.y));
            let span = |axis: usize| (to[axis] - from[axis]) * dots[axis];
            let steps = span(0).abs().max(span(1).abs()).ceil().max(1.0);
            for share in (0..=steps as u16).map(|step| f32::from(step) / steps) {
                let at = |axis: usize| (from[axis] * dots[axis] + share * span(axis)).round();
                self.dot([at(0) as usize, at(1) as usize], color, wires);
            }
        }
    }

    fn dots(&self) -> [usize; 2] {
        [2 * usize::from(self.area.width), 4 * usize::from(self.area.height)]
    }

    fn dot(&self, [x, y]: [usize; 2], color: Color, wires: &mut Wires) {
        if let Some(wire) = wires.get_mut(y / 4 * usize::from(self.area.width) + x / 2) {
            *wire = (wire.0 | BRAILLE_BITS[y % 4][x % 2], color);
        }
    }

    /// On each column's top that is in sight, what the map says of it, if there is room.
    fn write_heights(&self, hint: &[Cell], pen: &mut Pen) {
        let (well, area) = (self.game.well(), self.area);
        let pentacade_cubes::Size { width, depth, .. } = well.size();
        for [x, z] in (0..depth).flat_map(|z| (0..width).map(move |x| [x, z])) {
            let to_fill = map::layers(&self.unfilled, x, z).map_or(0, |[_, highest]| highest);
            let height = well.column_height(x, z).max(to_fill);
            let place = self.lens.place([x as f32 + 0.5, z as f32 + 0.5], height);
            let top = Surface::Top(Cell::new(x, height - 1, z));
            let room = (f32::from(area.width) * self.lens.scale(height) / width as f32) as u16;
            let text = match (map::layers(&self.ghost, x, z), map::layers(hint, x, z)) {
                (Some(landing), _) => map::under_piece(&self.faults, [x, z], landing, room).2,
                (None, Some(advised)) => map::written(map::ADVISED, advised, "", room),
                (None, None) if height == 0 => continue,
                (None, None) => map::column(self.game, [x, z], true).2,
            };
            let length = Span::raw(&text).width() as u16;
            if length <= room && self.surface(place) == top {
                let left = (place[0] * f32::from(area.width) - f32::from(length) / 2.0).round();
                let down = (place[1] * f32::from(area.height)) as u16;
                let ground = if pen.has_colour() { self.color(top) } else { INK };
                let ink = if crate::draw::colour::is_light(ground) { INK } else { CREAM };
                let label = Rect::new(area.x + left as u16, area.y + down, length, 1);
                pen.text(label, text.fg(ink).bg(ground).bold());
            }
        }
    }
}
