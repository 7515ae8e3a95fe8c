//! How a review marks a move on a board. Each mark has a sign as well as a colour.

use pentacade_core::review::{Judgement, Spot};
use ratatui::style::Color;

use super::canvas::{Canvas, Paint, Point, Texture};
use super::colour::{ALARM, CREAM, GOOD};
use super::tiles::{Form, Tile};

/// What a review says of a place on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// The move harmed it.
    Harm,
    /// The move went there.
    Played,
    /// A better one would have.
    Better,
    /// Both go there.
    Shared,
}

impl Mark {
    /// Every marked place of a move, in the order in which to draw them.
    pub(crate) fn all_of(judged: &Judgement) -> Vec<(Self, Spot)> {
        let played = &judged.played.spots[..];
        let better = judged.better.as_ref().map_or(&[][..], |line| &line.spots);
        let harm = judged.harm.iter().map(|&spot| (Self::Harm, spot));
        let own = played.iter().filter(|spot| !better.contains(spot));
        let advised =
            |&spot: &Spot| (if played.contains(&spot) { Self::Shared } else { Self::Better }, spot);
        harm.chain(own.map(|&spot| (Self::Played, spot)))
            .chain(better.iter().map(advised))
            .collect()
    }

    /// Those of `marks` that are on cells, as x, y and z.
    pub fn cells(marks: &[(Self, Spot)]) -> impl Iterator<Item = (Self, [i16; 3])> {
        marks.iter().filter_map(|&(mark, spot)| match spot {
            Spot::Cell(cell) => Some((mark, cell)),
            Spot::Disc { .. } => None,
        })
    }

    /// Those that are round, each with its centre and radius.
    pub fn discs(marks: &[(Self, Spot)]) -> impl Iterator<Item = (Self, Point, f32)> {
        marks.iter().filter_map(|&(mark, spot)| match spot {
            Spot::Disc { centre, radius } => Some((mark, centre, radius)),
            Spot::Cell(_) => None,
        })
    }

    /// Its tile, on a grid.
    pub fn tile(self) -> Tile {
        let (form, color, sign) = match self {
            Self::Harm => (Form::Ring, ALARM, ['×', '×']),
            Self::Played => (Form::Flat, CREAM, ['[', ']']),
            Self::Better => (Form::Ball, GOOD, ['<', '>']),
            Self::Shared => (Form::Flat, GOOD, ['[', '>']),
        };
        Tile::new(form, color, sign).marked(sign)
    }

    /// Draws it as a ring, with its sign at `label`.
    pub fn ring(self, canvas: &mut Canvas, centre: Point, radius: f32, label: Point) {
        canvas.ring(centre, radius, Paint::new(self.color(), Texture::Solid));
        canvas.label(label, &self.sign(), self.color());
    }

    pub(crate) fn sign(self) -> String {
        String::from_iter(self.tile().plain)
    }

    pub(crate) fn color(self) -> Color {
        self.tile().color
    }
}
