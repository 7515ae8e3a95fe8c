//! What is no longer shown is let go.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use pentacade::kit::Screen;

use crate::harness::{Arcade, home};

impl Arcade {
    /// How many images there are, once those that were let go have gone.
    fn images(&mut self) -> usize {
        self.frames(10);
        self.app.world().resource::<Assets<Image>>().len()
    }

    fn assert_every_glyph_has_its_image(&mut self) {
        let world = self.app.world_mut();
        let mut texts = world.query::<&TextLayoutInfo>();
        let glyphs: Vec<_> = texts.iter(world).flat_map(|text| &text.glyphs).collect();
        let images = world.resource::<Assets<Image>>();
        assert!(glyphs.len() > 20);
        assert!(glyphs.iter().all(|glyph| images.contains(glyph.atlas_info.texture)));
    }
}

#[test]
fn the_menu_lets_go_of_what_other_screens_drew() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &[]);
    let at_first = arcade.images();
    arcade.tap(&[Enter, Enter]);
    arcade.run_until(Screen::Playing);
    let added = arcade.images() - at_first;
    assert!(added > 8, "only {added} images were added");

    arcade.app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Menu);
    // The demos are at other moments, with other pictures.
    assert!(arcade.images() <= at_first + added / 4);
    arcade.assert_every_glyph_has_its_image();
}

#[test]
fn dragging_the_windows_edge_does_not_pile_up_glyphs() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &[]);
    arcade.tap(&[KeyO]);
    let at_first = arcade.images();
    for width in (0..8).map(|step| 1400.0 + 120.0 * step as f32) {
        arcade.resize(vec2(width, width * 9.0 / 16.0));
        arcade.frames(3);
    }
    assert!(arcade.images() <= at_first * 3 / 2);
    arcade.assert_every_glyph_has_its_image();
}
