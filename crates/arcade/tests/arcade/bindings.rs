//! No change of bindings breaks play or the menus, and each can be taken back.

use std::fs;

use bevy::input::ButtonState;
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use pentacade::kit::Screen;
use tempfile::TempDir;

use crate::harness::{Arcade, home};

fn home_with(settings: &str) -> TempDir {
    let home = home();
    fs::write(home.path().join("settings.toml"), settings).unwrap();
    home
}

fn saved_settings(arcade: Arcade, home: &TempDir) -> String {
    arcade.close();
    fs::read_to_string(home.path().join("settings.toml")).unwrap_or_default()
}

#[test]
fn another_actions_only_key_is_not_taken() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &[]);
    arcade.tap(&[KeyO]);
    arcade.click("+ Add");
    arcade.tap(&[Space]);
    assert!(arcade.shows("only key for “Hard drop”"), "{:?}", arcade.texts());
    assert!(!saved_settings(arcade, &home).contains("Space"));
}

#[test]
fn a_key_of_the_other_players_is_taken_with_a_warning() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &[]);
    arcade.tap(&[KeyO]);
    arcade.click("Space");
    arcade.tap(&[KeyW]);
    assert!(arcade.shows("player 1 now has no key for “Hard drop”"), "{:?}", arcade.texts());
    assert!(saved_settings(arcade, &home).contains("KeyW"));
}

#[test]
fn in_the_pause_menu_a_menu_key_works_the_menu_whatever_else_it_is() {
    for control in ["retry", "pause"] {
        let home = home_with(&format!(
            "[controls.blocks.player-1]\n{control} = {{ key = \"Enter\", second_key = \"KeyM\" }}\n"
        ));
        let mut arcade = Arcade::open(home.path(), &["blocks"]);
        arcade.run_until(Screen::Playing);
        arcade.tap(&[Space]);
        arcade.click_at(vec2(48.0, 44.0));
        arcade.tap(&[ArrowDown, ArrowDown, ArrowDown, Enter]);
        assert_eq!(arcade.screen(), Screen::Settings, "with {control} on Enter");
    }
}

#[test]
fn escape_can_be_bound_back_and_a_reset_undone() {
    let home = home_with("[controls.fruit.player-1]\npause = { key = \"KeyM\" }\n");
    let mut arcade = Arcade::open(home.path(), &[]);
    arcade.tap(&[KeyO]);
    arcade.click("Fruit");
    arcade.click("Reset");
    assert!(!arcade.texts().contains(&"M".to_owned()));
    arcade.click("Undo");
    arcade.click("M");
    arcade.tap(&[Escape]);
    assert_eq!(arcade.screen(), Screen::Settings);
    assert!(saved_settings(arcade, &home).contains("Escape"));
}

#[test]
fn a_held_minus_repeats() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &[]);
    arcade.tap(&[KeyO, KeyE]);
    arcade.frames(6);
    let minus = arcade.place_of("167 ms") - Vec2::X * 96.0;
    arcade.point_at(minus);
    let window = arcade.window();
    arcade.send(MouseButtonInput {
        button: MouseButton::Left,
        state: ButtonState::Pressed,
        window,
    });
    arcade.frames(4);
    assert!(arcade.shows("166 ms"), "{:?}", arcade.texts());
    // Two seconds, of which the first 0.4 do nothing.
    arcade.frames(36);
    assert!(arcade.shows("150 ms"), "{:?}", arcade.texts());
}

#[test]
fn the_pause_screen_says_what_the_mouse_does() {
    for game in ["cubes", "fruit", "sword"] {
        let home = home();
        let mut arcade = Arcade::open(home.path(), &[game]);
        arcade.tap(&[Escape]);
        assert!(arcade.shows("ouse"), "{:?}", arcade.texts());
    }
}
