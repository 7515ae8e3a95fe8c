//! The board, and all that is on it.

use pentacade_core::Player;
use pentacade_snake::{Cell, Edges, ItemKind, Serpent, Snake, Twist};

use super::{SnakeView, looks};
use crate::kit::*;

/// Draws it in `room`, with its fence outside, and returns the part that it covers.
pub(super) fn draw_board(game: &Snake, pen: &mut Pen, room: Rect) -> Rect {
    draw_part(game, (cells(game), [0, 0]), pen, room).area
}

/// The same for so many cells from a corner. Where the board goes on, there is no fence.
pub(super) fn draw_part(
    game: &Snake,
    (part, [left, bottom]): (Size, [i16; 2]),
    pen: &mut Pen,
    room: Rect,
) -> Tiles {
    let (board, whole) = (game.board(), cells(game));
    let tiles = Tiles::new(room, part, Tiles::size_to_fit(pen, part, room.as_size()));
    match board.edges() {
        Edges::Walls => pen.border(tiles.area, SnakeView::ACCENT, ""),
        Edges::Wrap => pen.dashed_border(tiles.area, DIM),
    }
    let mut open = tiles.area;
    let [west, south] = [left > 0, bottom > 0].map(u16::from);
    let east = u16::from(left as u16 + part.width < whole.width);
    let north = u16::from(bottom as u16 + part.height < whole.height);
    (open.x, open.width) = (open.x - west, open.width + west + east);
    (open.y, open.height) = (open.y - north, open.height + north + south);
    pen.fill(open, INK);
    tiles.chequer(pen, [WELL, mix(WELL, GRID, 0.6)]);

    let mut put = |cell: Cell, tile| tiles.put(pen, cell.x - left, cell.y - bottom, tile);
    for y in bottom..bottom + part.height as i16 {
        let row = (left..left + part.width as i16).map(|x| Cell::new(x, y));
        row.for_each(|cell| ground(game, cell).into_iter().for_each(|tile| put(cell, tile)));
    }
    let all = scenery(game).chain(twins(game)).chain(things(game)).chain(snakes(game));
    all.filter(|&(cell, _)| game.is_lit(cell)).for_each(|(cell, tile)| put(cell, tile));
    tiles
}

pub(super) fn cells(game: &Snake) -> Size {
    Size::new(game.board().width() as u16, game.board().height() as u16)
}

/// What covers the chequered floor, if anything does.
fn ground(game: &Snake, cell: Cell) -> Option<Tile> {
    match cell {
        _ if game.is_closed(cell) => Some(looks::HEDGE),
        // The warning shows in the dark too, as nobody could escape otherwise.
        _ if game.is_closing(cell) => Some(looks::CLOSING),
        _ => (!game.is_lit(cell)).then_some(looks::DARK),
    }
}

fn scenery(game: &Snake) -> impl Iterator<Item = (Cell, Tile)> {
    let pairs = game.board().portals().iter().enumerate();
    let portals = pairs.flat_map(|(place, pair)| pair.map(|cell| (cell, looks::portal(place))));
    game.board().walls().iter().map(|&wall| (wall, looks::WALL)).chain(portals)
}

/// Targets come first, since anything may stand on one.
fn things(game: &Snake) -> Vec<(Cell, Tile)> {
    let (mut items, mut pairs) = (game.items().to_vec(), Vec::new());
    items.sort_by_key(|item| item.kind != ItemKind::Target);
    let look = |item: pentacade_snake::Item| {
        let Some(partner) = item.partner else { return (item.cell, looks::item(item)) };
        let place = pairs.iter().position(|&first| first == partner).unwrap_or_else(|| {
            pairs.push(item.cell);
            pairs.len() - 1
        });
        (item.cell, looks::portal_food(place))
    };
    items.into_iter().map(look).collect()
}

/// The dead leave a party's board.
fn on_board(game: &Snake) -> impl Iterator<Item = (Player, &Serpent)> {
    let seated = Player::all().zip(game.serpents());
    seated.filter(|(_, serpent)| serpent.crash().is_none() || !game.is_party())
}

fn twins(game: &Snake) -> impl Iterator<Item = (Cell, Tile)> {
    on_board(game).filter(|_| game.has_twist(Twist::Twin)).flat_map(move |(player, serpent)| {
        serpent.segments().map(move |segment| {
            (
                game.board().opposite(segment.cell),
                looks::twin(player, segment.cell == serpent.head()),
            )
        })
    })
}

fn snakes(game: &Snake) -> impl Iterator<Item = (Cell, Tile)> {
    let is_alone = game.serpents().len() == 1;
    on_board(game).flat_map(move |(player, serpent)| {
        let body = serpent.segments().enumerate().map(move |(index, segment)| {
            (segment.cell, looks::segment(player, index, serpent.length(), is_alone))
        });
        body.chain([(serpent.head(), looks::head(player, serpent))])
    })
}
