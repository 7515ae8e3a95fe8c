//! An entity-component system with no library. `docs/learn/ecs-by-hand.md` is its lesson.
//!
//! `cargo run --example ecs_by_hand`, or with `-- --terminal`. WASD moves, and Esc quits.

mod screen;
mod systems;
mod terminal;
mod window;
mod world;

use std::error::Error;
use std::time::{Duration, Instant};

use screen::{Screen, play_frame};
use terminal::Terminal;
use window::Window;
use world::new_world;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);

fn main() -> Result<(), Box<dyn Error>> {
    let in_terminal = std::env::args().any(|argument| argument == "--terminal");
    let mut screen: Box<dyn Screen> =
        if in_terminal { Box::new(Terminal::open()?) } else { Box::new(Window::open()?) };
    let mut world = new_world();
    let mut due = Instant::now();
    while screen.is_open() {
        play_frame(&mut world, screen.as_mut())?;
        due += TICK;
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
    }
    Ok(())
}

#[cfg(test)]
mod tests;
