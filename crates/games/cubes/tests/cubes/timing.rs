//! Gravity and the lock delay.

use pentacade_core::{Action as _, Player, Rng, Seed};
use pentacade_cubes::{Action, Event};

use crate::run::{Run, has_locked};

const LOCK_TICKS: u32 = 42;

/// A piece that has rested on the floor for one tick.
fn landed(slices: &[&str], keys: &str) -> Run {
    let mut run = Run::of_piece(slices, keys);
    while run.pivot().y > 0 {
        run.tap(Action::SoftDrop);
    }
    run
}

#[test]
fn a_standard_piece_falls_a_layer_every_two_seconds() {
    let mut run = Run::new("standard", "", 0);
    for _ in 0..3 {
        assert_eq!(run.wait(119), []);
        assert_eq!(run.wait(1), [Event::Fell]);
    }
}

#[test]
fn a_resting_piece_locks_after_the_delay() {
    let mut run = landed(&["o"], "");
    assert_eq!(run.wait(LOCK_TICKS / 2 - 1), []);
    assert_eq!(run.game().piece().unwrap().lock_progress(), 0.5);
    assert_eq!(run.wait(LOCK_TICKS / 2 - 1), []);
    assert!(has_locked(&run.wait(1)));
}

#[test]
fn moves_restart_the_delay_only_so_many_times() {
    let mut run = landed(&["o"], "lock_resets = 2");
    for action in [Action::Left, Action::RotateY] {
        assert_eq!(run.wait(LOCK_TICKS - 2), []);
        assert!(!has_locked(&run.tap(action)));
    }
    assert_eq!(run.wait(LOCK_TICKS - 2), []);
    assert!(has_locked(&run.tap(Action::Right)));
}

#[test]
fn a_new_depth_gives_the_resets_back() {
    let mut run = Run::of_piece(&["o"], "lock_resets = 1");
    run.tap(Action::HardDrop);
    run.push(Action::SoftDrop);
    run.tap(Action::Left);
    run.tap(Action::SoftDrop);
    assert_eq!(run.wait(LOCK_TICKS - 2), []);
    assert!(!has_locked(&run.tap(Action::Left)));
}

#[test]
fn a_kick_upwards_needs_a_reset() {
    let mut run = landed(&["#o#"], "lock_resets = 0");
    assert_eq!(run.tap(Action::RotateZ), [Event::Blocked(Action::RotateZ)]);
}

#[test]
fn no_amount_of_turning_keeps_a_piece_from_locking() {
    let steering: Vec<_> =
        Action::ALL.iter().filter(|&&action| action != Action::HardDrop).collect();
    for seed in 0..20 {
        let mut run = Run::new("wild", "", seed);
        let mut rng = Rng::new(Seed(seed), "test", Player::ONE);
        let locks = (0..3000).any(|_| has_locked(&run.tap(**rng.pick(&steering).unwrap())));
        assert!(locks, "seed {seed}");
    }
    let mut run = landed(&["o###"], "");
    assert!((0..3000).any(|_| has_locked(&run.tap(Action::RotateZBack))));
}
