//! Each game's setups, as people type them.

use pentacade_blocks::Blocks;
use pentacade_core::{Game, Setup};
use pentacade_cubes::Cubes;
use pentacade_fruit::Fruit;
use pentacade_snake::Snake;
use pentacade_sword::Sword;

#[track_caller]
fn assert_same<G: Game>(mode: &str, typed: &str, clean: &str) {
    let read = |keys| {
        Setup::<G>::parse(mode, keys).map(|setup| (setup.rules_id(), setup.handling)).unwrap()
    };
    assert_eq!(read(typed), read(clean));
}

#[test]
fn words_may_be_in_any_case() {
    assert_same::<Blocks>("versus", "rival = 'Person'", "rival = 'person'");
    assert_same::<Cubes>("custom", "randomizer = 'UNIFORM'", "randomizer = 'uniform'");
    assert_same::<Snake>("arcade", "edges = 'Wrap'", "edges = 'wrap'");
    assert_same::<Fruit>("orchard", "model = 'Solid'", "");
    assert_same::<Sword>("arena", "rules = 'Arena'\ndifficulty = 'Hard'", "difficulty = 'hard'");
}

#[test]
fn a_whole_number_may_have_a_decimal_point_or_none() {
    assert_same::<Blocks>("sprint", "das_ms = 100.0", "das_ms = 100");
    assert_same::<Cubes>("custom", "size = [4.0, 4.0, 8.0]", "size = [4, 4, 8]");
    assert_same::<Snake>("maze", "level = 3.0", "level = 3");
    let clean = "fruit = [{tier = 1, x = 100.0, y = 20.0}]";
    assert_same::<Fruit>("orchard", "fruit = [{tier = 1.0, x = 100, y = 20}]", clean);
}

#[test]
fn a_queue_may_be_spaced_out() {
    assert_same::<Blocks>("practice", "queue = '''\nT I\nＯ\n'''", "queue = 'TIO'");
}
