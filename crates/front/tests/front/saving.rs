//! When a run is saved, what a failure costs, and retrying.

use std::fs;

use pentacade_blocks::Blocks;
use pentacade_core::replay::SeedOrigin;
use pentacade_core::{Seat, Seed};
use pentacade_front::{Beat, Command, Notice, Phase};

use crate::sitting::{MARATHON, Sitting};

/// Nothing can be saved in `folder` until this file is removed.
fn with_blocked(folder: &str) -> Sitting {
    let sitting = Sitting::new();
    sitting.write(folder, "a file, where a folder should be");
    sitting
}

#[test]
fn a_crash_costs_at_most_three_seconds() {
    let mut sitting = Sitting::new();
    sitting.start(MARATHON).wait(11_900);
    // As a panic does: no last save, but what was sent is written.
    sitting = sitting.second_copy();
    let run = sitting.only_stored();
    assert_eq!(run.header.duration().as_secs(), 9);
    assert_eq!(sitting.store().runs().latest, [run.id]);
}

#[test]
fn closing_just_after_an_autosave_loses_nothing() {
    let mut sitting = Sitting::new();
    sitting.start(MARATHON).wait(3000).drop_pieces(2).restart();
    assert_eq!(sitting.continue_on(MARATHON).pieces_dropped(), 2);
}

#[test]
fn a_run_left_in_its_countdown_saves_nothing() {
    let mut sitting = Sitting::new();
    assert_eq!(sitting.apply(Command::Start(Seat::Person)).wait(500).restart().stored(), []);
}

#[test]
fn a_finished_run_is_saved_at_once_and_verifies() {
    let mut sitting = Sitting::new();
    let (header, run) = (sitting.start(MARATHON).top_out().header(), sitting.only_stored());
    assert_eq!(run.header, header);
    assert!(sitting.store().load_replay(&run.id).unwrap().verify::<Blocks>().is_ok());
}

#[test]
fn a_failing_disk_is_reported_once_and_play_goes_on() {
    let mut sitting = with_blocked("replays");
    assert_eq!(sitting.start(MARATHON).wait(10_000).phase(), Phase::Playing);
    assert!(matches!(sitting.notices()[..], [Notice::NotSaved(_)]));
    assert!(sitting.front.finish().is_err());
}

#[test]
fn a_run_that_could_not_be_saved_is_saved_on_closing_if_there_is_room_by_then() {
    let mut sitting = with_blocked("replays");
    let header = sitting.start(MARATHON).top_out().header();
    fs::remove_file(sitting.leave().path("replays")).unwrap();
    assert_eq!(sitting.restart().only_stored().header, header);
}

#[test]
fn a_setting_that_is_saved_does_not_hide_a_run_that_was_not() {
    let mut sitting = with_blocked("replays");
    assert!(sitting.start(MARATHON).top_out().leave().set_speed(50).front.finish().is_err());
}

#[test]
fn a_run_that_could_not_be_saved_can_still_be_continued() {
    let mut sitting = with_blocked("replays");
    sitting.start(MARATHON).drop_pieces(2).leave();
    assert_eq!(sitting.continue_on(MARATHON).drop_pieces(1).pieces_dropped(), 3);
    assert!(matches!(sitting.notices()[..], [Notice::NotSaved(_)]));
}

#[test]
fn a_run_whose_first_save_failed_is_offered_once_a_later_one_works() {
    let mut sitting = with_blocked("replays");
    sitting.write("latest", "");
    sitting.start(MARATHON).drop_pieces(1).wait(3000).front.wait_for_files();
    ["replays", "latest"].iter().for_each(|name| fs::remove_file(sitting.path(name)).unwrap());
    assert!(sitting.wait(3000).restart().front.saved(MARATHON).is_some());
}

#[test]
fn a_retry_saves_the_run_and_keeps_only_a_chosen_seed() {
    let mut sitting = Sitting::new();
    let first = sitting.start(MARATHON).wait(100).header();
    let second = sitting.apply(Command::Retry).header();
    assert_eq!(sitting.play().beat(), Some(Beat::Ready));
    assert_eq!(sitting.only_stored().header, first);
    assert!(second.seed != first.seed && second.provenance.seed_origin == SeedOrigin::Fresh);

    let again = sitting.set_speed(50).start_seeded().wait(100).apply(Command::Retry).header();
    assert_eq!((again.seed, again.provenance.seed_origin), (Seed(7), SeedOrigin::Chosen));
}

#[test]
fn retrying_a_run_that_was_taken_over_draws_a_fresh_seed() {
    let mut sitting = Sitting::new();
    sitting.start_seeded().wait(100).apply(Command::Rewind).settle();
    let again = sitting.apply(Command::Retry).header().provenance;
    assert_eq!((again.seed_origin, again.assists), (SeedOrigin::Fresh, vec![]));
}
