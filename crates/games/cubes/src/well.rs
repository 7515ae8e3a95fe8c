//! The well and the cubes locked in it, as one bit a cell.

use crate::pieces::Pose;
use crate::{Cell, Size};

/// One bit for each `(x, z)`.
pub(crate) type Layer = u128;

/// Bits from one row to the next. The spare one keeps a sideways shift out of the next row.
pub(crate) const ROW: i32 = Size::LARGEST.width + 1;

pub(crate) const fn bit(x: i32, z: i32) -> Layer {
    1 << (z * ROW + x)
}

/// The walls, the floor and the stack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Well {
    size: Size,
    open: Layer,
    layers: [Layer; Size::LARGEST.height as usize],
    /// No cube is at this height or above.
    top: usize,
}

/// How one layer stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LayerFill {
    /// Its cubes.
    pub cubes: u32,
    /// Its empty cells that have a cube somewhere above them.
    pub holes: u32,
}

impl Well {
    pub(crate) fn new(size: Size) -> Self {
        Self::with_floor(size, size.columns().fold(0, |open, (x, z)| open | bit(x, z)))
    }

    pub(crate) fn with_floor(size: Size, open: Layer) -> Self {
        Self { size, open, layers: Default::default(), top: 0 }
    }

    /// Its size, closed columns included.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether pieces can enter this column. A closed one is a wall from floor to ceiling.
    pub fn is_open(&self, x: i32, z: i32) -> bool {
        self.size.holds(Cell::new(x, 0, z)) && self.open & bit(x, z) != 0
    }

    /// How many cubes clear a layer.
    pub fn cells_per_layer(&self) -> u32 {
        self.open.count_ones()
    }

    /// Whether a cube is locked here.
    pub fn is_filled(&self, cell: Cell) -> bool {
        self.size.holds(cell) && self.layers[cell.y as usize] & bit(cell.x, cell.z) != 0
    }

    /// The locked cubes, by y, then z, then x.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let layer = |y| self.size.columns().map(move |(x, z)| Cell::new(x, y, z));
        (0..self.top as i32).flat_map(layer).filter(|&cell| self.is_filled(cell))
    }

    /// One more than the y of the column's highest cube, or 0 if it has none.
    pub fn column_height(&self, x: i32, z: i32) -> i32 {
        (0..self.top as i32).rfind(|&y| self.is_filled(Cell::new(x, y, z))).map_or(0, |y| y + 1)
    }

    /// Whether a column has an empty cell under a cube.
    pub fn covers_hole(&self, x: i32, z: i32) -> bool {
        (0..self.column_height(x, z)).any(|y| !self.is_filled(Cell::new(x, y, z)))
    }

    /// The empty cells that cubes at `landing` would be the first to cover.
    pub fn holes_under(&self, landing: &[Cell]) -> Vec<Cell> {
        let under = |(x, z)| {
            let own = landing.iter().filter(|cell| (cell.x, cell.z) == (x, z));
            let top = own.map(|cell| cell.y).max().unwrap_or(0);
            (self.column_height(x, z)..top).map(move |y| Cell::new(x, y, z))
        };
        self.size.columns().flat_map(under).filter(|cell| !landing.contains(cell)).collect()
    }

    /// How many layers are left between the highest cube and the ceiling.
    pub fn headroom(&self) -> i32 {
        self.size.height - self.top as i32
    }

    /// Every layer up to the ceiling, lowest first.
    pub fn fills(&self) -> impl Iterator<Item = LayerFill> {
        (0..self.size.height as usize).map(|y| {
            let above = self.layers[y + 1..].iter().fold(0, |above, layer| above | layer);
            let layer = self.layers[y];
            LayerFill { cubes: layer.count_ones(), holes: (above & !layer).count_ones() }
        })
    }

    pub(crate) fn open(&self) -> Layer {
        self.open
    }

    /// The layers up to the highest cube.
    pub(crate) fn stack(&self) -> &[Layer] {
        &self.layers[..self.top]
    }

    /// Whether there is room for `pose` with the low corner of its box at `corner`.
    pub(crate) fn fits(&self, pose: &Pose, corner: Cell) -> bool {
        if !self.size.holds(corner) || !self.size.holds(corner + pose.size.far_corner()) {
            return false;
        }
        let mut pairs = pose.layers_at(corner).zip(&self.layers[corner.y as usize..]);
        pairs.all(|(cubes, layer)| cubes & (layer | !self.open) == 0)
    }

    /// Where `pose`, which fits at `corner`, comes to rest.
    pub(crate) fn landing(&self, pose: &Pose, mut corner: Cell) -> Cell {
        corner.y = corner.y.min(self.top as i32);
        while self.fits(pose, corner + Cell::DOWN) {
            corner.y -= 1;
        }
        corner
    }

    /// Locks `pose`, which fits at `corner`, and clears. Bit y of the result is set if layer y went.
    pub(crate) fn place(&mut self, pose: &Pose, corner: Cell) -> u32 {
        let mut full = 0;
        for (y, cubes) in (corner.y as usize..).zip(pose.layers_at(corner)) {
            self.layers[y] |= cubes;
            self.top = self.top.max(y + 1);
            full |= u32::from(self.layers[y] == self.open) << y;
        }
        if full != 0 {
            self.remove_layers(full);
        }
        full
    }

    /// The same walls, with no stack.
    pub(crate) fn emptied(&self) -> Self {
        Self::with_floor(self.size, self.open)
    }

    /// Solid wherever this one is empty.
    pub(crate) fn inverted(&self) -> Self {
        let mut inverse = Self { top: self.size.height as usize, ..self.clone() };
        inverse.layers[..inverse.top].iter_mut().for_each(|layer| *layer ^= self.open);
        inverse
    }

    /// The first empty cell by y, then z, then x.
    pub(crate) fn lowest_gap(&self) -> Option<Cell> {
        let y = (0..self.size.height).find(|&y| self.layers[y as usize] != self.open)?;
        let place = (self.open & !self.layers[y as usize]).trailing_zeros() as i32;
        Some(Cell::new(place % ROW, y, place / ROW))
    }

    /// Puts cubes in `cells`, which are in the well, and clears nothing.
    pub(crate) fn fill(&mut self, cells: impl Iterator<Item = Cell>) {
        for cell in cells {
            self.layers[cell.y as usize] |= bit(cell.x, cell.z);
            self.top = self.top.max(cell.y as usize + 1);
        }
    }

    /// Puts `pose` in at `corner`, or takes it out again, and clears nothing.
    pub(crate) fn flip(&mut self, pose: &Pose, corner: Cell) {
        let layers = self.layers[corner.y as usize..].iter_mut();
        layers.zip(pose.layers_at(corner)).for_each(|(layer, cubes)| *layer ^= cubes);
        self.top = self.layers.iter().rposition(|&layer| layer != 0).map_or(0, |y| y + 1);
    }

    /// Lifts the stack, which has room above it, onto a layer of `cubes`.
    pub(crate) fn push_under(&mut self, cubes: Layer) {
        self.layers.copy_within(..self.top, 1);
        (self.layers[0], self.top) = (cubes, self.top + 1);
    }

    fn remove_layers(&mut self, full: u32) {
        let mut kept = 0;
        for y in (0..self.top).filter(|y| full >> y & 1 == 0) {
            self.layers[kept] = self.layers[y];
            kept += 1;
        }
        self.layers[kept..self.top].fill(0);
        // A piece with gaps in it can leave empty layers under the ones that went.
        self.top = self.layers[..kept].iter().rposition(|&layer| layer != 0).map_or(0, |y| y + 1);
    }
}
