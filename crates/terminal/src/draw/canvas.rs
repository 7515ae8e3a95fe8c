//! Shapes at any place and scale, on a grid of 2 × 4 dots a character.
//!
//! In colour, four dots are averaged into each half block, which smooths edges and motion. Without
//! colour the dots themselves are shown, as braille.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Stylize};
use ratatui::text::Span;

use super::colour::{CREAM, INK, is_light, mix};
use super::pen::{Pen, centred};

/// The bit of each dot of a braille character, by row and column.
pub(crate) const BRAILLE_BITS: [[u32; 2]; 4] =
    [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
pub(crate) const BRAILLE_BLANK: u32 = 0x2800;

/// A place in a game's own units, with y up.
pub type Point = [f32; 2];

/// What a shape is drawn with.
#[derive(Clone, Copy, Debug)]
pub struct Paint {
    /// Its colour.
    pub color: Color,
    /// From 0, which leaves what is under it, to 1.
    pub opacity: f32,
    /// What it looks like where there is no colour.
    pub texture: Texture,
}

/// Which of a shape's dots are lit where there is no colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Texture {
    /// All.
    Solid,
    /// Those at its edge.
    Outline,
    /// One in four.
    Dotted,
    /// None: it is only decoration.
    Unlit,
}

impl Paint {
    /// An opaque paint.
    pub const fn new(color: Color, texture: Texture) -> Self {
        Self { color, opacity: 1.0, texture }
    }

    /// The same, with what is under it showing through.
    #[must_use]
    pub const fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }
}

#[derive(Clone, Copy)]
struct Dot {
    color: Color,
    is_lit: bool,
}

/// A picture of a game's world.
pub struct Canvas {
    /// The characters that it covers.
    pub area: Rect,
    /// The width of a dot, in the game's units.
    pub dot: f32,
    /// From the bottom row up.
    dots: Vec<Dot>,
    labels: Vec<(Rect, Span<'static>)>,
}

impl Canvas {
    /// The largest picture of a `world` of this width and height, in the middle of `room`.
    pub fn new(room: Rect, world: Point, ground: Color) -> Self {
        let widest = 2.0 * f32::from(room.height) * world[0] / world[1];
        let columns = (widest as u16).min(room.width).max(1);
        let dot = world[0] / f32::from(2 * columns);
        let area = centred(room, columns, (world[1] / dot / 4.0).round().max(1.0) as u16);
        let dots = vec![Dot { color: ground, is_lit: false }; 8 * area.area() as usize];
        Self { area, dot, dots, labels: Vec::new() }
    }

    /// Paints every dot whose `distance` from a shape is 0 or less. The shape is all within
    /// `reach` of the line between `ends`.
    pub fn shape(
        &mut self,
        (ends, reach): ([Point; 2], f32),
        paint: Paint,
        distance: impl Fn(Point) -> f32,
    ) {
        let Size { width, height } = self.area.as_size();
        let (width, height) = (2 * usize::from(width), 4 * usize::from(height));
        let span = |axis: usize, count: usize| {
            let (a, b) = (ends[0][axis], ends[1][axis]);
            let last = (((a.max(b) + reach) / self.dot) as usize).min(count.saturating_sub(1));
            ((a.min(b) - reach) / self.dot) as usize..(last + 1).min(count)
        };
        for (x, y) in span(1, height).flat_map(|y| span(0, width).map(move |x| (x, y))) {
            let distance = distance([x, y].map(|along| (along as f32 + 0.5) * self.dot));
            if distance <= 0.0 {
                let dot = &mut self.dots[y * width + x];
                dot.color = mix(dot.color, paint.color, paint.opacity);
                dot.is_lit |= match paint.texture {
                    Texture::Solid => true,
                    Texture::Outline => distance > -self.dot,
                    Texture::Dotted => x % 2 == 0 && y % 2 == 0,
                    Texture::Unlit => false,
                };
            }
        }
    }

    /// Paints a line with round ends. However thin it is, it is seen.
    pub fn line(&mut self, from: Point, to: Point, radius: f32, paint: Paint) {
        let radius = radius.max(0.6 * self.dot);
        let [run, rise] = [to[0] - from[0], to[1] - from[1]];
        let length_squared = (run * run + rise * rise).max(f32::EPSILON);
        self.shape(([from, to], radius), paint, |[x, y]| {
            let [x, y] = [x - from[0], y - from[1]];
            let along = ((x * run + y * rise) / length_squared).clamp(0.0, 1.0);
            let [x, y] = [x - along * run, y - along * rise];
            (x * x + y * y).sqrt() - radius
        });
    }

    /// Paints a circle.
    pub fn disc(&mut self, centre: Point, radius: f32, paint: Paint) {
        self.line(centre, centre, radius.max(0.75 * self.dot), paint);
    }

    /// Paints a circle's edge.
    pub(crate) fn ring(&mut self, centre: Point, radius: f32, paint: Paint) {
        let dot = self.dot;
        self.shape(([centre; 2], radius + dot), paint, |[x, y]| {
            ((x - centre[0]).hypot(y - centre[1]) - radius).abs() - 0.8 * dot
        });
    }

    /// Writes `text` over the picture, on a patch of `color`, centred on `point`.
    pub fn label(&mut self, [x, y]: Point, text: &str, color: Color) {
        let text = text.to_owned().bold().bg(color).fg(if is_light(color) { INK } else { CREAM });
        let width = text.width() as u16;
        let column = (x / self.dot / 2.0 - f32::from(width) / 2.0).round() as u16;
        let row = self.area.bottom().saturating_sub(1 + (y / self.dot / 4.0) as u16);
        let place = Rect::new(self.area.x.saturating_add(column), row, width, 1);
        self.labels.push((place.clamp(self.area), text));
    }

    /// Puts the picture on screen.
    pub fn show(self, pen: &mut Pen) {
        let (area, width) = (self.area, 2 * usize::from(self.area.width));
        for place in area.positions() {
            let (left, top) =
                (2 * usize::from(place.x - area.x), 4 * usize::from(area.bottom() - place.y) - 1);
            let dot = |row: usize, column: usize| self.dots[(top - row) * width + left + column];
            if pen.has_colour() {
                let across = |row| mix(dot(row, 0).color, dot(row, 1).color, 0.5);
                pen.pixel(place.x, 2 * place.y, mix(across(0), across(1), 0.5));
                pen.pixel(place.x, 2 * place.y + 1, mix(across(2), across(3), 0.5));
            } else if let Some(cell) = pen.cell(place.x, place.y) {
                let dots = (0..8).map(|index| (index / 2, index % 2));
                let lit = dots.filter(|&(row, column)| dot(row, column).is_lit);
                let bits: u32 = lit.map(|(row, column)| BRAILLE_BITS[row][column]).sum();
                let braille = char::from_u32(BRAILLE_BLANK + bits).filter(|_| bits > 0);
                cell.set_char(braille.unwrap_or(' '));
            }
        }
        for (place, text) in self.labels {
            let text = if pen.has_colour() { text } else { text.bg(CREAM) };
            pen.text(place, text);
        }
    }
}
