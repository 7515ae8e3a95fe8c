//! The bot and its hint.

use std::collections::BTreeSet;

use pentacade_core::{Seat, Seed, Session, Setup};
use pentacade_cubes::{Cubes, Event, hint};

use crate::run::Run;

/// Every level as slow as the first.
const STARTING_SPEED: &str = "fall_ms = [2000]";

fn session(mode: &str, keys: &str, seed: u64) -> Session<Cubes> {
    Session::with_seats(&Setup::parse(mode, keys).unwrap(), Seed(seed), |_, _| Seat::Bot).unwrap()
}

fn assert_places(cubes: u64, mode: &str, keys: &str, seed: u64) {
    let mut session = session(mode, keys, seed);
    while session.game().cubes_placed() < cubes {
        let placed = session.game().cubes_placed();
        assert!(!session.is_over(), "{mode}, seed {seed}: lost after {placed} cubes");
        assert!(session.tick().0 < 100 * (placed + 10), "{mode}, seed {seed}: stalled");
        session.step();
    }
}

#[test]
fn it_places_ten_thousand_cubes_in_standard_on_each_of_ten_seeds() {
    (0..10).for_each(|seed| assert_places(10_000, "standard", STARTING_SPEED, seed));
}

#[test]
fn it_plays_the_other_modes_and_the_top_speed() {
    for mode in ["classic", "tight", "wild", "practice"] {
        assert_places(500, mode, "", 0);
    }
    assert_places(500, "standard", "level = 15", 0);
    assert_places(500, "custom", "size = [6, 6, 12]\nfloor = 'ring'", 0);
}

#[test]
fn it_lasts_in_the_smallest_well_with_and_without_the_preview() {
    for keys in ["preview = false", "preview = true", "level = 15"] {
        assert_places(2000, "tight", &format!("height = 6\nrandomizer = 'uniform'\n{keys}"), 0);
    }
}

#[test]
#[ignore = "takes about half a minute"]
fn it_places_ten_thousand_cubes_in_each_ranked_mode_as_the_speed_rises() {
    for mode in ["standard", "classic", "tight", "wild"] {
        (0..3).for_each(|seed| assert_places(10_000, mode, "", seed));
    }
}

#[test]
fn it_keeps_up_in_the_largest_well() {
    assert_places(1500, "wild", "size = [10, 10, 20]\nlevel = 15", 0);
}

#[test]
fn the_hint_is_where_the_bot_puts_the_piece() {
    let mut session = session("practice", "pieces = 'basic'", 1);
    for _ in 0..40 {
        let hinted = BTreeSet::from_iter(hint(session.game()).unwrap());
        let locked = |event: &Event| match event {
            Event::Locked { cells } => Some(BTreeSet::from_iter(cells.clone())),
            _ => None,
        };
        assert_eq!((0..1000).find_map(|_| session.step().iter().find_map(locked)), Some(hinted));
    }
}

#[test]
fn the_hint_slides_a_piece_under_a_roof() {
    let set = "[{name = 'hook', slices = ['o', '##']}, {name = 'dot', slices = ['o']}]";
    let keys = format!("pieces = {set}");
    let starts_with_hook = |run: &Run| run.cells().len() == 3;
    let mut run =
        (0..).map(|seed| Run::new("practice", &keys, seed)).find(starts_with_hook).unwrap();
    run.drop_at(0, 0);
    let cells: Vec<[i32; 3]> = hint(run.game()).unwrap().into_iter().map(Into::into).collect();
    assert_eq!(cells, [[1, 0, 0]]);
}
