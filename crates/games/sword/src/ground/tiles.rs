//! A room's grid, and the routes across it.

use std::collections::VecDeque;
use std::sync::OnceLock;

use super::Block;
use crate::Vector;
use crate::rulebook::{TILE, Tile};

type Cell = [i32; 2];

const SIDES: [Cell; 4] = [[1, 0], [-1, 0], [0, 1], [0, -1]];
const CORNERS: [Cell; 4] = [[1, 1], [-1, 1], [1, -1], [-1, -1]];
const UNREACHED: u16 = u16::MAX;
/// How far apart two doors are.
const DOOR_PITCH: f32 = 5.0 * TILE;

#[derive(Debug)]
pub(crate) struct Tiles {
    columns: usize,
    rows: usize,
    /// Row by row, from the bottom.
    tiles: Vec<Tile>,
    /// For each tile, the steps to it from every other, worked out when first wanted.
    steps: Vec<OnceLock<Vec<u16>>>,
}

impl PartialEq for Tiles {
    fn eq(&self, other: &Self) -> bool {
        self.tiles == other.tiles
    }
}

impl Tiles {
    pub(crate) fn new(columns: usize, tiles: Vec<Tile>) -> Self {
        Self {
            columns,
            rows: tiles.len() / columns,
            steps: vec![OnceLock::new(); tiles.len()],
            tiles,
        }
    }

    /// Outside the room, all is wall.
    pub(crate) fn at(&self, place: Vector) -> Tile {
        self.tile(cell(place))
    }

    /// Each tile, with its centre.
    pub(crate) fn all(&self) -> impl Iterator<Item = (Vector, Tile)> {
        self.tiles.iter().enumerate().map(|(index, &tile)| (centre(self.cell_at(index)), tile))
    }

    pub(crate) fn all_of(&self, wanted: Tile) -> impl Iterator<Item = Vector> {
        self.all().filter(move |entry| entry.1 == wanted).map(|entry| entry.0)
    }

    /// The centre of a tile that checking the rules has shown to exist.
    pub(crate) fn first(&self, wanted: Tile) -> Vector {
        self.all_of(wanted).next().expect("the rules were checked")
    }

    /// Where a row of `count` doors stands, against the top wall.
    pub(crate) fn doors(&self, count: usize) -> Vec<Vector> {
        let (middle, top) = (self.columns as f32 * TILE / 2.0, (self.rows as f32 - 0.5) * TILE);
        let along = |door: usize| (door as f32 - (count as f32 - 1.0) / 2.0) * DOOR_PITCH;
        (0..count).map(|door| Vector::new(middle + along(door), top)).collect()
    }

    /// A tile that could be walked on, but that no route joins to `from`.
    pub(crate) fn cut_off_from(&self, from: Vector) -> Option<Vector> {
        let steps = self.steps_to(cell(from))?;
        let is_cut_off =
            |&index: &usize| self.tiles[index].is_walkable() && steps[index] == UNREACHED;
        (0..self.tiles.len()).find(is_cut_off).map(|index| centre(self.cell_at(index)))
    }

    /// Whether a circle touches only tiles that can be walked on.
    pub(crate) fn is_open_around(&self, place: Vector, radius: f32) -> bool {
        let corner = Vector::new(radius - 0.1, radius - 0.1);
        let ([left, bottom], [right, top]) = (cell(place - corner), cell(place + corner));
        (bottom..=top).all(|y| (left..=right).all(|x| self.tile([x, y]).is_walkable()))
    }

    /// The centre of the nearest tile that has open floor for `radius` all round.
    pub(super) fn nearest_open(&self, to: Vector, radius: f32) -> Option<Vector> {
        let centres = self.all().map(|(centre, _)| centre);
        let open = centres.filter(|&centre| self.is_open_around(centre, radius));
        open.min_by(|a, b| a.distance(to).total_cmp(&b.distance(to)))
    }

    /// The most work that finding every route can take.
    pub(crate) fn route_work(&self) -> u64 {
        (self.tiles.len() * self.tiles.len()) as u64
    }

    /// The centre of the next tile on the shortest route, or `None` if the goal is next.
    pub(crate) fn next_on_route(&self, from: Vector, goal: Vector) -> Option<Vector> {
        let (here @ [x, y], steps) = (cell(from), self.steps_to(cell(goal))?);
        let left = |cell| self.index(cell).map_or(UNREACHED, |index| steps[index]);
        let is_open = |cell| self.tile(cell).is_walkable();
        let corners =
            CORNERS.iter().filter(|[dx, dy]| is_open([x + dx, y]) && is_open([x, y + dy]));
        let next = SIDES.iter().chain(corners).map(|[dx, dy]| [x + dx, y + dy]);
        let next = next.min_by_key(|&cell| left(cell))?;
        (left(next) > 0 && left(next) < left(here)).then(|| centre(next))
    }

    /// How far it is to walk, by side-steps between tiles.
    pub(crate) fn route_length(&self, from: Vector, goal: Vector) -> Option<f32> {
        let steps = self.steps_to(cell(goal))?[self.index(cell(from))?];
        (steps != UNREACHED).then(|| f32::from(steps) * TILE)
    }

    /// The tiles that pass `is_wanted`, as few rectangles.
    pub(super) fn blocks(&self, is_wanted: impl Fn(Tile) -> bool) -> Vec<Block> {
        let (mut blocks, mut taken) = (Vec::new(), vec![false; self.tiles.len()]);
        for first in 0..self.tiles.len() {
            let is_free =
                |cell| self.index(cell).is_some_and(|at| !taken[at] && is_wanted(self.tiles[at]));
            let [left, bottom] = self.cell_at(first);
            let width = (left..).take_while(|&x| is_free([x, bottom])).count() as i32;
            if width == 0 {
                continue;
            }
            let is_row_free = |&y: &i32| (left..left + width).all(|x| is_free([x, y]));
            let height = (bottom..).take_while(is_row_free).count() as i32;
            for row in 0..height as usize {
                taken[first + row * self.columns..][..width as usize].fill(true);
            }
            let corner = |x: i32, y: i32| Vector::new(x as f32, y as f32) * TILE;
            blocks.push(Block {
                min: corner(left, bottom),
                max: corner(left + width, bottom + height),
            });
        }
        blocks
    }

    fn steps_to(&self, goal: Cell) -> Option<&[u16]> {
        let goal = self.index(goal)?;
        Some(self.steps[goal].get_or_init(|| self.flood(goal)))
    }

    /// A goal over a pit, or where pots stood, is reached from the nearest edge of them.
    fn flood(&self, goal: usize) -> Vec<u16> {
        let mut steps = vec![UNREACHED; self.tiles.len()];
        let mut queue = VecDeque::from([goal]);
        steps[goal] = 0;
        while let Some(here) = queue.pop_front() {
            let [x, y] = self.cell_at(here);
            for next in SIDES.iter().filter_map(|[dx, dy]| self.index([x + dx, y + dy])) {
                let tile = self.tiles[next];
                let is_more_of_the_same = tile == self.tiles[here] && !tile.is_wall();
                if steps[next] == UNREACHED && (tile.is_walkable() || is_more_of_the_same) {
                    steps[next] = steps[here] + 1;
                    queue.push_back(next);
                }
            }
        }
        steps
    }

    fn tile(&self, cell: Cell) -> Tile {
        self.index(cell).map_or(Tile::Wall, |index| self.tiles[index])
    }

    fn index(&self, [x, y]: Cell) -> Option<usize> {
        let (x, y) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
        (x < self.columns && y < self.rows).then(|| y * self.columns + x)
    }

    fn cell_at(&self, index: usize) -> Cell {
        [(index % self.columns) as i32, (index / self.columns) as i32]
    }
}

fn cell(place: Vector) -> Cell {
    // Whatever is left of the room or below it is wall, so -1 serves for all of that.
    let cell = |along: f32| if along < 0.0 { -1 } else { (along / TILE) as i32 };
    [cell(place.x), cell(place.y)]
}

fn centre([x, y]: Cell) -> Vector {
    Vector::new(x as f32 + 0.5, y as f32 + 0.5) * TILE
}
