//! The lesson's own world and systems, on a page's canvas.
#![cfg(target_family = "wasm")]

#[path = "../../src/screen.rs"]
mod screen;
#[path = "../../src/systems.rs"]
mod systems;
#[path = "../../src/world.rs"]
mod world;

mod canvas;
mod table;

use std::cell::RefCell;

use canvas::Canvas;
use screen::{Screen, play_frame};
use world::{World, new_world};

thread_local! {
    static WORLD: RefCell<World> = RefCell::new(new_world());
}

/// The page calls this 60 times a second, since a browser keeps the loop to itself.
#[unsafe(no_mangle)]
pub extern "C" fn frame() {
    WORLD.with_borrow_mut(|world| {
        if Canvas.is_open() {
            play_frame(world, &mut Canvas).expect("a canvas reports no errors");
            table::show(world);
        }
    });
}
