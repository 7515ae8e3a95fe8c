//! What keys become, as the saved replay tells it.

use pentacade_blocks::{Blocks, BlocksAction};
use pentacade_core::{Action, Control, Game, Player};
use pentacade_sword::Sword;
use ratatui::crossterm::event::Event;
use ratatui::crossterm::event::KeyEventKind::{Release, Repeat};

use super::harness::{COUNTDOWN, Desk};
use crate::input::Keyboard;

/// Each input as `+left@100`, with its milliseconds since the first, to the nearest 50.
fn inputs<G: Game>(desk: Desk) -> String {
    let recording = desk.only_replay::<G>().recording::<G>().unwrap();
    let (first_tick, _) = recording.inputs()[0];
    let start = G::TICK_RATE.duration(first_tick);
    let written = recording.inputs().iter().map(|(tick, input)| {
        let (sign, action) = match input.control {
            Control::Press(action) => ('+', action),
            Control::Release(action) => ('-', action),
            Control::Held { action, .. } => ('=', action),
            other => panic!("{other:?}"),
        };
        let millis = ((G::TICK_RATE.duration(*tick) - start).as_millis() + 25) / 50 * 50;
        let player = if input.player == Player::ONE { "" } else { "2" };
        format!("{player}{sign}{}@{millis}", action.name())
    });
    written.collect::<Vec<_>>().join(" ")
}

fn sword(keys: &str) -> String {
    let mut desk = Desk::playing("sword", "arena", "");
    desk.keys(keys).wait(500);
    inputs::<Sword>(desk)
}

fn with_releases() -> Desk {
    let mut desk = Desk::new();
    desk.app.keyboard = Keyboard::Releases;
    desk.begin("blocks", "marathon", "");
    desk
}

#[test]
fn without_releases_a_board_game_gets_taps_whatever_the_case() {
    let mut desk = Desk::playing("blocks", "marathon", "");
    desk.keys("Left 500 X 100");
    assert_eq!(inputs::<Blocks>(desk), "+left@0 -left@0 +rotate-cw@500 -rotate-cw@500");
}

#[test]
fn without_releases_a_direction_is_held_for_a_time() {
    assert_eq!(sword("d"), "+right@0 -right@300");
    assert_eq!(sword("d 100 a"), "+right@0 -right@100 +left@100 -left@400");
    assert_eq!(sword(&"d 40 ".repeat(16)), "+right@0 -right@700");
}

#[test]
fn the_repeats_of_one_key_keep_a_diagonal() {
    let held = sword(&format!("w d 500 {}", "d 40 ".repeat(11)));
    let expected = "+up@0 +right@0 -up@300 -right@300 +right@500 +up@550 -right@1000 -up@1000";
    assert_eq!(held, expected);
    assert_eq!(sword("w 100 d 40 d 40 d 40 d 40 d 40 d"), "+up@0 +right@100 -up@300 -right@400");
}

#[test]
fn with_releases_a_key_is_down_until_it_comes_up() {
    let mut desk = with_releases();
    desk.wait(COUNTDOWN).keys("Left 300").send("Left", Repeat).keys("Left 300");
    desk.send("Left", Release).wait(100);
    assert_eq!(inputs::<Blocks>(desk), "+left@0 -left@600");
}

#[test]
fn a_key_held_through_the_countdown_is_charged_and_fires_nothing() {
    let mut desk = with_releases();
    desk.keys("x").send("x", Release).keys("200 Left Space 1100");
    let (replay, game) = desk.only_run::<Blocks>();
    let (_, first) = replay.recording::<Blocks>().unwrap().inputs()[0];
    assert!(matches!(
        first.control,
        Control::Held { action: BlocksAction::Left, ticks: 235..=245 }
    ));
    assert_eq!(game.wells()[0].tally().pieces, 0);
}

#[test]
fn losing_focus_pauses_and_lets_go() {
    let mut desk = with_releases();
    desk.wait(COUNTDOWN).keys("Left 100").app.handle(&Event::FocusLost);
    desk.shows("Paused").keys("5000 Esc 600");
    assert_eq!(inputs::<Blocks>(desk), "+left@0 -left@100");
}

#[test]
fn the_second_person_takes_the_keys_that_both_have() {
    let mut desk = Desk::playing("blocks", "versus", "rival = 'person'");
    desk.keys("x 100 Up 100");
    let expected = "2+rotate-cw@0 2-rotate-cw@0 +rotate-cw@100 -rotate-cw@100";
    assert_eq!(inputs::<Blocks>(desk), expected);
}

#[test]
fn a_bot_keeps_its_own_seat() {
    let mut desk = Desk::playing("blocks", "versus", "");
    desk.keys("w 5000");
    let game = desk.last_state::<Blocks>();
    assert_eq!(game.wells()[0].tally().keys, 0);
    assert!(game.wells()[1].tally().pieces > 1);
}
