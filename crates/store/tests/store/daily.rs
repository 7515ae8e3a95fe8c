//! The run of the day.

use pentacade_core::replay::{SeedOrigin, UnixTime};
use pentacade_core::{Header, Seed};
use pentacade_store::{Day, Store};

use crate::tally::replay;

const DAY: i64 = 86_400;
/// 2026-12-26 00:00 UTC.
const BOXING_DAY: i64 = 1_798_243_200;

fn run_at(time: i64, seed_origin: SeedOrigin) -> Header {
    let mut header = replay(1).header;
    (header.provenance.date, header.provenance.seed_origin) = (UnixTime(time), seed_origin);
    header
}

#[test]
fn the_seed_changes_with_the_game_and_at_midnight_utc() {
    let seed = |time, game| Day::of(UnixTime(time)).seed(game);
    assert_eq!(Day::of(UnixTime(BOXING_DAY)).to_string(), "2026-12-26");
    assert_eq!(
        seed(BOXING_DAY, "snake"),
        Seed(1_223_284_880),
        "everyone must go on getting the same one"
    );
    assert_eq!(seed(BOXING_DAY + DAY - 1, "snake"), seed(BOXING_DAY, "snake"));
    assert_ne!(seed(BOXING_DAY - 1, "snake"), seed(BOXING_DAY, "snake"));
    assert_ne!(seed(BOXING_DAY, "fruit"), seed(BOXING_DAY, "snake"));
}

#[test]
fn only_the_first_attempt_counts() {
    let runs = [
        (5, SeedOrigin::Chosen),
        (30, SeedOrigin::Daily),
        (20, SeedOrigin::Daily),
        (-9, SeedOrigin::Daily),
    ];
    let runs = runs.map(|(time, origin)| run_at(BOXING_DAY + time, origin));
    let today = Day::of(UnixTime(BOXING_DAY));
    assert_eq!(today.attempt("tally", &runs), Some(&runs[2]));
    assert_eq!(today.attempt("snake", &runs), None);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed_and_survives_a_clock_set_back() {
    let runs = [0, -1, -2, -4].map(|days| run_at(BOXING_DAY + days * DAY, SeedOrigin::Daily));
    let streak = |days: i64| Day::of(UnixTime(BOXING_DAY + days * DAY)).streak("tally", &runs);
    assert_eq!([-1, 0, 1, 2].map(streak), [2, 3, 3, 0]);
}

#[test]
fn a_days_attempt_at_a_game_is_claimed_once() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path().into());
    let [today, tomorrow] = [0, DAY].map(|later| Day::of(UnixTime(BOXING_DAY + later)));
    assert!(!store.is_daily_claimed("snake", today));
    let claims = [("snake", today), ("snake", today), ("fruit", today), ("snake", tomorrow)];
    let granted = claims.map(|(game, day)| store.claim_daily(game, day).unwrap());
    assert_eq!(granted, [true, false, true, true]);
    assert_eq!(tomorrow.streak_where(|day| store.is_daily_claimed("snake", day)), 2);
}
