//! Fruit's puzzles and versus.

use pentacade_core::{Game, Status};
use pentacade_fruit::Fruit;

use super::harness::Desk;

/// In each jar, a big fruit under the dropper and its twin above it.
const PAIR: &str = "fruit = [{tier = 7, x = 224.0, y = 64.5}]\nqueue = [7, 1, 1, 1]";

#[test]
fn two_people_have_a_jar_and_keys_each() {
    let mut desk = Desk::playing("fruit", "versus", "rival = \"person\"");
    desk.shows("◂ Player 1").shows("Player 2 ▸").keys("Left 200 Space 900 Down d 200 s 500");
    let game: Fruit = desk.last_state();
    let [one, two] = game.jars() else { panic!("two jars") };
    assert_eq!([one.drops(), two.drops()], [2, 1]);
    assert!(one.dropper_x() < 224.0 && two.dropper_x() > 224.0);
}

#[test]
fn stones_are_warned_of_and_then_fall() {
    let mut desk =
        Desk::playing("fruit", "versus", &format!("rival = \"person\"\nrounds = 2\n{PAIR}"));
    desk.keys("Space 900").shows("Sent 2").shows("# #").shows("In 2 drops");
    desk.looks_in_every_language_like("fruit-versus");
    desk.keys("s 10").shows("In 1 drop");
    let mut desk = Desk::playing(
        "fruit",
        "versus",
        &format!("rival = \"person\"\nstones.idle_ms = 0\n{PAIR}"),
    );
    desk.keys("Space 4500").shows("In 3 s").wait(3400).lacks("In 1 s");
    assert_eq!(desk.text().matches('#').count(), 2, "{}", desk.text());
    desk.fits_every_terminal();
}

#[test]
fn the_fruit_at_fault_counts_down_and_ends_the_round() {
    let tower = "fruit = [{tier = 11, x = 130.0, y = 129.5}, {tier = 10, x = 149.0, y = 368.0}]";
    let setup = format!("rival = \"person\"\nrounds = 2\nwidth = 260\nqueue = [9]\n{tower}");
    let mut desk = Desk::playing("fruit", "versus", &setup);
    desk.keys("Space 900").shows("9!2").wait(1000).shows("9!1");
    desk.wait_for("Round lost").shows("ROUND WON!").shows("★ 1/2").wait_for("Round 2").lacks("9!");
}

#[test]
fn a_puzzle_shows_its_queue_and_goal_and_ends_with_stars() {
    let puzzle = "[puzzle]\nname = \"Mine\"\npile = [{tier = 3, x = 224}]\nqueue = [3, 1]\n\
                  goal = {make = 4}\nsolution = [224]";
    let mut desk = Desk::playing("fruit", "puzzles", puzzle);
    desk.shows("Mine").shows("Make: Mandarin (4)").shows("1 Cherry").lacks("▼");
    desk.keys("h").shows("▼").keys("500 Space").wait_for("Solved!").shows("3 / 3");
    let game: Fruit = desk.last_state();
    assert_eq!((game.status(), game.score()), (Status::Won, 3));

    let mut desk = Desk::playing("fruit", "puzzles", "puzzle = 15");
    desk.wait(500).looks_in_every_language_like("fruit-puzzle").fits_every_terminal();
}
