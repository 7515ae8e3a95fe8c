//! The settings' slower game.

use pentacade_blocks::Blocks;
use pentacade_core::Seed;
use pentacade_core::replay::Assist;

use super::harness::{COUNTDOWN, Desk};

const HALF: &str = "[display]\ngame_speed = 50";

#[test]
fn a_slowed_run_takes_longer_and_is_marked() {
    let mut desk = Desk::with_file("settings.toml", HALF);
    desk.keys("Enter").wait(COUNTDOWN + 8200);
    let header = desk.only_replay::<Blocks>().header;
    assert_eq!(header.duration().as_secs(), 4);
    assert_eq!(header.provenance.assists, [Assist::Slowed]);
}

#[test]
fn it_sets_no_best_and_its_retry_keeps_a_chosen_seed() {
    let mut desk = Desk::with_file("settings.toml", HALF);
    desk.begin("snake", "arcade", "food = [[9, 5]]").set_off().wait_for("Into the fence!");
    desk.looks_like("results-slowed").keys("r").set_off().wait(600);
    let runs = desk.restart().runs().into_iter();
    let runs: Vec<_> = runs.map(|run| (run.header.seed, run.header.provenance.assists)).collect();
    assert_eq!(runs, vec![(Seed(7), vec![Assist::Slowed]); 2]);
}

#[test]
fn a_saved_run_that_was_slowed_says_so() {
    let mut desk = Desk::with_file("settings.toml", HALF);
    desk.keys("Enter").wait(COUNTDOWN + 500);
    desk.restart().shows("Assisted run: 0 points");
}
