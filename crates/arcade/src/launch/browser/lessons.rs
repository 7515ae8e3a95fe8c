//! The course's two Bevy lessons, which the book plays in this page so that Bevy is fetched once.

#[expect(dead_code, reason = "its `main` opens a window of its own")]
#[path = "../../../../../examples/ecs_blocks.rs"]
mod ecs_blocks;
#[expect(dead_code, reason = "its `main` opens a window of its own")]
#[path = "../../../../../examples/ecs_snake.rs"]
mod ecs_snake;

use bevy::prelude::*;

use super::page;
use crate::launch::engine;
use crate::shell::look::draw::font::light_font;

/// Plays the lesson that the page's link names, if it names one, and says whether it did.
pub(super) fn play(window: &Window) -> bool {
    let query = page::query();
    let name = query.as_chunks().0.iter().find(|[key, _]| key == "lesson").map(|[_, name]| name);
    let (lesson, size): (fn(&mut App), _) = match name.map(String::as_str) {
        Some("ecs-snake") => (ecs_snake::in_a_page, (600, 600)),
        Some("ecs-blocks") => (ecs_blocks::in_a_page, (520, 640)),
        _ => return false,
    };
    let window = Window { resolution: size.into(), fit_canvas_to_parent: false, ..window.clone() };
    let mut app = App::new();
    app.add_plugins((engine(window), lesson));
    // Bevy's own default font is left out of the download.
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    fonts.insert(AssetId::default(), light_font()).expect("a UUID is always free");
    app.add_systems(Startup, move || page::show_lesson(size.0, size.1)).run();
    true
}
