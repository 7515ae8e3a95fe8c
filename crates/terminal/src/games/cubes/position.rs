//! A position in a review: the map with a move's layers marked, and the side views if they fit.

use pentacade_cubes::{Cell, Cubes};

use super::map;
use super::panels::{self, Side};
use crate::kit::*;

/// A narrower cell of the map has no room for a move's layers.
const LEAST_CELL_WIDTH: u16 = 4;

pub(super) fn draw(game: &Cubes, marks: &[(Mark, Spot)], pen: &mut Pen, area: Rect) {
    let (well, size) = (game.well(), game.well().size());
    let [width, depth, height] = [size.width, size.depth, size.height].map(|side| side as u16);
    let cube = |[x, y, z]: [i16; 3]| Cell::new(x.into(), y.into(), z.into());
    let marks: Vec<_> = Mark::cells(marks).map(|(mark, place)| (mark, cube(place))).collect();

    // A mark needs two characters.
    let room = Size::new(area.width / 4, area.height - 2);
    let tile = Tiles::size_to_fit(pen, Size::new(width.max(depth), height), room).max(2);
    let (mut beside, mut sides) = (2, Vec::new());
    for (side, across) in [(Side::Front, width), (Side::Right, depth)] {
        let extent = Tiles::extent(Size::new(across, height), tile);
        if beside + extent.width + 2 + LEAST_CELL_WIDTH * width <= area.width {
            beside += extent.width + 2;
            sides.push((side, extent));
        }
    }
    let cell = map::cell_size(size, Size::new(area.width - beside, room.height));
    let map = Size::new(width * cell.width, depth * cell.height);
    let tallest = sides.iter().map(|(_, extent)| extent.height).fold(map.height, u16::max);
    let page = centred(area, beside + map.width, tallest + 2);
    let mut x = page.x;
    let mut next = |Size { width, height }| {
        x += width + 2;
        Rect::new(x - width - 1, page.bottom() - 1 - height, width, height)
    };

    let of = |kinds: &[Mark]| -> Vec<Cell> {
        marks.iter().filter(|(mark, _)| kinds.contains(mark)).map(|&(_, cube)| cube).collect()
    };
    let (played, better) = (of(&[Mark::Played, Mark::Shared]), of(&[Mark::Better, Mark::Shared]));
    let harm = of(&[Mark::Harm]);
    map::draw_columns(well, pen, next(map), cell, |[x, z], has_colour| {
        let (color, ink, height) = map::column(game, [x, z], has_colour);
        let lit = |text: String, mark: Mark| text.fg(INK).bg(mark.color()).bold();
        let own = match map::layers(&played, x, z) {
            Some(layers) => lit(map::written("[", layers, "]", cell.width), Mark::Played),
            None => height.fg(ink).bold(),
        };
        let under = match (map::layers(&better, x, z), map::layers(&harm, x, z)) {
            (Some(layers), _) => lit(map::written("<", layers, ">", cell.width), Mark::Better),
            (None, Some(_)) => lit(Mark::Harm.sign(), Mark::Harm),
            (None, None) => Span::default(),
        };
        (color, [own, under])
    });
    let over: Vec<_> = marks.iter().map(|&(mark, cube)| (cube, mark.tile())).collect();
    for (side, extent) in sides {
        panels::stack(game, &over, side, pen, next(extent), tile);
    }
}
