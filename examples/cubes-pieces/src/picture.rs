//! From faces to pixels.

use crate::faces::{Face, Point, SIZE};

pub const PIXELS: usize = SIZE as usize;
const BACKGROUND: u32 = 0x3A2A52;
const OUTLINE: u32 = 0x2E1F3E;

/// The pixels, row by row from the top.
pub fn picture(faces: &[Face]) -> Vec<u32> {
    let mut pixels = vec![BACKGROUND; PIXELS * PIXELS];
    for face in faces {
        paint(&mut pixels, face);
    }
    pixels
}

/// Tries each pixel of the box around the face.
fn paint(pixels: &mut [u32], face: &Face) {
    let (mut left, mut top, mut right, mut bottom) = (SIZE, SIZE, 0.0, 0.0);
    for corner in face.corners {
        left = corner.x.min(left);
        top = corner.y.min(top);
        right = corner.x.max(right);
        bottom = corner.y.max(bottom);
    }
    let [a, b, c, d] = face.corners;
    for y in top as usize..(bottom + 1.0).min(SIZE) as usize {
        for x in left as usize..(right + 1.0).min(SIZE) as usize {
            let point = Point { x: x as f32, y: y as f32 };
            let mut depth = f32::MAX;
            for (from, to) in [(a, b), (b, c), (c, d), (d, a)] {
                depth = depth.min(right_of(from, to, point));
            }
            if depth > 1.0 {
                pixels[y * PIXELS + x] = face.color;
            } else if depth >= 0.0 {
                pixels[y * PIXELS + x] = OUTLINE;
            }
        }
    }
}

/// How far `point` is to the right of someone who walks from `from` to `to`.
fn right_of(from: Point, to: Point, point: Point) -> f32 {
    let (x, y) = (to.x - from.x, to.y - from.y);
    (x * (point.y - from.y) - y * (point.x - from.x)) / f32::hypot(x, y)
}
