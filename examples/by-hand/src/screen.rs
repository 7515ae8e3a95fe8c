//! What a window, a terminal and a page's canvas have in common.

use std::error::Error;

use crate::systems::tick;
use crate::world::{Input, View, World};

/// All that the game asks of the world outside.
pub trait Screen {
    fn is_open(&self) -> bool;
    fn keys(&self) -> Input;
    fn show(&mut self, views: &[View]) -> Result<(), Box<dyn Error>>;
}

pub fn play_frame(world: &mut World, screen: &mut dyn Screen) -> Result<(), Box<dyn Error>> {
    tick(world, screen.keys());
    let views: Vec<View> = world.views.values().copied().collect();
    screen.show(&views)
}
