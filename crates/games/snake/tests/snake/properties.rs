//! What every game promises: random input never panics, replays verify, and seeking is playing.

use pentacade_core::{Seat, Seed, conformance};
use pentacade_snake::Snake;

use crate::run::setup;

#[test]
fn every_mode_and_option_starts() {
    conformance::check_modes::<Snake>();
}

#[test]
fn every_mode_replays() {
    conformance::check_replays::<Snake>(8, 3000);
}

#[test]
fn late_inputs_and_rollbacks_equal_straight_play() {
    conformance::check_rollbacks::<Snake>(4, 1500);
}

#[test]
fn cramped_and_crowded_boards_replay() {
    let setups = [
        setup("arcade", "width = 2; height = 2; edges = 'wrap'; step_ms = 30"),
        setup("arcade", "width = 3; height = 3; edges = 'wrap'; foods = 5"),
        setup("classic", "width = 6; height = 4; edges = 'wrap'; food_ms = 1"),
        setup("maze", "level = 10; step_ms = 1"),
        setup("duel", "width = 4; height = 2; edges = 'wrap'; pause_ms = 0; rounds = 99"),
        setup("duel", "level = 8; rival = 'person'; foods = 100; pause_ms = 20"),
    ];
    for setup in &setups {
        for seed in (0..10).map(Seed) {
            conformance::check_run(setup, seed, Seat::Script, 800);
            conformance::check_run(setup, seed, Seat::Bot, 800);
            conformance::check_late_run(setup, seed, Seat::Script, 300);
        }
    }
}
