//! What every game should pass.

use my_game::Catch;
use pentacade_core::{Game, Seed, Session, Setup, Tick, conformance};

#[test]
fn it_replays_seeks_and_can_be_taken_over() {
    conformance::check_modes::<Catch>();
    conformance::check_replays::<Catch>(4, 2000);
    conformance::check_hash::<Catch>(2, 600);
    conformance::check_rollbacks::<Catch>(2, 600);
}

#[test]
fn its_bot_alone_finds_where_a_run_was_lost() {
    let setup = Setup::<Catch>::parse(Catch::modes()[0].name, "").unwrap();
    let mut idle = Session::new(&setup, Seed(1)).unwrap();
    idle.play_to(Tick(100_000));
    let findings = conformance::check_review(&idle);
    assert!(findings.no_return().is_some_and(|tick| tick.0 > 0 && tick < idle.tick()));
    assert!(findings.moves().is_empty() && findings.safety().len() > 2);
}
