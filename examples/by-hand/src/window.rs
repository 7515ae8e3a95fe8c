//! The game in a window.

use std::error::Error;

use minifb::{Key, WindowOptions};

use crate::screen::Screen;
use crate::world::{HEIGHT, Input, View, WIDTH};

const COLUMNS: usize = WIDTH as usize;
const ROWS: usize = HEIGHT as usize;
const BACKGROUND: u32 = 0x3A2A52;

pub struct Window {
    inner: minifb::Window,
}

impl Window {
    pub fn open() -> Result<Window, Box<dyn Error>> {
        let inner = minifb::Window::new("ECS by hand", COLUMNS, ROWS, WindowOptions::default())?;
        Ok(Window { inner })
    }
}

impl Screen for Window {
    fn is_open(&self) -> bool {
        self.inner.is_open() && !self.inner.is_key_down(Key::Escape)
    }

    fn keys(&self) -> Input {
        Input {
            up: self.inner.is_key_down(Key::W),
            left: self.inner.is_key_down(Key::A),
            down: self.inner.is_key_down(Key::S),
            right: self.inner.is_key_down(Key::D),
        }
    }

    fn show(&mut self, views: &[View]) -> Result<(), Box<dyn Error>> {
        let mut pixels = vec![BACKGROUND; COLUMNS * ROWS];
        for view in views {
            paint(&mut pixels, view);
        }
        self.inner.update_with_buffer(&pixels, COLUMNS, ROWS)?;
        Ok(())
    }
}

/// Tries each pixel of the square around the circle.
fn paint(pixels: &mut [u32], view: &View) {
    let left = (view.x - view.radius).max(0.0) as usize;
    let right = (view.x + view.radius + 1.0).min(WIDTH) as usize;
    let top = (view.y - view.radius).max(0.0) as usize;
    let bottom = (view.y + view.radius + 1.0).min(HEIGHT) as usize;
    for y in top..bottom {
        for x in left..right {
            if f32::hypot(x as f32 - view.x, y as f32 - view.y) < view.radius {
                pixels[y * COLUMNS + x] = view.color;
            }
        }
    }
}
