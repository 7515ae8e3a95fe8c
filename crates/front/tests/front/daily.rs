//! One attempt a day, and the streak.

use std::fs;

use pentacade_core::Seat;
use pentacade_core::replay::SeedOrigin;
use pentacade_front::{Attempt, Command, Notice, Phase, Record};
use pentacade_store::Day;

use crate::sitting::{DAILY, DAY, MARATHON, Sitting, english};

fn origin(sitting: &Sitting) -> SeedOrigin {
    sitting.play().provenance().seed_origin
}

#[test]
fn only_the_first_attempt_counts_and_later_ones_have_its_seed() {
    let mut sitting = Sitting::new();
    let first = sitting.start(DAILY).top_out().header();
    assert_eq!(first.seed, Day::of(sitting.now).seed("blocks"));
    assert_eq!(sitting.front.daily("blocks").attempt, Attempt::Finished(&first));
    for command in [Command::Retry, Command::Start(Seat::Person)] {
        assert_eq!(sitting.apply(command).header().seed, first.seed);
        assert_eq!(
            (origin(&sitting), sitting.front.selection()),
            (SeedOrigin::Chosen, Some(DAILY))
        );
    }
}

#[test]
fn a_daily_that_is_left_stays_on_its_own_card_and_no_other() {
    let mut sitting = Sitting::new();
    sitting.start(DAILY).drop_pieces(1).leave();
    assert!(sitting.front.saved(MARATHON).is_none());
    assert!(sitting.front.daily("blocks").help(&english()).contains("under way"));
    sitting.start(MARATHON).drop_pieces(2).restart();
    assert_eq!(sitting.continue_on(DAILY).pieces_dropped(), 1);
    assert_eq!(origin(&sitting), SeedOrigin::Daily);
    assert_eq!(sitting.leave().continue_on(MARATHON).pieces_dropped(), 2);
}

#[test]
fn retrying_or_leaving_in_the_countdown_spends_nothing() {
    let mut sitting = Sitting::new();
    sitting.apply(Command::Select(DAILY)).apply(Command::Start(Seat::Person)).wait(500).restart();
    sitting.apply(Command::Select(DAILY)).apply(Command::Start(Seat::Person)).wait(500);
    sitting.apply(Command::Retry).until(Phase::Playing).wait(100);
    assert_eq!(sitting.only_stored().header.provenance.seed_origin, SeedOrigin::Daily);
}

#[test]
fn deleting_it_keeps_the_streak_and_gives_no_second_attempt() {
    let mut sitting = Sitting::new();
    let id = sitting.start(DAILY).top_out().leave().only_stored().id;
    // As in a home that the first release wrote, which has only the runs.
    fs::remove_dir_all(sitting.path("dailies")).unwrap();
    let daily = sitting.apply(Command::Delete(id)).restart().front.daily("blocks");
    assert_eq!((daily.attempt, daily.streak), (Attempt::Gone, 1));
    assert_eq!(origin(sitting.start(DAILY)), SeedOrigin::Chosen);
}

#[test]
fn at_midnight_the_card_changes_and_the_streak_lasts_until_a_day_is_missed() {
    let mut sitting = Sitting::new();
    let before = sitting.start(DAILY).top_out().leave().front.revision();
    assert_eq!(sitting.skip(DAY * 15 / 24 - 1).front.revision(), before);
    assert!(sitting.skip(1).front.revision() > before);
    let daily = sitting.front.daily("blocks");
    assert_eq!((daily.attempt, daily.streak), (Attempt::Open, 1));
    assert_eq!(sitting.start(DAILY).top_out().remarks()[0], "Daily 2026-01-02 · 2-day streak");
    assert_eq!(sitting.skip(2 * DAY).front.daily("blocks").streak, 0);
}

#[test]
fn a_countdown_that_crosses_midnight_spends_the_day_that_it_began_on() {
    let mut sitting = Sitting::new();
    sitting.start(DAILY).skip(DAY).top_out();
    let daily = sitting.front.daily("blocks");
    assert_eq!((daily.attempt, daily.streak), (Attempt::Open, 1));
}

#[test]
fn of_two_copies_only_the_first_to_play_a_tick_has_the_attempt() {
    let mut first = Sitting::new();
    let mut second = first.second_copy();
    second.start(DAILY);
    first.start(DAILY).wait(100);
    assert_eq!(second.wait(100).notices(), [Notice::DailyTaken]);
    assert_eq!([origin(&first), origin(&second)], [SeedOrigin::Daily, SeedOrigin::Chosen]);
}

#[test]
fn a_slowed_daily_is_no_best_and_its_line_says_so() {
    let mut sitting = Sitting::new();
    sitting.set_speed(50).start(DAILY).top_out();
    assert_eq!(sitting.front.record(DAILY), Record::NoBest);
    assert!(!sitting.front.verdict().unwrap().is_good());
    assert!(sitting.front.daily("blocks").share_line(&english()).unwrap().contains("assisted"));
}
