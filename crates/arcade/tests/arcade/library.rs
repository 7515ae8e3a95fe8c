//! The library and the records, and a store that misbehaves.

use std::fs;
use std::path::Path;

use bevy::input::keyboard::Key;
use bevy::prelude::KeyCode::*;
use pentacade::kit::Screen;
use pentacade_core::replay::{Provenance, SeedOrigin, UnixTime};
use pentacade_core::{Replay, Seed, Session, Setup};
use pentacade_snake::Snake;
use pentacade_store::{RunId, Store, write_replay};

use crate::harness::{Arcade, home};

/// A person's run that goes straight through one food into the wall.
fn run_of_ten_points(seed: u64) -> Replay {
    let mut session =
        Session::new(&Setup::<Snake>::parse("arcade", "").unwrap(), Seed(seed)).unwrap();
    while !session.is_over() {
        session.step();
    }
    let date = UnixTime(1_700_000_000 + seed as i64);
    Replay::of(&session, &Provenance { date, seed_origin: SeedOrigin::Fresh, assists: Vec::new() })
}

pub(crate) fn store_runs(home: &Path, count: u64) -> Store {
    let store = Store::at(home.to_owned());
    for replay in (0..count).map(run_of_ten_points) {
        store.save_replay(&RunId::new(&replay.header), &replay).unwrap();
    }
    store
}

pub(crate) fn library(home: &Path, count: &str) -> Arcade {
    let mut arcade = Arcade::open(home, &[]);
    arcade.tap(&[KeyV]);
    arcade.wait_for(&format!("1 of {count}"));
    arcade
}

#[test]
fn a_run_is_starred_named_exported_deleted_and_brought_back() {
    let home = home();
    let store = store_runs(home.path(), 3);
    let mut arcade = library(home.path(), "3");
    arcade.click("Star");
    arcade.click("Rename");
    for character in "../a/\u{1b}[2J 🍉".chars().map(String::from) {
        arcade.type_in(Key::Character(character.as_str().into()), Some(&character));
    }
    arcade.type_in(Key::Enter, None);
    let label = store.runs().entries.pop().unwrap().label;
    assert_eq!((label.name.as_str(), label.starred), ("../a/[2J 🍉", true));

    arcade.click("Export");
    let exported = home.path().join("exports/pentacade-snake-arcade-1.replay");
    assert_eq!(pentacade_store::read_replay(&exported).unwrap(), run_of_ten_points(2));

    arcade.click("Delete");
    assert!(arcade.shows("1 of 2") && store.runs().entries.len() == 2);
    arcade.click("Undo delete");
    assert_eq!(store.runs().entries.pop().unwrap().label, label);
    arcade.click("Watch");
    assert_eq!(arcade.screen(), Screen::Watching);
}

#[test]
fn a_damaged_file_among_good_ones_is_reported_and_left_alone() {
    let home = home();
    store_runs(home.path(), 2);
    let damaged = home.path().join("replays/damaged.replay");
    fs::write(&damaged, "half a fi").unwrap();
    let mut arcade = library(home.path(), "2");
    assert!(arcade.shows("damaged.replay"), "{:?}", arcade.texts());
    assert_eq!(fs::read(&damaged).unwrap(), b"half a fi");

    arcade.tap(&[ArrowRight, ArrowDown]);
    arcade.tap(&[ArrowRight; 6]);
    arcade.click("Delete");
    assert!(!damaged.exists(), "{:?}", arcade.texts());
}

#[test]
fn an_imported_run_is_listed_but_is_never_a_record() {
    let home = home();
    store_runs(home.path(), 1);
    let mut boast = run_of_ten_points(5);
    boast.header.result.score = 7_777;
    write_replay(&home.path().join("replays/friend.replay"), &boast).unwrap();
    let mut arcade = library(home.path(), "2");
    assert!(arcade.shows("Imported") && arcade.shows("7,777"));
    arcade.tap(&[Escape]);
    assert!(!arcade.shows("7,777"));
    arcade.click("Snake");
    arcade.click("Records");
    assert!(!arcade.shows("7,777"));
    arcade.tap(&[Enter]);
    assert_eq!(arcade.screen(), Screen::Watching, "the player's own record opens");
}

#[test]
fn a_folder_that_cannot_be_written_costs_a_notice_and_not_the_run() {
    let home = home();
    // Unlike a read-only folder, a file in the folder's place stops the superuser too.
    fs::write(home.path().join("replays"), "").unwrap();
    let mut arcade = Arcade::open(home.path(), &["snake"]);
    arcade.set_off();
    arcade.run_until(Screen::Results);
    arcade.wait_for("Not saved");
    arcade.tap(&[KeyV]);
    assert_eq!(arcade.screen(), Screen::Watching);
}

#[test]
fn a_trackpad_moves_a_row_for_a_rows_height_of_pixels() {
    use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
    let home = home();
    store_runs(home.path(), 9);
    let mut arcade = library(home.path(), "9");
    let (window, phase) = (arcade.window(), bevy::input::touch::TouchPhase::Moved);
    for _ in 0..10 {
        arcade.send(MouseWheel { unit: MouseScrollUnit::Pixel, x: 0.0, y: -9.0, window, phase });
        arcade.frames(1);
    }
    assert!(arcade.shows("2 of 9"), "{:?}", arcade.texts());
}

#[test]
fn an_app_that_ends_without_a_last_frame_still_saves() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["blocks"]);
    arcade.run_until(Screen::Playing);
    arcade.tap(&[Space, Space]);
    let Arcade { app, store } = arcade;
    drop(app);
    let replay = store.load_replay(&store.runs().entries[0].id).unwrap();
    assert_eq!(replay.verify::<pentacade_blocks::Blocks>().unwrap().wells()[0].tally().pieces, 2);
}
