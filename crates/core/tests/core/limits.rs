//! Small files that would build something large.

use pentacade_core::replay::Provenance;
use pentacade_core::{Replay, ReplayError, Seed, Session, Setup};
use serde_json::json;

use crate::forgery::{Parts, number};
use crate::walk::Walk;

fn one_tick() -> Parts {
    let mut session = Session::new(&Setup::<Walk>::parse("race", "").unwrap(), Seed(0)).unwrap();
    session.step();
    Parts::of(&Replay::of(&session, &Provenance::default()))
}

#[test]
fn a_tick_holds_only_so_many_inputs() {
    const STOP_AIMING_AT_ONCE: [u8; 2] = [0, 4];
    let with_inputs = |count| {
        Parts { rest: [number(count), STOP_AIMING_AT_ONCE.repeat(count)].concat(), ..one_tick() }
            .verify()
    };
    assert!(!matches!(with_inputs(131_072), Err(ReplayError::TooLarge(_))));
    assert_eq!(with_inputs(131_073), Err(ReplayError::TooLarge("131,072 inputs in one tick")));
}

#[test]
fn a_setup_is_measured_before_it_is_built() {
    for (padding, limit) in [
        (json!(" ".repeat(8 << 20)), "8 MB for a replay's setup"),
        (json!(vec![0; 1_000_000]), "1,000,000 values in a replay's setup"),
    ] {
        let mut parts = one_tick();
        parts.setup["padding"] = padding;
        assert_eq!(parts.verify(), Err(ReplayError::TooLarge(limit)));
    }
}
