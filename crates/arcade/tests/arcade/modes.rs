//! The modes of Snake, Fruit and Cubes that need more of the window than a board.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use pentacade::kit::{Focusable, InView, OwnPictures, Screen};
use pentacade_core::{Action, Control, Game, Player, Replay};
use pentacade_cubes::{Action as Turn, Cubes};
use pentacade_fruit::{Fruit, FruitAction};
use pentacade_snake::{Direction, Snake, Twist};

use crate::harness::{Arcade, controls, home};
use crate::touch::UPRIGHT;

fn open_with(home: &std::path::Path, game: &str, mode: &str, setup: &str) -> Arcade {
    let file = home.join("setup.toml");
    std::fs::write(&file, setup).unwrap();
    let mut arcade = Arcade::open(home, &[game, "--mode", mode, "--setup", file.to_str().unwrap()]);
    arcade.run_until(Screen::Playing);
    arcade
}

fn presses<G: Game>(replay: &Replay) -> Vec<(Player, &'static str)> {
    let recording = replay.recording::<G>().unwrap();
    let pressed = recording.inputs().iter().filter_map(|(_, input)| match input.control {
        Control::Press(action) => Some((input.player, action.name())),
        _ => None,
    });
    pressed.collect()
}

#[test]
fn a_lone_snake_stands_until_the_first_key_and_a_duel_does_not() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["snake"]);
    arcade.frames(200);
    assert!(arcade.screen() == Screen::Playing && arcade.shows("Steer to start"));
    arcade.tap(&[ArrowUp]);
    assert!(!arcade.shows("Steer to start"));
    let recording = arcade.close()[0].recording::<Snake>().unwrap();
    assert_eq!(recording.inputs()[0].0.0, 0, "the wait is not in the replay");

    let mut duel = Arcade::open(home.path(), &["snake", "--mode", "duel"]);
    duel.run_until(Screen::Playing);
    assert!(!duel.shows("Steer to start"));
}

#[test]
fn on_an_upright_phone_the_lawn_stands_up_and_keys_point_as_they_look() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["snake"]).on_phone(UPRIGHT);
    arcade.run_until(Screen::Playing);
    let world = arcade.app.world_mut();
    let (&InView(lawn), stage) = world.query::<(&InView, &Transform)>().single(world).unwrap();
    assert!(lawn.height() * stage.scale.y > 0.8 * UPRIGHT.y, "{lawn:?} at {}", stage.scale);
    arcade.tap(&[ArrowLeft]);
    assert_eq!(controls::<Snake>(&arcade.close()[0])[0], Control::Press(Direction::Up));
}

#[test]
fn twists_are_mixed_on_their_own_screen() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &[]);
    arcade.tap(&[ArrowRight, ArrowRight, Enter]);
    arcade.click("Twists");
    assert!(!arcade.shows("More rules"), "the card is not crowded with them");
    arcade.click("Choose twists");
    for label in ["Poison", "Wings", "My own mix"] {
        arcade.click(label);
    }
    arcade.tap(&[KeyN]);
    arcade.run_until(Screen::Playing);
    assert!(arcade.shows("A toadstool costs"), "{:?}", arcade.texts());
    arcade.set_off();
    let game = arcade.close()[0].verify::<Snake>().unwrap();
    assert_eq!(game.twists().collect::<Vec<_>>(), [Twist::Wings, Twist::Poison]);
}

#[test]
fn four_people_steer_a_party_from_one_keyboard() {
    let home = home();
    let mut arcade = open_with(home.path(), "snake", "party", "snakes = 8\npeople = 4");
    assert!(arcade.shows("Orange"), "{:?}", arcade.texts());
    arcade.tap(&[ArrowUp, KeyA, KeyK, KeyH]);
    let mut pressed = presses::<Snake>(&arcade.close()[0]);
    pressed.retain(|(player, _)| player.index() < 4);
    assert_eq!(pressed, Player::all().zip(["up", "left", "down", "right"]).collect::<Vec<_>>());
}

#[test]
fn two_people_share_the_keyboard_in_fruit_and_in_cubes() {
    let (one, two) = (Player::ONE, Player::TWO);
    let fruit = home();
    let mut arcade = open_with(fruit.path(), "fruit", "versus", "rival = 'person'");
    arcade.tap(&[KeyA, Space, KeyS]);
    let [left, drop] = [FruitAction::Left, FruitAction::Drop].map(Action::name);
    assert_eq!(presses::<Fruit>(&arcade.close()[0]), [(two, left), (one, drop), (two, drop)]);

    let cubes = home();
    let mut arcade = open_with(cubes.path(), "cubes", "versus", "rival = 'person'");
    arcade.tap(&[KeyQ, Comma, Tab]);
    let [tip, drop] = [Turn::RotateXBack, Turn::HardDrop].map(Action::name);
    assert_eq!(presses::<Cubes>(&arcade.close()[0]), [(two, tip), (one, tip), (two, drop)]);
}

#[test]
fn the_pit_is_switched_in_play_and_in_a_replay_and_is_no_input() {
    let home = home();
    let is_in_pit = || {
        std::fs::read_to_string(home.path().join("settings.toml"))
            .is_ok_and(|it| it.contains("cubes-pit = true"))
    };
    let mut arcade = Arcade::open(home.path(), &["cubes"]);
    arcade.run_until(Screen::Playing);
    arcade.tap(&[KeyF]);
    let replay = arcade.close().remove(0);
    assert!(is_in_pit() && controls::<Cubes>(&replay).is_empty());

    let mut arcade = Arcade::open(home.path(), &["cubes"]);
    arcade.top_out();
    arcade.tap(&[KeyV]);
    assert_eq!(arcade.screen(), Screen::Watching);
    arcade.tap(&[KeyF]);
    arcade.close();
    assert!(!is_in_pit());
}

#[test]
fn a_course_and_its_games_own_workshop_are_two_screens() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &[]);
    arcade.tap(&[ArrowRight, Enter]);
    arcade.click("Puzzles");
    arcade.click("Piece viewer");
    assert!(arcade.shows("SLICES") && !arcade.shows("0 / 60"), "{:?}", arcade.texts());
    arcade.tap(&[Escape]);
    arcade.click("All puzzles");
    assert!(arcade.shows("0 / 60") && !arcade.shows("SLICES"), "{:?}", arcade.texts());
    arcade.press_widget(Focusable("step", 2));
    arcade.tap(&[KeyV]);
    arcade.run_until(Screen::Results);
    assert!(arcade.shows("Shape filled!"), "{:?}", arcade.texts());
}

#[test]
fn a_picture_dropped_on_the_menu_becomes_a_fruit_and_can_be_moved() {
    let home = home();
    let path_buf = home.path().join("red.PNG");
    image::RgbImage::from_pixel(40, 30, image::Rgb([200, 0, 0])).save(&path_buf).unwrap();
    let mut arcade = Arcade::open(home.path(), &[]);
    let window = arcade.window();
    arcade.send(FileDragAndDrop::DroppedFile { window, path_buf });
    let colour = |arcade: &mut Arcade, slot| {
        arcade.app.world().resource::<OwnPictures>().get("fruit", slot).map(|it| it.colour())
    };
    arcade.wait_until(|arcade| colour(arcade, 0) == Some(0xC80000));
    arcade.run_until(Screen::Workshop);
    arcade.frames(2);
    arcade.press_widget(Focusable("pictures-larger", 0));
    arcade.wait_until(|arcade| colour(arcade, 1).is_some());
    assert_eq!(colour(&mut arcade, 0), None);

    arcade.press_widget(Focusable("remove-all", 0));
    assert!(arcade.shows("Press again") && colour(&mut arcade, 1).is_some());
    arcade.press_widget(Focusable("remove-all", 0));
    arcade.wait_until(|arcade| colour(arcade, 1).is_none());
}
