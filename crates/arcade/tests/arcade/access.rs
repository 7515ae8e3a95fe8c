//! Languages, lessons, and the help that a player can turn on.

use std::fs;
use std::path::Path;

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use pentacade::kit::{Language, Screen};
use pentacade_core::Tick;
use pentacade_core::replay::Assist;
use pentacade_front::Words;
use pentacade_store::Best;

use crate::harness::{Arcade, GAMES, home};

fn open_with(settings: &str, home: &Path, arguments: &[&str]) -> Arcade {
    fs::write(home.join("settings.toml"), settings).unwrap();
    Arcade::open(home, arguments)
}

#[test]
fn the_language_changes_at_once_even_in_a_run_and_is_kept() {
    let (home, japanese) = (home(), Words::new(Language::Japanese));
    let mut arcade = Arcade::open(home.path(), &["snake"]);
    arcade.run_until(Screen::Playing);
    assert!(arcade.shows("SCORE") || arcade.shows("Score"));
    arcade.tap(&[Escape, KeyO, KeyQ]);
    arcade.click("日本語");
    assert!(arcade.shows(&japanese.get("settings")));
    arcade.tap(&[Escape]);
    assert!(arcade.shows(&japanese.get("paused")) && arcade.shows(&japanese.get("score")));
    assert!(!arcade.shows("Score"), "{:?}", arcade.texts());
    arcade.close();
    assert!(Arcade::open(home.path(), &[]).shows(&japanese.get("replays")));
}

#[test]
fn the_first_run_teaches_each_control_as_it_is_used_and_no_later_run_does() {
    let home = home();
    let rotations =
        |arcade: &mut Arcade| arcade.texts().iter().filter(|text| *text == "Rotate").count();
    let mut arcade = Arcade::open(home.path(), &["blocks"]);
    arcade.run_until(Screen::Playing);
    let among_the_hints = rotations(&mut arcade);
    arcade.tap(&[ArrowLeft]);
    arcade.frames(14);
    assert_eq!(rotations(&mut arcade), among_the_hints + 1);
    for key in [KeyX, Space, KeyC] {
        arcade.tap(&[key]);
        arcade.frames(14);
    }
    assert!(arcade.shows("Pause shows every control"));
    arcade.frames(40);
    assert!(!arcade.shows("Pause shows every control"));
    arcade.close();

    let mut again = Arcade::open(home.path(), &["blocks"]);
    again.run_until(Screen::Playing);
    again.tap(&[ArrowLeft]);
    again.frames(14);
    assert_eq!(rotations(&mut again), among_the_hints);
}

#[test]
fn two_presses_start_a_game_and_pause_shows_its_rules_and_controls() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &[]);
    arcade.tap(&[Enter, Enter]);
    arcade.run_until(Screen::Playing);
    assert!(!arcade.shows("Rotate 180°"));
    arcade.tap(&[Escape]);
    assert!(arcade.shows("Fill a row to clear it") && arcade.shows("Rotate 180°"));
    assert!(!arcade.shows("Undo"), "only practice has it");
}

#[test]
fn a_slowed_run_is_slower_and_assisted_and_sets_no_best() {
    let play = |settings| {
        let home = home();
        let mut arcade = open_with(settings, home.path(), &["snake", "--seed", "1"]);
        arcade.set_off();
        arcade.frames(18);
        let so_far = arcade.tick();
        arcade.run_until(Screen::Results);
        (so_far, arcade.shows("slower speed"), arcade.close().remove(0).header)
    };
    let (usual, slowed) = (play(""), play("[display]\ngame_speed = 50"));
    assert_eq!((usual.0, slowed.0), (Tick(60), Tick(30)));
    assert_eq!((usual.1, slowed.1), (false, true));
    assert_eq!(
        (&usual.2.provenance.assists[..], &slowed.2.provenance.assists[..]),
        (&[][..], &[Assist::Slowed][..])
    );
    assert_eq!(usual.2.result, slowed.2.result);
    assert!(Best::of(&usual.2).is_some() && Best::of(&slowed.2).is_none());
}

#[test]
fn larger_text_leaves_nothing_small() {
    let smallest = |settings, game| {
        let home = home();
        let mut arcade = open_with(settings, home.path(), &[game]);
        arcade.tap(&[Escape]);
        let world = arcade.app.world_mut();
        let mut fonts = world.query::<&TextFont>();
        let size =
            |font: &TextFont| if let FontSize::Px(size) = font.font_size { size } else { 0.0 };
        fonts.iter(world).map(size).fold(f32::MAX, f32::min)
    };
    for game in GAMES {
        assert!(
            smallest("[display]\nlarger_text = true", game) >= 1.15 * smallest("", game),
            "{game}"
        );
    }
}
