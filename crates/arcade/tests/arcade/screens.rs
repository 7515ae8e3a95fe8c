//! Every screen of every game, and what they say.

use bevy::prelude::KeyCode::*;
use bevy::prelude::Vec2;
use pentacade::kit::Screen;
use pentacade_core::Game;

use crate::harness::{Arcade, GAMES, home};

/// A message or variable that is missing is shown in braces.
fn assert_all_worded(arcade: &mut Arcade) {
    let texts = arcade.texts();
    assert!(texts.len() > 3, "{:?} is empty", arcade.screen());
    assert_eq!(texts.iter().find(|text| text.contains('{')), None, "on {:?}", arcade.screen());
    arcade.assert_widgets_are_named();
}

fn tour<G: Game>() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &[]);
    let place = GAMES.iter().position(|game| *game == G::NAME).unwrap();
    arcade.tap(&vec![ArrowRight; place]);
    arcade.tap(&[Enter]);
    for mode in G::modes() {
        assert_all_worded(&mut arcade);
        arcade.tap(&[Enter]);
        arcade.run_until(Screen::Playing);
        // A drill is lost by the first piece that is dropped off its target.
        arcade.tap(&[if mode.name == "drills" { ArrowLeft } else { Space }, ArrowUp, KeyH]);
        assert_all_worded(&mut arcade);
        arcade.tap(&[Escape]);
        assert_all_worded(&mut arcade);
        arcade.tap(&[ArrowDown, ArrowDown, ArrowDown, ArrowDown, Enter, ArrowDown]);
        assert_eq!(arcade.screen(), Screen::Modes);
    }
    arcade.tap(&[KeyO]);
    for _ in 0..5 {
        assert_all_worded(&mut arcade);
        arcade.tap(&[KeyE]);
    }
    let replays = arcade.close();
    let mut played: Vec<_> = replays.iter().map(|replay| replay.header.mode.as_str()).collect();
    let mut modes: Vec<_> = G::modes().iter().map(|mode| mode.name).collect();
    played.sort_unstable();
    modes.sort_unstable();
    assert_eq!(played, modes);
    replays.iter().for_each(|replay| drop(replay.verify::<G>().unwrap()));
}

#[test]
fn every_mode_of_blocks_plays_and_is_worded() {
    tour::<pentacade_blocks::Blocks>();
}

#[test]
fn every_mode_of_cubes_plays_and_is_worded() {
    tour::<pentacade_cubes::Cubes>();
}

#[test]
fn every_mode_of_snake_plays_and_is_worded() {
    tour::<pentacade_snake::Snake>();
}

#[test]
fn every_mode_of_fruit_plays_and_is_worded() {
    tour::<pentacade_fruit::Fruit>();
}

#[test]
fn every_mode_of_sword_plays_and_is_worded() {
    tour::<pentacade_sword::Sword>();
}

#[test]
fn a_best_is_celebrated_once_and_then_shown() {
    let home = home();
    let setup = home.path().join("food.toml");
    // The next food cannot fall in the snake's way, which ends at the first.
    std::fs::write(&setup, "width = 21\nbody = [[18,5],[17,5]]\nfood = [[20,5]]").unwrap();
    let mut arcade = Arcade::open(home.path(), &["snake", "--setup", setup.to_str().unwrap()]);
    arcade.set_off();
    arcade.run_until(Screen::Results);
    assert!(arcade.shows("NEW BEST!"));
    arcade.tap(&[Enter]);
    arcade.set_off();
    arcade.run_until(Screen::Results);
    assert!(arcade.shows("Best 10") && !arcade.shows("NEW BEST!"), "{:?}", arcade.texts());
}

#[test]
fn the_piece_viewer_reloads_a_dropped_set_and_keeps_the_last_good_one() {
    let (home, elsewhere) = (home(), home());
    let file = elsewhere.path().join("mine.toml");
    let save = |name: &str, slice: &str| {
        std::fs::write(&file, format!("[[piece]]\nname = \"{name}\"\nslices = [\"{slice}\"]\n"))
            .unwrap();
    };
    save("domino", "o#");
    let mut arcade = Arcade::open(home.path(), &[]);
    arcade.tap(&[ArrowRight, Enter]);
    arcade.click("Piece viewer");
    assert_eq!(arcade.screen(), Screen::Workshop);
    let window = arcade.window();
    arcade.app.world_mut().write_message(bevy::window::FileDragAndDrop::DroppedFile {
        window,
        path_buf: file.clone(),
    });
    arcade.frames(10);
    assert!(
        arcade.shows("domino") && arcade.shows("2 cubes, 3 orientations"),
        "{:?}",
        arcade.texts()
    );
    save("broken", "##");
    arcade.frames(10);
    assert!(arcade.shows("domino") && arcade.shows("pivot"), "{:?}", arcade.texts());
    save("tromino", "#o#");
    arcade.frames(10);
    assert!(arcade.shows("tromino") && !arcade.shows("pivot"));

    arcade.tap(&[Escape, Enter]);
    arcade.run_until(Screen::Playing);
    let game = arcade.close()[0].verify::<pentacade_cubes::Cubes>().unwrap();
    assert_eq!(game.piece_set().shapes()[0].name(), "tromino");
}

#[test]
fn the_mouse_alone_reaches_every_screen() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &[]);
    let back = |arcade: &mut Arcade| arcade.click_at(Vec2::new(48.0, 44.0));
    for (button, screen) in [("Settings", Screen::Settings), ("Replays", Screen::Library)] {
        arcade.click(button);
        assert_eq!(arcade.screen(), screen);
        back(&mut arcade);
    }
    arcade.click("Snake");
    arcade.click("Records");
    assert_eq!(arcade.screen(), Screen::Records);
    back(&mut arcade);
    arcade.click("Play");
    back(&mut arcade);
    assert_eq!(arcade.screen(), Screen::Paused);
    arcade.click("Resume");
    arcade.set_off();
    arcade.run_until(Screen::Results);
    arcade.click("Watch replay");
    assert_eq!(arcade.screen(), Screen::Watching);
}

#[test]
fn in_fruit_a_click_drops_where_it_points_and_a_click_on_a_button_does_not() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["fruit"]);
    arcade.run_until(Screen::Playing);
    arcade.click_at(Vec2::new(540.0, 300.0));
    arcade.frames(20);
    arcade.click_at(Vec2::new(48.0, 44.0));
    assert_eq!(arcade.screen(), Screen::Paused);
    arcade.click("Resume");
    arcade.run_until(Screen::Playing);
    arcade.frames(20);
    let state = arcade.close()[0].verify::<pentacade_fruit::Fruit>().unwrap().report();
    assert_eq!(state["drops"], 1);
    assert!((state["fruit"][0]["x"].as_f64().unwrap() - 110.0).abs() < 3.0, "{state}");
}
