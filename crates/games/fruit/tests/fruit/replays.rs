//! What every game must do: replay, seek and be taken over.

use pentacade_core::{Game, conformance};
use pentacade_fruit::Fruit;

use crate::table::{SECOND, Table};

#[test]
fn every_mode_and_option_starts() {
    conformance::check_modes::<Fruit>();
}

#[test]
fn runs_replay_exactly() {
    conformance::check_replays::<Fruit>(3, 1500);
}

#[test]
fn late_inputs_and_rollbacks_equal_straight_play() {
    conformance::check_rollbacks::<Fruit>(2, 900);
}

#[test]
fn a_snapshot_carries_everything_to_another_game() {
    // Wide enough that random drops do not end the game.
    let wide = || Table::new("orchard", "width = 800");
    let mut table = wide();
    for _ in 0..20 {
        (0..2 * SECOND + 7).for_each(|_| table.tick_at_random());
        let mut other = wide();
        other.game.restore(&table.game.snapshot());
        let before = other.game.digest();
        for table in [&mut table, &mut other] {
            table.drop_at(100.0);
            table.wait(SECOND / 2);
        }
        assert_eq!(other.game.digest(), table.game.digest());
        assert_ne!(other.game.digest(), before);
    }
}
