//! Finding games, and playing them without knowing their types.

use pentacade_blocks::Blocks;
use pentacade_catalog::Catalog;
use pentacade_core::replay::Provenance;
use pentacade_core::{
    Action, Game, Input, Player, Replay, ReplayError, Rng, Seat, Seed, Session, Setup, Tick,
};
use pentacade_snake::Snake;

#[test]
fn a_game_is_added_once_and_found_in_any_case() {
    let catalog = Catalog::default().add_game::<Snake>().add_game::<Snake>();
    assert_eq!(catalog.find("SNAKE").unwrap().describe().name, "snake");
    let error = catalog.find("pong").unwrap_err();
    assert_eq!(error.to_string(), "there is no game `pong`; the games are snake");
}

#[test]
fn every_modes_bot_run_is_the_same_unrecorded_recorded_and_verified() {
    let catalog = Catalog::built_in();
    for game in catalog.entries() {
        for mode in &game.describe().modes {
            let runner = game.runner(Some(mode), None).unwrap();
            let play = |record| runner.bot(Seed(3), record, |tick| tick < Tick(300)).unwrap();
            let provenance = Provenance::default();
            let (unrecorded, recorded) = (play(None), play(Some(&provenance)));
            let replay = recorded.replay.unwrap();
            assert_eq!(unrecorded.report, recorded.report);
            assert_eq!(catalog.verify(&replay).unwrap(), recorded.report);
            assert_eq!(recorded.report.players.len(), replay.header.players.len());
            assert!(replay.header.players.iter().all(|&seat| seat == Seat::Bot));

            let unknown = ReplayError::UnknownGame(replay.header.game.clone());
            assert_eq!(Catalog::default().verify(&replay), Err(unknown));
        }
    }
}

/// The bot plays the second seat, and sees states that late inputs for the first then undo.
fn assert_bot_plays_through_rollbacks<G: Game>(mode: &str) {
    for seed in (0..6).map(Seed) {
        let mut session = Session::<G>::new(&Setup::parse(mode, "").unwrap(), seed).unwrap();
        let mut rng = Rng::new(seed, "test", Player::ONE);
        session.allow_rollback(24);
        for now in (24..4000).step_by(24) {
            session.play_to(Tick(now));
            let late = Tick(now - 1 - u64::from(rng.below(24)));
            let action = *rng.pick(G::Action::ALL).unwrap();
            session.roll_back(late).unwrap();
            session.queue_at(late, Input::press(Player::ONE, action)).unwrap();
            session.queue_at(late, Input::release(Player::ONE, action)).unwrap();
            session.play_to(Tick(now));
        }
        assert!(session.recording().inputs().iter().any(|(_, input)| input.player == Player::TWO));
        let replayed = Replay::of(&session, &Provenance::default()).verify::<G>().unwrap();
        assert_eq!(replayed.report(), session.game().report());
    }
}

#[test]
fn a_rival_bot_plays_on_through_rollbacks() {
    assert_bot_plays_through_rollbacks::<Blocks>("versus");
    assert_bot_plays_through_rollbacks::<Snake>("duel");
}
