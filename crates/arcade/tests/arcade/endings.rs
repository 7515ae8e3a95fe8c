//! The end of a run tells its story, and offers the way on.

use bevy::prelude::KeyCode::*;
use pentacade::kit::Screen;
use pentacade_core::Control;
use pentacade_sword::{Sword, SwordAction};

use crate::harness::{Arcade, controls, home};

/// Drops piece on piece until the run ends.
fn top_out(arcade: &mut Arcade) {
    arcade.run_until(Screen::Playing);
    while arcade.screen() == Screen::Playing {
        arcade.tap(&[Space]);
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
fn topping_out_in_practice_offers_to_undo_the_last_drop() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["blocks", "--mode", "practice"]);
    top_out(&mut arcade);
    arcade.run_until(Screen::Results);
    assert!(arcade.shows("Undo"), "{:?}", arcade.texts());
    arcade.tap(&[Enter]);
    arcade.run_until(Screen::Playing);
    arcade.tap(&[ArrowLeft]);
    let pieces = |replay: &pentacade_core::Replay| {
        replay.verify::<pentacade_blocks::Blocks>().unwrap().wells()[0].tally().pieces
    };
    let mut counts: Vec<_> = arcade.close().iter().map(pieces).collect();
    counts.sort_unstable();
    assert_eq!(counts[0] + 1, counts[1]);
}

#[test]
fn an_upgrade_is_chosen_with_the_arrows_and_enter() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["sword", "--seed", "1"]);
    arcade.run_until(Screen::Playing);
    while !arcade.shows("Take the upgrade") {
        assert_eq!(
            arcade.screen(),
            Screen::Playing,
            "the first wave is won by standing and slashing"
        );
        arcade.tap(&[KeyJ]);
    }
    arcade.tap(&[ArrowRight, Enter]);
    arcade.frames(4);
    assert!(!arcade.shows("Take the upgrade"));
    assert!(controls::<Sword>(&arcade.close()[0]).contains(&Control::Press(SwordAction::Choose3)));
}
