//! A piece of Cubes, from text to rotation. `docs/learn/cubes-pieces.md` is its lesson.
//!
//! `cargo run -p cubes-pieces`, or with `-- FILE`. X, Y and Z turn the piece, and Esc quits.

mod cell;
mod faces;
mod picture;
mod text;
mod turn;

use std::error::Error;
use std::process::ExitCode;

use faces::faces;
use minifb::{Key, KeyRepeat, Window, WindowOptions};
use picture::{PIXELS, picture};
use text::{SCREW, read};
use turn::{Axis, orientations, turn};

fn main() -> ExitCode {
    if let Err(error) = run() {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run() -> Result<(), Box<dyn Error>> {
    let text = match std::env::args().nth(1) {
        Some(path) => std::fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?,
        None => SCREW.to_string(),
    };
    let mut cubes = read(&text)?;
    let mut pixels = picture(&faces(&cubes));
    println!("cubes: {}, orientations: {}", cubes.len(), orientations(&cubes).len());
    let mut window = Window::new("Cubes", PIXELS, PIXELS, WindowOptions::default())?;
    window.set_target_fps(60);
    while window.is_open() && !window.is_key_down(Key::Escape) {
        for key in window.get_keys_pressed(KeyRepeat::No) {
            cubes = match key {
                Key::X => turn(&cubes, Axis::X),
                Key::Y => turn(&cubes, Axis::Y),
                Key::Z => turn(&cubes, Axis::Z),
                _ => continue,
            };
            pixels = picture(&faces(&cubes));
        }
        window.update_with_buffer(&pixels, PIXELS, PIXELS)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests;
