//! A board as one-way streets: rows run right and left in turn, columns down and up.
//!
//! Cut the board into 2×2 *blocks*, and call the points where blocks meet *corners*, with the whole
//! edge as one corner. A snake on the streets always has a block on one hand and a corner on the
//! other, and each move takes it to a new block or to a new corner. So its body draws two walks,
//! one over blocks and one over corners. It is part of a tour of every cell exactly when neither
//! walk closes a loop, since the tours are the outlines of the spanning trees of the blocks.
//!
//! An odd row or column is stitched to the blocks beside it, as a detour with no choice in it.

use crate::{Board, Cell, Direction};

/// A block or a corner.
pub(super) type Post = usize;
const EDGE: Post = 0;

/// A move that the streets allow.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub(super) to: usize,
    pub(super) way: Direction,
    /// The post that this move takes the snake to, unless it is the only move.
    pub(super) post: Option<Post>,
}

/// One cell.
#[derive(Clone, Copy)]
pub(super) struct Junction {
    pub(super) cell: Cell,
    /// The block and the corner beside it.
    pub(super) posts: [Post; 2],
    /// Shared by the two cells that lead to the same two cells. If one of them leaves a post, the
    /// other can go back to it without closing a loop.
    pub(super) fork: Cell,
    exits: [Option<Exit>; 2],
}

impl Junction {
    pub(super) fn exits(&self) -> impl Iterator<Item = Exit> + use<> {
        self.exits.into_iter().flatten()
    }
}

#[derive(Clone)]
pub(super) struct Streets {
    /// In the order of [`Board::index`].
    pub(super) junctions: Vec<Junction>,
}

impl Streets {
    /// The streets of `board`, which has an even side, perhaps mirrored in x and in y.
    pub(super) fn new(board: &Board, mirrored: [bool; 2]) -> Self {
        let grid = Grid { board, mirrored };
        Self {
            junctions: (0..board.area()).map(|index| grid.junction(board.cell(index))).collect(),
        }
    }

    /// More than the highest post.
    pub(super) fn post_count(&self) -> usize {
        2 * self.junctions.len()
    }
}

struct Grid<'a> {
    board: &'a Board,
    mirrored: [bool; 2],
}

impl Grid<'_> {
    fn junction(&self, cell: Cell) -> Junction {
        let Cell { x, y } = self.mirror(cell);
        let (width, height) = (self.board.width(), self.board.height());
        let (is_odd_x, is_odd_y) = (x % 2 == 1, y % 2 == 1);
        let mut across = if is_odd_y { x - 1 } else { x + 1 };
        let mut along = if is_odd_x { y + 1 } else { y - 1 };
        let fork = Cell::new(x.max(across), y.max(along));
        // The odd row takes over the moves along the top of each block, and the odd column those
        // up its side. A cell that is given its own place has no such move.
        if height % 2 == 1 && is_odd_x && y >= height - 2 {
            across = if y == height - 1 { x - 1 } else { x };
        } else if height % 2 == 1 && y == height - 1 {
            across = x;
        } else if width % 2 == 1 && !is_odd_y && x >= width - 2 {
            along = if x == width - 1 { y + 1 } else { y };
        } else if width % 2 == 1 && x == width - 1 {
            along = y;
        }
        let targets = [Cell::new(across, y), Cell::new(x, along)]
            .map(|to| Some(self.mirror(to)).filter(|&to| to != cell && self.board.contains(to)));
        let posts = self.posts(cell);
        let exit = |to: Option<Cell>| {
            let to = to?;
            let [block, corner] = self.posts(to);
            let post = if block == posts[0] { corner } else { block };
            Some(Exit {
                to: self.board.index(to),
                way: Direction::EACH.into_iter().find(|&way| cell.towards(way) == to)?,
                post: targets.iter().all(Option::is_some).then_some(post),
            })
        };
        Junction { cell, posts, fork, exits: targets.map(exit) }
    }

    fn posts(&self, cell: Cell) -> [Post; 2] {
        let Cell { x, y } = self.mirror(cell);
        let (columns, rows) = (self.board.width() / 2, self.board.height() / 2);
        let block = Cell::new((x / 2).min(columns - 1), (y / 2).min(rows - 1));
        let corner = Cell::new((x + 1) / 2, (y + 1) / 2);
        let is_inner = (1..columns).contains(&corner.x) && (1..rows).contains(&corner.y);
        let corner = if is_inner { 2 * self.board.index(corner) } else { EDGE };
        [2 * self.board.index(block) + 1, corner]
    }

    fn mirror(&self, cell: Cell) -> Cell {
        let [in_x, in_y] = self.mirrored;
        Cell::new(
            if in_x { self.board.width() - 1 - cell.x } else { cell.x },
            if in_y { self.board.height() - 1 - cell.y } else { cell.y },
        )
    }
}
