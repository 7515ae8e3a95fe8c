//! The part of a run that never changes: its size, edges, walls and portals.

use pentacade_core::InputError;
use serde::{Deserialize, Serialize};

use crate::{Cell, Direction};

pub(crate) const SIDES: std::ops::RangeInclusive<u32> = 2..=200;
/// Levels write a pair of portals as a digit from 1 to 9.
const MAX_PORTAL_PAIRS: usize = 9;

/// What happens at the edge of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Edges {
    /// It kills.
    #[default]
    Walls,
    /// It leads to the opposite edge.
    Wrap,
}

/// A way through a pair of portals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passage {
    /// The portal that the head goes into.
    pub entry: Cell,
    /// The portal that it comes out of.
    pub exit: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tile {
    Floor,
    Wall,
    Portal { twin: Cell },
}

/// The ground that a run is played on.
#[derive(Clone, Debug)]
pub struct Board {
    width: i16,
    height: i16,
    edges: Edges,
    walls: Vec<Cell>,
    portals: Vec<[Cell; 2]>,
    tiles: Vec<Tile>,
}

impl Board {
    pub(crate) fn new(
        [width, height]: [u32; 2],
        edges: Edges,
        walls: &[Cell],
        portals: &[[Cell; 2]],
    ) -> Result<Self, InputError> {
        InputError::check_range("width", width, SIDES)?;
        InputError::check_range("height", height, SIDES)?;
        if portals.len() > MAX_PORTAL_PAIRS {
            let cause = format!("a board has at most {MAX_PORTAL_PAIRS} pairs of portals");
            return Err(InputError::at_key("portals", cause));
        }
        let mut board = Self {
            width: width as i16,
            height: height as i16,
            edges,
            walls: Vec::new(),
            portals: portals.to_vec(),
            tiles: vec![Tile::Floor; (width * height) as usize],
        };
        for (index, &cell) in walls.iter().enumerate() {
            let placed = board.lay(cell, Tile::Wall);
            placed.map_err(|cause| InputError::at_key(format!("walls[{index}]"), cause))?;
            board.walls.push(cell);
        }
        for (index, &[one, other]) in portals.iter().enumerate() {
            let placed = board.lay_portal(one, other).and_then(|()| board.lay_portal(other, one));
            placed.map_err(|cause| InputError::at_key(format!("portals[{index}]"), cause))?;
        }
        Ok(board)
    }

    /// How many columns there are.
    pub fn width(&self) -> i16 {
        self.width
    }

    /// How many rows there are.
    pub fn height(&self) -> i16 {
        self.height
    }

    /// What happens at the edge.
    pub fn edges(&self) -> Edges {
        self.edges
    }

    /// The walls within the edge.
    pub fn walls(&self) -> &[Cell] {
        &self.walls
    }

    /// Each pair of portals.
    pub fn portals(&self) -> &[[Cell; 2]] {
        &self.portals
    }

    /// The portals that a step from `cell` goes through, if it does.
    #[inline(always)]
    pub fn passage(&self, cell: Cell, direction: Direction) -> Option<Passage> {
        self.portals.first().and_then(|_| self.portal_beside(cell, direction))
    }

    fn portal_beside(&self, cell: Cell, direction: Direction) -> Option<Passage> {
        let entry = self.beside(cell, direction);
        match self.tile(entry)? {
            Tile::Portal { twin } => Some(Passage { entry, exit: twin }),
            Tile::Floor | Tile::Wall => None,
        }
    }

    /// Where a step from `cell` ends: on floor, in a wall or just off the board. Nothing rests on
    /// a portal: a step into one ends on the cell beyond its twin, going the same way.
    #[inline(always)]
    pub fn step(&self, cell: Cell, direction: Direction) -> Cell {
        let from = self.passage(cell, direction).map_or(cell, |passage| passage.exit);
        self.beside(from, direction)
    }

    /// Where `cell` is when the board is turned half way round, as a twin is.
    pub fn opposite(&self, cell: Cell) -> Cell {
        let across = |side: i16, place| (side - 1).saturating_sub(place);
        Cell::new(across(self.width, cell.x), across(self.height, cell.y))
    }

    /// Where each of the four steps from `cell` ends.
    #[inline(always)]
    pub(crate) fn around(&self, cell: Cell) -> [Cell; 4] {
        let Cell { x, y } = cell;
        let is_inland = (1..self.width - 1).contains(&x) && (1..self.height - 1).contains(&y);
        if is_inland && self.portals.is_empty() {
            // Searches spend their time here.
            [Cell::new(x, y + 1), Cell::new(x, y - 1), Cell::new(x - 1, y), Cell::new(x + 1, y)]
        } else {
            self.around_any(cell)
        }
    }

    fn around_any(&self, cell: Cell) -> [Cell; 4] {
        Direction::EACH.map(|way| self.step(cell, way))
    }

    /// The columns and the rows between two cells, the short way round if the edges wrap.
    pub(crate) fn gaps(&self, one: Cell, other: Cell) -> [u32; 2] {
        [(one.x.abs_diff(other.x), self.width), (one.y.abs_diff(other.y), self.height)].map(
            |(gap, side)| match self.edges {
                Edges::Walls => gap.into(),
                Edges::Wrap => gap.min(gap.abs_diff(side as u16)).into(),
            },
        )
    }

    /// The steps between two cells if there were no walls or portals.
    pub(crate) fn distance(&self, one: Cell, other: Cell) -> u32 {
        self.gaps(one, other).into_iter().sum()
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (width, height) = (self.width, self.height);
        (0..height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        // A negative place is a large one.
        (cell.x as u16) < self.width as u16 && (cell.y as u16) < self.height as u16
    }

    pub(crate) fn is_floor(&self, cell: Cell) -> bool {
        self.tile(cell) == Some(Tile::Floor)
    }

    /// Says why nothing can be put on `cell`.
    pub(crate) fn check_floor(&self, cell: Cell) -> Result<(), String> {
        match self.tile(cell) {
            Some(Tile::Floor) => Ok(()),
            Some(Tile::Wall) => Err(format!("{cell} is a wall")),
            Some(Tile::Portal { .. }) => Err(format!("{cell} is a portal")),
            None => Err(format!("{cell} is off the {}×{} board", self.width, self.height)),
        }
    }

    pub(crate) fn area(&self) -> usize {
        self.tiles.len()
    }

    pub(crate) fn floor_area(&self) -> usize {
        self.area() - self.walls.len() - 2 * self.portals.len()
    }

    /// Where `cell`, which is on the board, comes in a list of rows from the bottom.
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.y as usize * self.width as usize + cell.x as usize
    }

    pub(crate) fn cell(&self, index: usize) -> Cell {
        let width = self.width as usize;
        Cell::new((index % width) as i16, (index / width) as i16)
    }

    fn tile(&self, cell: Cell) -> Option<Tile> {
        self.contains(cell).then(|| self.tiles[self.index(cell)])
    }

    #[inline(always)]
    fn beside(&self, cell: Cell, direction: Direction) -> Cell {
        self.shifted(cell, direction.offset())
    }

    /// The cell at an offset from `cell`, over an edge that wraps but through no portal.
    #[inline(always)]
    pub(crate) fn shifted(&self, cell: Cell, [x, y]: [i16; 2]) -> Cell {
        let next = Cell::new(cell.x.saturating_add(x), cell.y.saturating_add(y));
        match self.edges {
            Edges::Walls => next,
            Edges::Wrap => Cell::new(next.x.rem_euclid(self.width), next.y.rem_euclid(self.height)),
        }
    }

    fn lay(&mut self, cell: Cell, tile: Tile) -> Result<(), String> {
        self.check_floor(cell)?;
        let index = self.index(cell);
        self.tiles[index] = tile;
        Ok(())
    }

    /// Portals are kept apart so that one step goes through one pair at most.
    fn lay_portal(&mut self, cell: Cell, twin: Cell) -> Result<(), String> {
        self.lay(cell, Tile::Portal { twin })?;
        if Direction::EACH.into_iter().any(|way| self.passage(cell, way).is_some()) {
            return Err(format!("the portal at {cell} touches another portal"));
        }
        Ok(())
    }
}
