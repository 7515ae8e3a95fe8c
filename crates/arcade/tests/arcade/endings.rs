//! The end of a run tells its story, and offers the way on.

use bevy::prelude::KeyCode::*;
use pentacade::kit::Screen;
use pentacade_core::Control;
use pentacade_sword::{Sword, SwordAction};

use crate::harness::{Arcade, controls, home};

/// Drops piece on piece until the run ends.
fn top_out(arcade: &mut Arcade) {
    arcade.run_until(Screen::Playing);
    for _ in 0..100 {
        if arcade.screen() == Screen::Playing {
            arcade.tap(&[Space]);
        }
    }
}

#[test]
fn a_key_still_being_tapped_does_not_skip_the_results() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["blocks", "--mode", "sprint"]);
    top_out(&mut arcade);
    arcade.tap(&[Space; 30]);
    assert_eq!(arcade.screen(), Screen::Ending);
    arcade.run_until(Screen::Results);
    assert!(arcade.shows("Blocks · Sprint") && arcade.shows("0 / 40"), "{:?}", arcade.texts());
}

#[test]
fn the_bot_is_named_when_it_wins() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["blocks", "--mode", "versus"]);
    top_out(&mut arcade);
    arcade.run_until(Screen::Results);
    assert!(arcade.shows("The bot wins!"), "{:?}", arcade.texts());
}

#[test]
fn topping_out_in_blocks_practice_says_how_to_undo() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["blocks", "--mode", "practice"]);
    arcade.run_until(Screen::Playing);
    arcade.tap(&[Space; 25]);
    assert!(arcade.shows("Press U to undo"), "{:?}", arcade.texts());
    arcade.tap(&[KeyU]);
    assert!(!arcade.shows("to undo"));
}

#[test]
fn a_full_well_in_cubes_practice_offers_to_undo_the_last_drop() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["cubes", "--mode", "practice"]);
    top_out(&mut arcade);
    arcade.run_until(Screen::Results);
    assert!(arcade.shows("Undo"), "{:?}", arcade.texts());
    arcade.tap(&[Enter]);
    arcade.run_until(Screen::Playing);
    arcade.tap(&[ArrowLeft]);
    let pieces = |replay: &pentacade_core::Replay| {
        replay.verify::<pentacade_cubes::Cubes>().unwrap().pieces_placed()
    };
    let mut counts: Vec<_> = arcade.close().iter().map(pieces).collect();
    counts.sort_unstable();
    assert_eq!(counts[0] + 1, counts[1]);
}

#[test]
fn an_upgrade_is_chosen_with_the_arrows_and_enter() {
    let home = home();
    let rules = include_str!("../../../games/sword/rules/arena.toml")
        .replacen("{ slime = 5 }", "{ slime = 1 }", 1)
        .replacen("damage = 10", "damage = 100", 1);
    std::fs::write(home.path().join("one-slime.toml"), rules).unwrap();
    let setup = home.path().join("setup.toml");
    std::fs::write(&setup, "rules = \"one-slime.toml\"").unwrap();
    let mut arcade = Arcade::open(home.path(), &["sword", "--setup", setup.to_str().unwrap()]);
    arcade.run_until(Screen::Playing);
    for way in [ArrowLeft, ArrowUp, ArrowRight, ArrowDown].into_iter().cycle().take(80) {
        arcade.press(way);
        arcade.frames(2);
        arcade.release(way);
        arcade.tap(&[KeyJ]);
        arcade.frames(3);
    }
    assert!(arcade.shows("Take the upgrade"), "{:?}", arcade.texts());
    arcade.tap(&[ArrowRight, ArrowRight, Enter]);
    arcade.frames(4);
    assert!(!arcade.shows("Take the upgrade"));
    assert!(controls::<Sword>(&arcade.close()[0]).contains(&Control::Press(SwordAction::Choose3)));
}
