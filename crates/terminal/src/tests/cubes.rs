//! Cubes' pit, puzzles and versus.

use pentacade_core::Player;
use pentacade_cubes::Cubes;

use super::harness::{COUNTDOWN, Desk};

const A_FEW_PIECES: &str = "Left Left Up Up Space Right Down Space q Space Left 100";

#[test]
fn v_switches_to_the_pit_in_play_and_in_replays_and_is_no_input() {
    let mut desk = Desk::playing("cubes", "classic", "");
    desk.keys("v").keys(A_FEW_PIECES).looks_like("cubes-pit").fits_every_terminal();
    desk.keys("Esc Down Down Enter").settle().shows("Pit view").shows("V Change view");
    desk.keys("v").shows("From above").keys("f").shows("Pit view");

    let state = |first: &str| {
        let mut desk = Desk::playing("cubes", "classic", "");
        desk.keys(first).keys(A_FEW_PIECES);
        desk.only_replay::<Cubes>().recording::<Cubes>().unwrap().inputs().to_vec()
    };
    assert_eq!(state("v"), state(""));
}

#[test]
fn the_pit_is_kept_and_suits_any_well() {
    let mut desk = Desk::playing("cubes", "standard", "");
    desk.keys("v");
    let mut desk = desk.restart();
    for setup in ["size = [10, 10, 20]\nfloor = 'ring'", "size = [10, 3, 6]", "size = [3, 10, 6]"] {
        desk.begin("cubes", "practice", setup).keys("Space h 100").fits_every_terminal();
        desk.shows("Pit view");
    }
}

#[test]
fn a_duel_warns_of_layers_and_shows_them_risen() {
    let mut desk = Desk::playing("cubes", "versus", "strength = 3");
    desk.wait_for("△ Incoming").wait_for("▲ Incoming").keys("Space").wait_for("▲ Incoming");
    desk.shows("##").looks_in_every_language_like("cubes-versus").fits_every_terminal();
    desk.keys("v").looks_like("cubes-versus-pit").fits_every_terminal();
    desk.repeat("Space 100").shows("The bot wins!");
}

#[test]
fn two_people_have_keys_of_their_own_and_play_rounds() {
    let mut desk = Desk::playing("cubes", "versus", "rival = 'person'\nrounds = 2");
    desk.shows("U I J K N M Turn  Space Drop").shows("1 2 Q E Z X Turn  C Drop");
    while !desk.text().contains("Round lost") {
        desk.keys("c 100");
    }
    desk.shows("ROUND WON!").shows("1 – 0").wait(3000).keys("j Space 100 Space 100");
    let game = desk.last_state::<Cubes>();
    assert_eq!((game.pieces_placed(), game.well_of(Player::TWO).well().cells().count()), (2, 0));
}

#[test]
fn a_puzzle_is_chosen_from_its_course_refuses_a_wrong_drop_and_gives_stars() {
    let mut desk = Desk::new();
    desk.keys("Right Down Down Down Down Down b").shows("Soma").keys("Enter").wait(COUNTDOWN);
    desk.shows("!!").keys("Space 100").lacks("Pieces left 2").wait(1100).shows("Pieces left 2");
    desk.keys("Up Space 100").looks_in_every_language_like("cubes-puzzle");
    desk.keys("Down Right Space").wait_for("Shape filled!").shows("3 / 3");
}

#[test]
fn a_puzzles_hint_says_when_to_swap_or_undo() {
    Desk::playing("cubes", "puzzles", "puzzle = 9").keys("h").shows("Swap to: Pair").shows("<>");
    let mut desk = Desk::playing("cubes", "puzzles", "");
    desk.keys("x Right Space h 100").shows("undo a piece").keys("u 100").lacks("undo a piece");
}

#[test]
fn every_puzzle_fits_in_both_views() {
    for number in 1..=20 {
        let mut desk = Desk::playing("cubes", "puzzles", &format!("puzzle = {number}"));
        desk.shows("From above").keys("a Space v 100").shows("Pit view");
        if number == 19 {
            desk.fits_every_terminal().keys("v").looks_like("cubes-soma").fits_every_terminal();
        }
    }
}
