//! Fruit as pixels.

use crate::fruit::{Fruit, HEIGHT, WIDTH};

/// The picture has room above the rim for a fruit to be held.
const TOP: f32 = HEIGHT + 60.0;
pub const COLUMNS: usize = WIDTH as usize;
pub const ROWS: usize = TOP as usize;

const COLORS: [u32; 6] = [0xC4204E, 0xFF7183, 0x9E74F0, 0xFFE14A, 0xFF8A2B, 0xEE3F3F];
const OUTLINE: u32 = 0x2E1F3E;
const INSIDE: u32 = 0xFFF8EA;
const ABOVE: u32 = 0xFFB63D;

/// The pixels, row by row from the top.
pub fn picture(all: &[Fruit]) -> Vec<u32> {
    let mut pixels = vec![INSIDE; COLUMNS * ROWS];
    let rim_row = (TOP - HEIGHT) as usize;
    pixels[..rim_row * COLUMNS].fill(ABOVE);
    for fruit in all {
        paint(&mut pixels, fruit);
    }
    pixels
}

fn paint(pixels: &mut [u32], fruit: &Fruit) {
    let (x, y, radius) = (fruit.position.x, TOP - fruit.position.y, fruit.radius());
    // A negative number becomes 0 as a `usize`.
    for row in (y - radius) as usize..(y + radius + 1.0).min(TOP) as usize {
        for column in (x - radius) as usize..(x + radius + 1.0).min(WIDTH) as usize {
            let distance = f32::hypot(column as f32 - x, row as f32 - y);
            if distance < radius - 3.0 {
                pixels[row * COLUMNS + column] = COLORS[fruit.tier];
            } else if distance < radius {
                pixels[row * COLUMNS + column] = OUTLINE;
            }
        }
    }
}
