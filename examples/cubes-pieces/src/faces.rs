//! From cubes to flat faces.

use crate::cell::Cell;

/// The picture's width and height.
pub const SIZE: f32 = 400.0;

/// The three sides of a cube that face the camera: top, front and right. Each is four corners,
/// clockwise on the screen, from the cube's centre.
const SIDES: [[[f32; 3]; 4]; 3] = [
    [[-0.5, 0.5, -0.5], [0.5, 0.5, -0.5], [0.5, 0.5, 0.5], [-0.5, 0.5, 0.5]],
    [[-0.5, 0.5, 0.5], [0.5, 0.5, 0.5], [0.5, -0.5, 0.5], [-0.5, -0.5, 0.5]],
    [[0.5, 0.5, 0.5], [0.5, 0.5, -0.5], [0.5, -0.5, -0.5], [0.5, -0.5, 0.5]],
];
const CUBE_COLORS: [u32; 3] = [0xD9CBFF, 0xB79CFF, 0x9175D6];
const PIVOT_COLORS: [u32; 3] = [0xFFE78F, 0xFFD23F, 0xDBA520];

/// From the top left of the picture, with y down.
#[derive(Clone, Copy)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub struct Face {
    pub corners: [Point; 4],
    pub color: u32,
}

/// The faces to paint, in order.
pub fn faces(cubes: &[Cell]) -> Vec<Face> {
    let scale = SIZE / 2.0 / (reach(cubes) + 1.0);
    let mut faces = Vec::new();
    let mut far_to_near = cubes.to_vec();
    far_to_near.sort_by_key(|cube| cube.x + cube.y + cube.z);
    for cube in far_to_near {
        let is_pivot = cube == Cell { x: 0, y: 0, z: 0 };
        let colors = if is_pivot { PIVOT_COLORS } else { CUBE_COLORS };
        for (side, color) in SIDES.into_iter().zip(colors) {
            let corners = side.map(|[x, y, z]| {
                project(cube.x as f32 + x, cube.y as f32 + y, cube.z as f32 + z, scale)
            });
            faces.push(Face { corners, color });
        }
    }
    faces
}

/// A step along x goes right and down, one along z left and down, and one along y up.
fn project(x: f32, y: f32, z: f32, scale: f32) -> Point {
    Point {
        x: SIZE / 2.0 + scale * (0.81 * x - 0.59 * z),
        y: SIZE / 2.0 + scale * (0.25 * x + 0.34 * z - 0.91 * y),
    }
}

/// How far the furthest cube is from the pivot.
fn reach(cubes: &[Cell]) -> f32 {
    let mut reach: f32 = 0.0;
    for cube in cubes {
        let (x, y, z) = (cube.x as f32, cube.y as f32, cube.z as f32);
        reach = reach.max((x * x + y * y + z * z).sqrt());
    }
    reach
}
