//! Runs on disk: when they are saved, their bests, and going on with them.

use std::time::Duration;

use pentacade_blocks::Blocks;
use pentacade_core::replay::SeedOrigin;
use pentacade_core::{Seed, Status};

use super::harness::{COUNTDOWN, Desk};
use crate::kit::grouped;

#[test]
fn a_run_left_in_its_countdown_saves_nothing() {
    let mut desk = Desk::new();
    desk.keys("Enter 500 Esc");
    assert_eq!(desk.restart().runs(), []);
}

#[test]
fn an_unfinished_run_goes_on_after_a_restart_as_one_run() {
    let mut desk = Desk::new();
    desk.keys("Enter").wait(COUNTDOWN).keys("Left Left Left Space 2000");
    let mut desk = desk.restart();
    let [before] = desk.runs().try_into().unwrap();
    desk.shows("Saved run").shows("Enter Continue").keys("Enter").wait(COUNTDOWN).keys("Space 100");
    let (replay, game) = desk.only_run::<Blocks>();
    assert_eq!(game.wells()[0].tally().pieces, 2);
    assert_eq!(replay.header.provenance, before.header.provenance);
}

#[test]
fn a_finished_run_is_a_best_now_and_after_a_restart() {
    let mut desk = Desk::new();
    desk.keys("Enter").wait(COUNTDOWN).keys(&"Space 40 ".repeat(30));
    desk.wait_for("Topped out!").shows("NEW BEST!").keys("Esc");
    let menu = desk.text();
    let mut desk = desk.restart();
    let [run] = desk.runs().try_into().unwrap();
    assert_eq!((run.header.result.status, run.is_own()), (Status::Lost, true));
    assert_eq!(run.header.provenance.seed_origin, SeedOrigin::Fresh);
    let score = grouped(run.header.result.score);
    assert_eq!(desk.shows(&format!(" {score} │")).text(), menu);
    desk.keys("Enter").shows(&format!("Best {score}"));
}

#[test]
fn retrying_saves_both_runs_and_keeps_a_chosen_seed() {
    let mut desk = Desk::playing("snake", "arcade", "");
    desk.set_off().keys("200 r").set_off().wait(200);
    let runs = desk.restart().runs();
    let seeds: Vec<_> =
        runs.iter().map(|run| (run.header.seed, run.header.provenance.seed_origin)).collect();
    assert_eq!(seeds, [(Seed(7), SeedOrigin::Chosen); 2]);
}

#[test]
fn a_stall_pauses_and_does_not_catch_up() {
    let mut desk = Desk::playing("blocks", "marathon", "");
    desk.app.advance(Duration::from_secs(60), desk.now);
    desk.shows("Paused");
    assert_eq!(desk.only_replay::<Blocks>().header.duration().as_secs(), 0);
}

#[test]
fn a_failed_save_costs_a_notice_and_not_the_run() {
    let mut desk = Desk::with_file("replays", "a file, where a folder should be");
    desk.wait(9000).begin("blocks", "marathon", "").wait(2000).keys("Esc");
    desk.app.front.wait_for_files();
    desk.wait(10).shows("Not saved.").keys("Esc 1000").shows("Marathon");
    assert!(desk.app.front.finish().unwrap_err().to_string().contains("cannot be written"));
}

#[test]
fn a_damaged_replay_is_reported() {
    Desk::with_file("replays/torn.replay", "nonsense").shows("A replay was skipped.");
}
