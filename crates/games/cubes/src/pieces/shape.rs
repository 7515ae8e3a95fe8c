//! The shape made from a template: its cubes, and each way that they can lie.

use crate::glyph::Glyph;
use crate::well::{Layer, ROW, bit};
use crate::{Cell, Rotation, Size};

/// One piece of a set.
#[derive(Clone, Debug)]
pub struct Shape {
    name: String,
    cubes: Vec<Cell>,
    /// One for each rotation.
    poses: Vec<Pose>,
}

/// A shape under one rotation.
#[derive(Clone, Debug)]
pub(crate) struct Pose {
    /// From the pivot to the low corner of the box around it.
    pub(crate) low: Cell,
    pub(crate) size: Size,
    /// The sum of its cubes about the pivot, which points to its centre of mass.
    pub(crate) bulk: Cell,
    /// The first rotation that looks the same, if the pivot is ignored.
    pub(crate) twin: Rotation,
    /// Its cubes from the low corner. Empty if it is too large for any well.
    layers: Vec<Layer>,
}

impl Shape {
    /// `cubes` are about the pivot, which is one of them, and span at most a well's height.
    pub(super) fn new(name: &str, cubes: Vec<Cell>) -> Self {
        let mut outlines: Vec<(Vec<Cell>, Rotation)> = Vec::new();
        let pose = |rotation: Rotation| {
            let mut outline: Vec<_> = cubes.iter().map(|&cube| rotation.apply(cube)).collect();
            let bulk = outline.iter().fold(Cell::ZERO, |sum, &cube| sum + cube);
            let (low, size) = bounds(&outline);
            outline.iter_mut().for_each(|cube| *cube = *cube - low);
            outline.sort_unstable();
            let layers = layers(&outline, size);
            let twin = outlines
                .iter()
                .find(|(seen, _)| *seen == outline)
                .map_or(rotation, |&(_, twin)| twin);
            outlines.push((outline, twin));
            Pose { low, size, bulk, twin, layers }
        };
        let poses = Rotation::all().map(pose).collect();
        Self { name: name.to_owned(), cubes, poses }
    }

    /// Its name, as it was written.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its cubes as drawn, with the pivot at the origin.
    pub fn cubes(&self) -> &[Cell] {
        &self.cubes
    }

    /// The low corner, from the pivot, and the size of the box around it as drawn.
    pub fn bounds(&self) -> (Cell, Size) {
        let pose = self.pose(Rotation::IDENTITY);
        (pose.low, pose.size)
    }

    /// How many of the 24 rotations look different, wherever the pivot is.
    pub fn orientations(&self) -> usize {
        self.distinct_rotations().count()
    }

    /// Its slices from the bottom up, as equal rectangles of `#`, `o` and `.`.
    pub fn slices(&self) -> Vec<String> {
        let (low, size) = self.bounds();
        let glyph = |cell: Cell| match low + cell {
            Cell::ZERO => Glyph::Pivot,
            cube if self.cubes.contains(&cube) => Glyph::Cube,
            _ => Glyph::Empty,
        };
        let row = |y, z| (0..size.width).map(|x| glyph(Cell::new(x, y, z)).character()).collect();
        let slice = |y| (0..size.depth).map(|z| row(y, z)).collect::<Vec<String>>().join("\n");
        (0..size.height).map(slice).collect()
    }

    pub(crate) fn pose(&self, rotation: Rotation) -> &Pose {
        &self.poses[rotation.index()]
    }

    /// One rotation for each orientation, starting with the identity.
    pub(crate) fn distinct_rotations(&self) -> impl Iterator<Item = Rotation> {
        Rotation::all().filter(|&rotation| self.pose(rotation).twin == rotation)
    }
}

impl Pose {
    /// Its layers, lowest first, with its low corner over `corner`'s column.
    pub(crate) fn layers_at(&self, corner: Cell) -> impl Iterator<Item = Layer> {
        self.layers.iter().map(move |layer| layer << (corner.z * ROW + corner.x))
    }
}

/// The low corner and size of the box around `cubes`, which include the origin.
pub(super) fn bounds(cubes: &[Cell]) -> (Cell, Size) {
    let low = cubes.iter().fold(Cell::ZERO, |low, &cube| low.zip(cube, i32::min));
    let span = cubes.iter().fold(Cell::ZERO, |high, &cube| high.zip(cube, i32::max)) - low;
    (low, Size { width: span.x + 1, depth: span.z + 1, height: span.y + 1 })
}

fn layers(outline: &[Cell], size: Size) -> Vec<Layer> {
    if !Size::LARGEST.holds(size.far_corner()) {
        return Vec::new();
    }
    let mut layers = vec![0; size.height as usize];
    outline.iter().for_each(|cube| layers[cube.y as usize] |= bit(cube.x, cube.z));
    layers
}
