//! Sword's quest, by keys, gamepad and touch, alone and together.

use std::path::Path;

use bevy::input::touch::TouchPhase::{Ended, Started};
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use pentacade::kit::{Focusable, Screen};
use pentacade_core::{Control, Player, Replay};
use pentacade_sword::{QUEST_RULES, Sword, SwordAction};
use toml::{Table, Value};

use crate::gamepad::Pad;
use crate::harness::{Arcade, home};
use crate::touch::UPRIGHT;

/// Opens a quest whose rooms are bare, and hold one slimelet that a held attack cannot miss.
fn short_quest(home: &Path, keys: &str) -> Arcade {
    let mut rules: Table = QUEST_RULES.parse().unwrap();
    let value = |text: &str| format!("it = {text}").parse::<Table>().unwrap().remove("it").unwrap();
    let mut rows = vec![".".repeat(24); 10];
    (rows[4], rows[8]) = (format!("{:.^24}", "$"), format!("{:.^24}", "@"));
    rules["room"].as_table_mut().unwrap().insert("bare".into(), rows.into());
    let garden: &mut Value = &mut rules["quest"]["region"][0];
    garden["rooms"] = value("['bare']");
    garden["waves"] = value("[{ enemies = { slimelet = 1 } }]");
    garden["waves_a_room"] = value("1");
    for weapon in rules["weapon"].as_table_mut().unwrap().iter_mut().map(|entry| entry.1) {
        weapon["held"] = value("'everywhere'");
    }
    let everywhere = value("[{ hit = { blast = 2000 }, power = 100 }]");
    rules["clip"].as_table_mut().unwrap().insert("everywhere".into(), everywhere);
    std::fs::write(home.join("short.toml"), rules.to_string()).unwrap();
    let setup = home.join("setup.toml");
    std::fs::write(&setup, format!("rules = 'short.toml'\n{keys}")).unwrap();
    Arcade::open(
        home,
        &["sword", "--mode", "quest", "--seed", "1", "--setup", setup.to_str().unwrap()],
    )
}

impl Arcade {
    fn hold(&mut self, key: KeyCode, frames: u32) {
        self.press(key);
        self.frames(frames);
        self.release(key);
    }

    fn clear_the_room(&mut self) {
        self.hold(KeyX, 80);
        self.frames(80);
        assert!(self.shows("Choose an upgrade"), "{:?}", self.texts());
    }
}

fn choices(replay: &Replay) -> Vec<(Player, SwordAction)> {
    let choice = |input: &pentacade_core::Input<SwordAction>| match input.control {
        Control::Press(action) if SwordAction::CHOICES.contains(&action) => {
            Some((input.player, action))
        }
        _ => None,
    };
    replay
        .recording::<Sword>()
        .unwrap()
        .inputs()
        .iter()
        .filter_map(|(_, input)| choice(input))
        .collect()
}

#[test]
fn a_room_is_cleared_a_card_taken_and_a_door_walked_through() {
    let home = home();
    let mut arcade = short_quest(home.path(), "");
    arcade.run_until(Screen::Playing);
    assert!(arcade.shows("Garden") && arcade.shows("Room 1 of"));
    arcade.clear_the_room();
    let cards = arcade.texts();
    arcade.tap(&[Digit1, Escape]);
    let is_listed = |text: &String| text.ends_with('.') && cards.contains(text);
    assert_eq!(
        arcade.texts().into_iter().filter(is_listed).count(),
        1,
        "the pause screen has the card"
    );

    arcade.tap(&[Enter]);
    arcade.run_until(Screen::Playing);
    arcade.hold(KeyA, 8);
    arcade.hold(KeyW, 50);
    assert!(arcade.shows("Room 2 of"), "{:?}", arcade.texts());
}

#[test]
fn two_people_choose_one_after_the_other() {
    let home = home();
    let mut arcade = short_quest(home.path(), "heroes = 2");
    let pad = Pad::plug_into(&mut arcade);
    arcade.run_until(Screen::Playing);
    assert!(arcade.shows("Player 2 · Choose a weapon"), "{:?}", arcade.texts());
    pad.tap(&mut arcade, &[GamepadButton::DPadRight, GamepadButton::East]);
    arcade.clear_the_room();
    assert!(arcade.shows("Player 1 · "));
    arcade.tap(&[KeyA, Enter, KeyS]);
    assert!(arcade.shows("Player 2 · "));
    arcade.tap(&[ShiftRight, KeyS]);
    assert!(!arcade.shows("Choose an upgrade"));
    let [first, second, third] = SwordAction::CHOICES;
    assert_eq!(
        choices(&arcade.close()[0]),
        [(Player::TWO, third), (Player::ONE, first), (Player::TWO, second)]
    );
}

#[test]
fn a_finger_holds_the_attack_and_takes_a_card() {
    let home = home();
    let mut arcade = short_quest(home.path(), "").on_phone(UPRIGHT);
    arcade.run_until(Screen::Playing);
    let attack = arcade.place_of("Slash");
    for (phase, frames) in [(Started, 80), (Ended, 120)] {
        arcade.finger(1, phase, attack);
        arcade.frames(frames);
    }
    arcade.touch(Vec2::new(195.0, 380.0));
    assert_eq!(choices(&arcade.close()[0]), [(Player::ONE, SwordAction::Choose2)]);
}

#[test]
fn the_results_name_what_killed_you_and_the_journal_keeps_its_locks() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["sword", "--mode", "quest", "--seed", "1"]);
    arcade.run_until(Screen::Results);
    assert!(arcade.shows("Slain by"), "{:?}", arcade.texts());
    arcade.tap(&[Escape]);
    arcade.run_until(Screen::Modes);
    assert!(!arcade.shows("Spear"), "a locked weapon is not on the card");
    arcade.press_widget(Focusable("mode-workshop", 0));
    arcade.run_until(Screen::Workshop);
    arcade.tap(&[ArrowRight, Enter]);
    assert!(arcade.shows("Defeat the toad"), "{:?}", arcade.texts());
    arcade.tap(&[KeyN]);
    arcade.run_until(Screen::Playing);
    arcade.tap(&[KeyJ]);
    let weapon =
        arcade.close().last().unwrap().recording::<Sword>().unwrap().rules().weapon.clone();
    assert_eq!(weapon.unwrap().as_str(), "sword");
}
