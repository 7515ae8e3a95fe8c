//! Fruit's classic physics, from nothing. `docs/learn/fruit-physics.md` is its lesson.
//!
//! `cargo run -p fruit-physics`. A click drops a fruit, R starts again, and Esc quits.

mod fruit;
mod jar;
mod physics;
mod picture;
mod vec2;

use jar::Jar;
use minifb::{Key, MouseButton, MouseMode, Window, WindowOptions};
use physics::CLASSIC;
use picture::{COLUMNS, ROWS, picture};

fn main() -> Result<(), minifb::Error> {
    let mut window = Window::new("Fruit", COLUMNS, ROWS, WindowOptions::default())?;
    window.set_target_fps(60);
    let mut jar = Jar::new(CLASSIC);
    while window.is_open() && !window.is_key_down(Key::Escape) {
        let (x, _) = window.get_mouse_pos(MouseMode::Clamp).unwrap_or_default();
        if window.is_key_down(Key::R) {
            jar = Jar::new(CLASSIC);
        }
        if jar.is_full() {
            window.set_title(&format!("Full at {}. Press R", jar.score));
        } else {
            if window.get_mouse_down(MouseButton::Left) {
                jar.drop_at(x);
            }
            jar.tick();
            window.set_title(&format!("Score {}", jar.score));
        }
        let mut shown = jar.fruit.clone();
        shown.push(jar.held_at(x));
        window.update_with_buffer(&picture(&shown), COLUMNS, ROWS)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests;
