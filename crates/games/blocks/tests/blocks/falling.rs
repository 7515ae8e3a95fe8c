//! Dealing, spawning, gravity, the lock delay and topping out.

use pentacade_blocks::BlocksAction::*;
use pentacade_blocks::Happening;
use pentacade_core::{Game, Status};
use proptest::prelude::*;
use proptest::sample::select;

use crate::run::{DOWN_THE_RIGHT, OPEN_RIGHT, Run, borrowed, rough_stack, seeded, sorted};

const LOCK_TICKS: u32 = 120;

#[test]
fn pieces_come_in_bags_of_seven_as_the_previews_said() {
    let mut run = Run::seeded("practice", "", 5);
    let mut dealt = vec![run.letter()];
    dealt.extend(run.well().previews().map(|piece| piece.shape.letter()));
    assert_eq!(dealt.len(), 6);
    for index in 1..=15 {
        run.tap(&[[Left; 4], [Right; 4], [Left, Right, Left, Right]][index % 3]).tap(&[HardDrop]);
        assert_eq!(run.letter(), dealt[index]);
        dealt.extend(run.well().previews().last().map(|piece| piece.shape.letter()));
    }
    assert_ne!(dealt[..7], dealt[7..14]);
    for bag in dealt.chunks_mut(7) {
        bag.sort_unstable();
        assert_eq!(String::from_iter(&*bag), "IJLOSTZ");
    }
}

#[test]
fn a_piece_spawns_flat_and_left_of_centre_and_drops_a_row_if_it_can() {
    assert_eq!(Run::still(&[], "I").cells(), [(3, 19), (4, 19), (5, 19), (6, 19)]);
    assert_eq!(Run::still(&[], "O").cells(), [(4, 19), (4, 20), (5, 19), (5, 20)]);
    assert_eq!(Run::still(&[], "T").cells(), [(3, 19), (4, 19), (4, 20), (5, 19)]);
    assert_eq!(Run::still(&["....X....."; 20], "T").cells(), [(3, 20), (4, 20), (4, 21), (5, 20)]);
}

#[test]
fn a_blocked_spawn_or_a_lock_wholly_above_the_field_ends_the_game() {
    let status = |height, queue, taps: &[_]| {
        let rows = vec!["....X....."; height];
        Run::new("marathon", &rows, queue, "").tap(taps).game.status()
    };
    assert_eq!(status(21, "T", &[]), Status::Lost);
    assert_eq!(status(19, "TI", &[HardDrop]), Status::Lost);
    assert_eq!(status(19, "IO", &[HardDrop]), Status::Playing);

    // Neither lock is in the next piece's way, and only the second is wholly above.
    for (height, status) in [(19, Status::Playing), (20, Status::Lost)] {
        let mut run = Run::new("marathon", &vec!["XXXXX....."; height], "OO", "");
        assert_eq!(run.tap(&[Left, Left, Left, Left, HardDrop]).game.status(), status);
        assert_eq!(
            run.happenings().any(|what| *what == Happening::ToppedOut),
            status == Status::Lost
        );
    }
}

#[test]
fn gravity_follows_the_formula_and_is_instant_from_level_20() {
    for level in 1..=19 {
        let base = 0.8 - 0.007 * f64::from(level - 1);
        let row_seconds: f64 = (1..level).map(|_| base).product();
        let mut run = Run::new("marathon", &[], "T", &format!("start_level = {level}"));
        let ticks = run.ticks_until(5000, |run| run.row() == 0);
        assert_eq!(f64::from(ticks), (19.0 * row_seconds * 240.0).ceil(), "level {level}");
    }
    assert_eq!(Run::new("marathon", &[], "T", "start_level = 20").row(), 0);
}

#[test]
fn a_resting_piece_locks_after_half_a_second() {
    let mut run = Run::still(&[], "T");
    assert_eq!(run.press(SoftDrop).ticks_until(500, |run| run.pieces() == 1), LOCK_TICKS);
}

#[test]
fn fifteen_moves_restart_the_lock_delay_and_the_sixteenth_does_not() {
    let mut run = Run::still(&[], "T");
    run.tap(&[SoftDrop]);
    for action in [Left, Right].into_iter().cycle().take(16) {
        run.wait(99).tap(&[action]);
    }
    assert_eq!(run.pieces(), 0);
    assert_eq!(run.ticks_until(500, |run| run.pieces() == 1), LOCK_TICKS - 101);
}

#[test]
fn a_move_that_fails_does_not_restart_the_lock_delay() {
    let mut run = Run::still(&["XXXX..XXX."], "O");
    run.tap(&[SoftDrop]).wait(99).tap(&[Left]);
    assert_eq!(run.ticks_until(500, |run| run.pieces() == 1), LOCK_TICKS - 101);
}

#[test]
fn a_new_lowest_row_restores_the_fifteen() {
    let mut run = Run::still(&["XXXXX....."], "O");
    run.tap(&[SoftDrop]).tap(&[Left, Right].repeat(8)).tap(&[Right, SoftDrop]);
    for action in [Right, Left].into_iter().cycle().take(15) {
        run.wait(99).tap(&[action]);
    }
    assert_eq!((run.pieces(), run.row()), (0, 0));
}

#[test]
fn hold_works_once_a_piece() {
    let mut run = Run::still(&[], "TIOS");
    run.tap(&[Left, RotateCw, Hold, Hold]);
    assert_eq!((run.letter(), run.well().is_hold_spent()), ('I', true));
    run.tap(&[HardDrop, Hold]);
    assert_eq!(run.cells(), Run::still(&[], "T").cells());
    assert_eq!(run.well().hold().unwrap().shape.letter(), 'O');
}

#[test]
fn rows_that_are_not_adjacent_clear_together() {
    let mut run = Run::still(&[OPEN_RIGHT, "SS.SSSSSS.", "Z.ZZZZZZZ.", OPEN_RIGHT], "I");
    assert_eq!(run.tap(&DOWN_THE_RIGHT).board(), ["SS.SSSSSSI", "Z.ZZZZZZZI"]);
    assert_eq!((&run.clears()[0].rows[..], run.clears()[0].points), (&[0, 3][..], 300));
}

#[test]
fn turning_on_the_floor_cannot_stall_for_ever() {
    for shape in ["I", "O", "T", "L", "J", "S", "Z"] {
        for pattern in [&[RotateCw][..], &[RotateCcw], &[Rotate180], &[RotateCw, RotateCcw, Hold]] {
            for pause in [0, 7, 110] {
                let mut run = Run::new("marathon", &[], &shape.repeat(2), "");
                let mut taps = pattern.iter().cycle().take(60 * 240 / (pause as usize + 1));
                let locks = taps.any(|&action| run.tap(&[action]).wait(pause).pieces() > 0);
                assert!(locks, "{shape} stalls a minute with {pattern:?} every {pause} ticks");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_loop_of_moves_turns_and_holds_stalls_for_ever(
        rows in rough_stack(12),
        queue in "[IOTLJSZ]{2}",
        pattern in prop::collection::vec(
            (select(&[Left, Right, RotateCw, RotateCcw, Rotate180, Hold][..]), select(&[0, 0, 1, 30, 110][..])),
            1..8,
        ),
    ) {
        let mut run = Run::new("marathon", &borrowed(&rows), &queue, "");
        let mut ticks = 0;
        while run.pieces() == 0 {
            for &(action, pause) in &pattern {
                run.press(action).release(action).wait(pause);
                ticks += pause;
            }
            run.wait(1).events.clear();
            ticks += 1;
            prop_assert!(ticks < 3 * 60 * 240);
        }
    }

    #[test]
    fn the_ghost_is_where_the_piece_lands(
        rows in rough_stack(16),
        queue in "[IOTLJSZ]",
        taps in prop::collection::vec(select(&[Left, Right, SoftDrop, RotateCw, RotateCcw][..]), 0..20),
    ) {
        let mut run = Run::new("marathon", &borrowed(&rows), &queue, "soft_drop_factor = 0");
        let ghost = sorted(run.tap(&taps).well().ghost().unwrap());
        prop_assert_eq!(run.clone().tap(&[HardDrop]).locked(), ghost);
        run.ticks_until(30 * 240, |run| run.pieces() == 1);
        prop_assert_eq!(run.locked(), ghost);
    }
}
