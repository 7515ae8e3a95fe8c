//! The game on a canvas, through four functions of `lesson.js`.

use std::error::Error;

use crate::screen::Screen;
use crate::world::{Input, View};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn is_visible() -> bool;
    safe fn is_held(letter: u8) -> bool;
    safe fn clear();
    safe fn circle(x: f32, y: f32, radius: f32, color: u32);
}

pub struct Canvas;

impl Screen for Canvas {
    fn is_open(&self) -> bool {
        is_visible()
    }

    fn keys(&self) -> Input {
        Input { up: is_held(b'W'), left: is_held(b'A'), down: is_held(b'S'), right: is_held(b'D') }
    }

    fn show(&mut self, views: &[View]) -> Result<(), Box<dyn Error>> {
        clear();
        for view in views {
            circle(view.x, view.y, view.radius, view.color);
        }
        Ok(())
    }
}
