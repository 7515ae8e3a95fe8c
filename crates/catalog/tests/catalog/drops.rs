//! The handling that keeps a drop from taking the wrong piece, in Blocks and Cubes.

use pentacade_blocks::Blocks;
use pentacade_catalog::Catalog;
use pentacade_core::replay::Provenance;
use pentacade_core::{Replay, Setup, Tick};

use crate::sim::{runner, sim, state};

#[track_caller]
fn pieces(run: &str, setup: &str, script: &str) -> u64 {
    let state = state(run, setup, script);
    state["pieces"].as_u64().or(state["pieces_placed"].as_u64()).unwrap()
}

#[test]
fn a_drop_just_after_a_piece_locked_by_itself_is_ignored() {
    for (run, fast, wait) in [
        ("blocks marathon", "start_level = 20", "wait 510ms"),
        ("cubes standard", "fall_ms = [1]", "wait 53"),
    ] {
        let safe = format!("{fast}\nsafe_lock_ms = 80");
        assert_eq!(pieces(run, fast, &format!("{wait}; tap hard-drop")), 2, "{run}");
        assert_eq!(pieces(run, &safe, &format!("{wait}; tap hard-drop")), 1, "{run}");
        assert_eq!(pieces(run, &safe, &format!("{wait}; wait 80ms; tap hard-drop")), 2, "{run}");
        assert_eq!(pieces(run, &safe, "tap hard-drop; tap hard-drop"), 2, "{run}");
    }
}

#[test]
fn a_late_drop_leaves_the_next_classic_piece_at_the_top() {
    let falling = |setup, script| state("blocks classic", setup, script)["falling"].clone();
    let late = "tap hard-drop; wait 400ms; tap soft-drop";
    assert_eq!(falling("safe_lock_ms = 80", late), falling("", "tap hard-drop; wait 400ms"));
    assert_ne!(falling("safe_lock_ms = 80", late), falling("", late));
}

#[test]
fn a_key_that_bounces_drops_one_piece() {
    for run in ["blocks marathon", "cubes standard"] {
        assert_eq!(pieces(run, "", "tap hard-drop; tap hard-drop"), 2, "{run}");
        assert_eq!(pieces(run, "drop_gap_ms = 30", "tap hard-drop; tap hard-drop"), 1, "{run}");
        assert_eq!(pieces(run, "drop_gap_ms = 30", "tap hard-drop; wait 30ms; tap hard-drop"), 2);
    }
}

#[test]
fn a_held_soft_drop_need_not_carry_to_the_next_piece() {
    for (run, fast, piece) in [
        ("blocks marathon", "soft_drop_factor = 0", "falling"),
        ("cubes standard", "soft_drop_ms = 1", "piece"),
    ] {
        let after = |setup: &str, script: &str| state(run, setup, script)[piece].clone();
        let (held, ended) = (
            "press soft-drop; wait 5; tap hard-drop; wait 3",
            format!("{fast}\nsoft_drop_carries = false"),
        );
        let at_the_top = after(fast, "tap hard-drop");
        assert_ne!(after(fast, held), at_the_top, "{run}");
        assert_eq!(after(&ended, held), at_the_top, "{run}");
        let pressed_again = format!("{held}; release soft-drop; press soft-drop; wait 30");
        assert_eq!(
            after(&ended, &pressed_again),
            after(fast, &format!("{held}; wait 30")),
            "{run}"
        );
    }
}

#[test]
fn these_keys_are_checked_and_change_no_best() {
    let refusal = runner("blocks marathon", "drop_gap_ms = 1001", "").err().unwrap();
    assert_eq!(refusal.to_string(), "setup, line 1: drop_gap_ms: must be from 0 to 1000, not 1001");
    let id = |setup| sim("cubes standard", setup, "").replay.unwrap().header.rules_id;
    assert_eq!(id("safe_lock_ms = 80"), id(""));
    assert!(
        Setup::<Blocks>::parse("marathon", "safe_lock_ms = 80").is_err(),
        "it has no room for it"
    );
}

#[test]
fn a_run_of_revision_1_is_taken_over_without_them() {
    let catalog = Catalog::built_in();
    let replay = Replay::from_bytes(include_bytes!("../golden/blocks-sprint.replay")).unwrap();
    let mut run = catalog.open(&replay).unwrap();
    run.seek(Tick(100));
    let taken =
        |keys: &str| run.take_over(&keys.parse().unwrap()).unwrap().replay(&Provenance::default());
    assert_eq!(taken("safe_lock_ms = 80"), taken(""));
    assert_eq!(taken("").header.revision, 1);
}
