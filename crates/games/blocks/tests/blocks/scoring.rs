//! Points, attack and T-spins.

use pentacade_blocks::BlocksAction::{self, *};
use pentacade_blocks::{Clear, Happening, Spin};

use crate::run::{DOWN_THE_RIGHT, OPEN_MIDDLE, OPEN_RIGHT, Run};

const DOUBLE_SLOT: [&str; 3] = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"];
const INTO_THE_SLOT: [BlocksAction; 4] = [RotateCw, SoftDrop, RotateCw, HardDrop];

/// The spin, rows, points and attack of the one clear that `taps` make.
#[track_caller]
fn clear(rows: &[&str], queue: &str, taps: &[BlocksAction]) -> (Spin, usize, u64, u32) {
    let mut run = Run::still(rows, queue);
    let [clear] = run.tap(taps).clears()[..] else { panic!("one clear: {:#?}", run.board()) };
    (clear.spin, clear.rows.len(), clear.points, clear.attack)
}

#[test]
fn plain_clears() {
    for (lines, points, attack) in [(1, 100, 0), (2, 300, 1), (3, 500, 2), (4, 800, 4)] {
        let rows = [vec!["X........."], vec![OPEN_RIGHT; lines]].concat();
        assert_eq!(clear(&rows, "I", &DOWN_THE_RIGHT), (Spin::None, lines, points, attack));
    }
}

#[test]
fn t_spins() {
    let none = ["XXXX......", "XXX...XXX.", "XXXX.XXXX."];
    assert_eq!(clear(&none, "T", &INTO_THE_SLOT), (Spin::Full, 0, 400, 0));
    let single = ["XXXX......", "XXX...XXX.", "XXXX.XXXXX"];
    assert_eq!(clear(&single, "T", &INTO_THE_SLOT), (Spin::Full, 1, 800, 2));
    assert_eq!(clear(&DOUBLE_SLOT, "T", &INTO_THE_SLOT), (Spin::Full, 2, 1200, 4));
    let triple = ["XX........", "X.........", "X.XXXXXXXX", "X..XXXXXXX", "X.XXXXXXXX"];
    let taps = [SoftDrop, Left, Left, RotateCw, HardDrop];
    assert_eq!(clear(&triple, "T", &taps), (Spin::Full, 3, 1600, 6));
}

#[test]
fn mini_t_spins() {
    let taps = [Left, Left, Left, SoftDrop, RotateCw, HardDrop];
    assert_eq!(clear(&[".XXXXXXXX."], "T", &taps), (Spin::Mini, 0, 100, 0));
    assert_eq!(clear(&[".XXXXXXXXX"], "T", &taps), (Spin::Mini, 1, 200, 0));
    let double = ["XX........", "..........", "X...XXXXXX", "X..XXXXXXX", "X.XXXXXXXX"];
    let taps = [Rotate180, Left, SoftDrop, Left, Left, RotateCcw, HardDrop];
    assert_eq!(clear(&double, "T", &taps), (Spin::Mini, 2, 400, 1));
}

#[test]
fn the_fifth_kick_makes_a_mini_a_full_spin() {
    let rows = ["XX........", "X.........", "X.XXXXXXXX", "X..XXXXXXX", "X..XXXXXXX"];
    let taps = [SoftDrop, Left, Left, RotateCw, HardDrop];
    assert_eq!(clear(&rows, "T", &taps), (Spin::Full, 2, 1200, 4));
}

#[test]
fn a_spin_needs_three_corners_and_a_turn_as_the_last_move() {
    assert_eq!(clear(&DOUBLE_SLOT[1..], "T", &INTO_THE_SLOT).0, Spin::None);
    assert_eq!(clear(&DOUBLE_SLOT, "T", &[RotateCw, HardDrop]).0, Spin::None);
    let with_failed_moves = [RotateCw, SoftDrop, RotateCw, Left, SoftDrop, HardDrop];
    assert_eq!(clear(&DOUBLE_SLOT, "T", &with_failed_moves).0, Spin::Full);
}

#[test]
fn a_perfect_clear_is_added() {
    assert_eq!(clear(&[OPEN_MIDDLE], "I", &[HardDrop]), (Spin::None, 1, 900, 10));
    assert_eq!(clear(&["XXXX..XXXX"; 2], "O", &[HardDrop]), (Spin::None, 2, 1500, 11));
    let hook = ["XXXX..XXXX", "XXXX.XXXXX", "XXXX.XXXXX"];
    assert_eq!(clear(&hook, "J", &[RotateCw, HardDrop]), (Spin::None, 3, 2300, 12));
    assert_eq!(clear(&[OPEN_RIGHT; 4], "I", &DOWN_THE_RIGHT), (Spin::None, 4, 2800, 14));
}

#[test]
fn back_to_back_outlasts_a_piece_that_clears_nothing_but_not_an_easy_clear() {
    let rows = [&[OPEN_RIGHT; 9][..], &["XXXXXXXX.X"]].concat();
    let mut run = Run::still(&rows, "IOI");
    run.tap(&DOWN_THE_RIGHT).tap(&[HardDrop]).tap(&DOWN_THE_RIGHT);
    let worth = |clear: &&Clear| (clear.back_to_back, clear.points, clear.attack);
    assert_eq!(
        run.clears().iter().map(worth).collect::<Vec<_>>(),
        [(false, 800, 4), (true, 1200, 5)]
    );
    assert_eq!(run.well().back_to_back(), 1);

    // The row that does not fill makes the second of three clears a triple.
    let rows = [&[OPEN_RIGHT; 4][..], &[".XXXXXXXX."], &[OPEN_RIGHT; 7]].concat();
    let mut run = Run::still(&rows, "III");
    run.tap(&DOWN_THE_RIGHT.repeat(3));
    let kind = |clear: &&Clear| (clear.rows.len(), clear.back_to_back);
    assert_eq!(
        run.clears().iter().map(kind).collect::<Vec<_>>(),
        [(4, false), (3, false), (4, false)]
    );
}

#[test]
fn a_combo_adds_points_and_attack_by_its_step() {
    let mut run = Run::still(&[OPEN_MIDDLE; 14], &"I".repeat(14));
    run.tap(&[HardDrop; 13]);
    let attacks: Vec<_> = run.clears().iter().map(|clear| clear.attack).collect();
    assert_eq!(attacks, [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5]);
    for (step, clear) in (0..).zip(run.clears()) {
        assert_eq!((clear.combo, clear.points), (step, 100 + 50 * u64::from(step)));
    }
    assert_eq!((run.well().combo(), run.well().tally().attack), (12, 34));
    assert_eq!(run.tap(&[Left, HardDrop]).well().combo(), 0);
}

#[test]
fn clears_are_multiplied_by_the_level_and_drops_are_not() {
    let mut run = Run::new("marathon", &[OPEN_MIDDLE; 2], "I", "start_level = 3");
    assert_eq!(run.tap(&[SoftDrop, HardDrop]).well().tally().score, 1 + 2 * 18 + 3 * 100);
}

#[test]
fn the_tenth_line_raises_the_level_after_it_is_scored() {
    let mut run = Run::new("marathon", &[OPEN_MIDDLE; 12], &"I".repeat(11), "");
    assert_eq!(run.tap(&[HardDrop; 9]).well().level(), 1);
    assert_eq!(run.tap(&[HardDrop]).happenings().last(), Some(&Happening::LevelUp(2)));
    run.tap(&[HardDrop]);
    assert_eq!([run.clears()[9].points, run.clears()[10].points], [550, 2 * 600]);
}
