//! Looking straight down a well: where a point is seen, and what is seen at a point.

use pentacade_cubes::{Cell, Size};

/// How large the floor looks, beside the mouth.
const FLOOR_SCALE: f32 = 0.5;

/// A place in the picture, from (0, 0) at its top left to (1, 1).
pub(super) type Place = [f32; 2];

/// What the eye meets first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Surface {
    /// The top of a cube, or of the floor at y = −1.
    Top(Cell),
    /// The side of a cube, or of a wall if the cell is not in the well.
    Side(Cell),
}

#[derive(Clone, Copy)]
pub(super) struct Lens(pub(super) Size);

impl Lens {
    /// How large things look at `height`, beside the mouth.
    pub(super) fn scale(self, height: i32) -> f32 {
        let depth = 1.0 - height as f32 / self.0.height as f32;
        1.0 / (1.0 + depth * (1.0 / FLOOR_SCALE - 1.0))
    }

    /// Where the point `[x, z]`, in cells, is seen at `height`.
    pub(super) fn place(self, [x, z]: [f32; 2], height: i32) -> Place {
        let seen = |along: f32, side: i32| 0.5 + (along / side as f32 - 0.5) * self.scale(height);
        [seen(x, self.0.width), seen(z, self.0.depth)]
    }

    /// Follows the line of sight through `place`. Whatever is outside the well must be solid.
    pub(super) fn surface(self, place: Place, is_solid: impl Fn(Cell) -> bool) -> Surface {
        let column = |height| {
            let along = |at: f32, side: i32| (0.5 + (at - 0.5) / self.scale(height)) * side as f32;
            [along(place[0], self.0.width), along(place[1], self.0.depth)]
                .map(|at| at.floor() as i32)
        };
        let [mut x, mut z] = column(self.0.height);
        for y in (0..self.0.height).rev() {
            if is_solid(Cell::new(x, y, z)) {
                return Surface::Top(Cell::new(x, y, z));
            }
            [x, z] = column(y);
            if is_solid(Cell::new(x, y, z)) {
                return Surface::Side(Cell::new(x, y, z));
            }
        }
        Surface::Top(Cell::new(x, -1, z))
    }
}

/// The edges of the solid that `cubes` make, each a unit long and given by its two corners. A seam
/// in a flat face is no edge.
pub(super) fn edges(cubes: &[Cell]) -> Vec<[Cell; 2]> {
    let axes = [Cell::new(1, 0, 0), Cell::new(0, 1, 0), Cell::new(0, 0, 1)];
    let mut edges = Vec::new();
    for (&cube, axis) in cubes.iter().flat_map(|cube| (0..3).map(move |axis| (cube, axis))) {
        let [along, u, v] = [0, 1, 2].map(|turn| axes[(axis + turn) % 3]);
        for corner in [cube, cube + u, cube + v, cube + u + v] {
            let [a, b, c, d] =
                [corner, corner - u, corner - v, corner - u - v].map(|it| cubes.contains(&it));
            let is_flat = (a == b && c == d) || (a == c && b == d);
            edges.extend((!is_flat).then_some([corner, corner + along]));
        }
    }
    edges
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_high_cube_is_seen_where_it_is_placed_and_hides_the_floor_beyond_it() {
        let (lens, cube) = (Lens(Size { width: 5, depth: 5, height: 10 }), Cell::new(3, 8, 2));
        let seen = |place| lens.surface(place, |cell| cell == cube || !(0..5).contains(&cell.x));
        assert_eq!(seen(lens.place([3.5, 2.5], 9)), Surface::Top(cube));
        assert_eq!(seen(lens.place([4.5, 2.5], 0)), Surface::Top(cube));
        assert_eq!(seen(lens.place([0.5, 2.5], 0)), Surface::Top(Cell::new(0, -1, 2)));
        assert!(matches!(seen([0.05, 0.5]), Surface::Side(Cell { x: -1, .. })));
    }

    #[test]
    fn a_rod_has_no_seams() {
        let rod = [0, 1, 2].map(|x| Cell::new(x, 0, 0));
        assert_eq!(BTreeSet::from_iter(edges(&rod)).len(), 4 * 3 + 8);
    }
}
