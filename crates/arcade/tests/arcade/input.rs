//! From key presses to recorded runs.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy::window::WindowFocused;
use pentacade::kit::Screen;
use pentacade_blocks::{Blocks, BlocksAction};
use pentacade_core::{Control, Game, Player, Replay, Tick};
use pentacade_cubes::Cubes;
use pentacade_snake::{Direction, Snake};

use crate::harness::{Arcade, controls, home};

/// Plays three seconds, holding each key from one thirtieth of a second until another.
fn play_at(frames_a_second: u32, game: &str, keys: &[(KeyCode, u32, u32)]) -> Replay {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &[game, "--seed", "5"]);
    for thirtieth in 0..90 {
        keys.iter().filter(|key| key.1 == thirtieth).for_each(|key| arcade.press(key.0));
        keys.iter().filter(|key| key.2 == thirtieth).for_each(|key| arcade.release(key.0));
        (0..frames_a_second / 30)
            .for_each(|_| arcade.frame(Duration::from_secs(1) / frames_a_second));
    }
    arcade.close().remove(0)
}

fn assert_same_at_every_rate<G: Game>(keys: &[(KeyCode, u32, u32)]) {
    let [slow, usual, fast] = [30, 60, 240].map(|rate| play_at(rate, G::NAME, keys));
    assert_eq!(controls::<G>(&slow).len(), 2 * keys.len());
    for other in [usual, fast] {
        assert_eq!(other.header.result, slow.header.result);
        assert_eq!(
            other.recording::<G>().unwrap().inputs(),
            slow.recording::<G>().unwrap().inputs()
        );
    }
}

#[test]
fn snake_plays_the_same_at_30_60_and_240_frames_a_second() {
    assert_same_at_every_rate::<Snake>(&[
        (ArrowUp, 40, 43),
        (ArrowRight, 41, 41),
        (ArrowDown, 61, 70),
        (KeyD, 68, 69),
    ]);
}

#[test]
fn blocks_plays_the_same_at_30_60_and_240_frames_a_second() {
    // The first key goes down in the countdown.
    assert_same_at_every_rate::<Blocks>(&[
        (ArrowLeft, 20, 45),
        (KeyX, 44, 44),
        (Space, 50, 60),
        (ArrowRight, 55, 80),
    ]);
}

#[test]
fn taps_within_one_frame_all_count_in_their_order() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["snake"]);
    arcade.run_until(Screen::Playing);
    for key in [ArrowUp, ArrowLeft] {
        arcade.press(key);
        arcade.release(key);
    }
    arcade.frames(7);
    let replay = arcade.close().remove(0);
    let (up, left) = (Direction::Up, Direction::Left);
    let taps =
        [Control::Press(up), Control::Release(up), Control::Press(left), Control::Release(left)];
    assert_eq!(controls::<Snake>(&replay), taps);
    assert_eq!(replay.verify::<Snake>().unwrap().serpents()[0].heading(), left);
}

#[test]
fn losing_focus_pauses_and_releases_what_is_held() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["blocks"]);
    let window = arcade.window();
    arcade.send(WindowFocused { window, focused: false });
    arcade.run_until(Screen::Playing);
    arcade.send(WindowFocused { window, focused: true });
    arcade.press(ArrowLeft);
    arcade.frames(1);
    arcade.send(WindowFocused { window, focused: false });
    arcade.frames(2);
    assert_eq!(arcade.screen(), Screen::Paused);
    arcade.tap(&[Enter]);
    arcade.run_until(Screen::Playing);
    arcade.frames(4);
    let left = BlocksAction::Left;
    assert_eq!(
        controls::<Blocks>(&arcade.close()[0]),
        [Control::Press(left), Control::Release(left)]
    );
}

#[test]
fn a_key_released_during_a_pause_is_not_stuck() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["blocks"]);
    arcade.run_until(Screen::Playing);
    arcade.press(ArrowRight);
    arcade.tap(&[Escape]);
    assert_eq!(arcade.screen(), Screen::Paused);
    arcade.release(ArrowRight);
    arcade.tap(&[Escape]);
    arcade.run_until(Screen::Playing);
    arcade.frames(4);
    let right = BlocksAction::Right;
    assert_eq!(
        controls::<Blocks>(&arcade.close()[0]),
        [Control::Press(right), Control::Release(right)]
    );
}

#[test]
fn a_key_held_through_the_countdown_has_charged() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["blocks"]);
    arcade.press(ArrowLeft);
    arcade.run_until(Screen::Playing);
    let held = Control::Held { action: BlocksAction::Left, ticks: 288 };
    assert_eq!(controls::<Blocks>(&arcade.close()[0]), [held]);
}

#[test]
fn a_short_stall_catches_up_and_a_long_one_pauses() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["blocks"]);
    arcade.run_until(Screen::Playing);
    arcade.frame(Duration::from_millis(1950));
    arcade.frame(Duration::ZERO);
    assert_eq!(arcade.screen(), Screen::Playing);
    arcade.frame(Duration::from_millis(2050));
    arcade.frame(Duration::ZERO);
    assert_eq!(arcade.screen(), Screen::Paused);
    assert_eq!(arcade.close()[0].header.result.tick, Tick(2 * 240));
}

#[test]
fn a_key_held_from_play_does_not_dismiss_the_results_and_one_key_retries() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["snake"]);
    arcade.run_until(Screen::Playing);
    arcade.press(Enter);
    arcade.press(ArrowRight);
    arcade.run_until(Screen::Results);
    for _ in 0..20 {
        arcade.key(Enter, ButtonState::Pressed, true);
        arcade.frames(1);
    }
    assert_eq!(arcade.screen(), Screen::Results);
    arcade.tap(&[KeyR]);
    assert_eq!(arcade.screen(), Screen::Playing);
    arcade.tap(&[ArrowUp]);
    assert_eq!(arcade.close().len(), 2);
}

#[test]
fn two_people_share_a_keyboard() {
    let home = home();
    let setup = home.path().join("two.toml");
    std::fs::write(&setup, "rival = \"person\"").unwrap();
    let mut arcade =
        Arcade::open(home.path(), &["snake", "--mode", "duel", "--setup", setup.to_str().unwrap()]);
    arcade.run_until(Screen::Playing);
    for key in [KeyW, ArrowDown] {
        arcade.press(key);
        arcade.frames(1);
    }
    let recording = arcade.close()[0].recording::<Snake>().unwrap();
    let presses: Vec<_> =
        recording.inputs().iter().map(|(_, input)| (input.player, input.control)).collect();
    assert_eq!(
        presses,
        [
            (Player::TWO, Control::Press(Direction::Up)),
            (Player::ONE, Control::Press(Direction::Down))
        ]
    );
}

#[test]
fn cubes_keys_follow_the_camera_and_release_what_they_pressed() {
    use pentacade_cubes::Action::{Forward, Right};
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["cubes"]);
    arcade.run_until(Screen::Playing);
    arcade.press(ArrowRight);
    arcade.tap(&[KeyV]);
    arcade.release(ArrowRight);
    arcade.tap(&[ArrowRight]);
    let recorded = [
        Control::Press(Right),
        Control::Release(Right),
        Control::Press(Forward),
        Control::Release(Forward),
    ];
    assert_eq!(controls::<Cubes>(&arcade.close()[0]), recorded);
}
