//! A match as a replay, and a match with no network.

use std::time::Duration;

use pentacade_core::replay::Provenance;
use pentacade_core::{
    Entrant, EntrantId, MatchKind, PlayerStatus, Ranking, Replay, ReplayError, Seat, Seed, Showing,
    Standing, Tick,
};
use pentacade_net::{LiveMatch, LocalMatch, Plan, Terms};

use crate::network::{CATALOG, FRAME, outcomes};

fn of_bots(game: &str, mode: &str, bots: u8, seconds: u32) -> LocalMatch {
    let rules = Plan::of(game, mode).ruleset(CATALOG.find(game).unwrap(), None).unwrap();
    let bot = |handicap| Entrant { name: "Bot".into(), avatar: 0, seat: Seat::Bot, handicap };
    let terms = Terms { rules, seed: Seed(5), entrants: (0..bots).map(bot).collect() };
    let mut local = LocalMatch::new(&CATALOG, &terms, Duration::ZERO).unwrap();
    (0..seconds * 60).for_each(|_| local.advance(FRAME));
    local.stop();
    local
}

fn saved(local: &LocalMatch) -> Vec<u8> {
    local.table().replay(&Provenance::default()).to_bytes().unwrap()
}

#[test]
fn a_battle_verifies_whole_and_world_by_world_and_opens_from_any_seat() {
    let local = of_bots("blocks", "versus", 3, 40);
    assert!(local.table().ids().any(|id| local.table().tally(id).sent > 0));
    let bytes = saved(&local);
    assert_eq!(bytes[10..12], [2, 0]);
    let replay = Replay::from_bytes(&bytes).unwrap();
    let standings: Vec<_> = local.table().placings().iter().map(|it| it.standing).collect();
    for (id, world) in local.table().ids().zip(replay.worlds().unwrap()) {
        let expected = local.table().world_of(id).outcome();
        let alone = Replay::from_bytes(&world.to_bytes().unwrap()).unwrap();
        assert_eq!(CATALOG.verify(&alone).unwrap().outcome, expected);

        let seen = replay.clone().seen_from(id);
        assert_eq!(CATALOG.verify(&seen).unwrap().players, standings);
        let mut run = CATALOG.open(&seen).unwrap();
        [u64::MAX, 1000, u64::MAX].into_iter().for_each(|tick| run.seek(Tick(tick)));
        assert_eq!(run.outcome(), expected);
    }
}

#[test]
fn a_header_that_lies_about_its_match_is_refused() {
    let honest = Replay::from_bytes(&saved(&of_bots("blocks", "versus", 2, 10))).unwrap();
    let refusal = |lie: fn(&mut pentacade_core::Contest)| {
        let mut replay = honest.clone();
        lie(replay.header.contest.as_mut().unwrap());
        CATALOG.verify(&replay).unwrap_err()
    };
    assert_eq!(refusal(|it| it.placings[1].place = 7), ReplayError::FalseClaim("places"));
    assert_eq!(refusal(|it| it.worlds[1].score += 1), ReplayError::FalseClaim("score"));
    assert_eq!(refusal(|it| it.kind = MatchKind::Race), ReplayError::FalseClaim("kind of match"));
    assert!(matches!(refusal(|it| it.worlds.clear()), ReplayError::Malformed(_)));
    assert!(matches!(refusal(|it| it.entrants.clear()), ReplayError::Malformed(_)));
}

#[test]
fn any_kind_of_match_is_taken_over_from_any_seat_against_bots() {
    for (game, mode) in [("blocks", "versus"), ("snake", "duel"), ("cubes", "standard")] {
        let replay = Replay::from_bytes(&saved(&of_bots(game, mode, 2, 6))).unwrap();
        let (second, half) = (EntrantId(1), Tick(replay.header.result.tick.0 / 2));
        let seen = replay.seen_from(second);
        let mut local = LocalMatch::taken_over(&CATALOG, &seen, half, Duration::ZERO).unwrap();
        let mut watched = CATALOG.open(&seen).unwrap();
        watched.seek(half);
        assert_eq!((local.own(), outcomes(local.table())[1]), (&[second][..], watched.outcome()));

        (0..600).for_each(|_| local.advance(FRAME));
        assert!(local.table().world_of(EntrantId(0)).last_press() > Some(half), "{game}");
        CATALOG.verify(&Replay::from_bytes(&saved(&local)).unwrap()).unwrap();
    }
}

#[test]
fn a_race_is_placed_by_its_modes_ranking_with_handicaps() {
    let showing = |status, score, tick, handicap| Showing {
        standing: Standing::new(status, score),
        progress: score,
        tick: Tick(tick),
        handicap,
        has_left: false,
    };
    let places = |ranking, showings: &[Showing]| -> Vec<_> {
        MatchKind::Race.place(ranking, showings).iter().map(|it| it.place).collect()
    };
    let (won, lost) = (PlayerStatus::Won, PlayerStatus::Lost);
    let timed = [showing(won, 1, 100, 4), showing(won, 1, 110, 0), showing(lost, 39, 5, 0)];
    assert_eq!(places(Ranking::FastestWin, &timed), [2, 1, 3]);
    let scored = [showing(lost, 100, 1, 2), showing(lost, 90, 1, 0), showing(lost, 10, 1, 0)];
    assert_eq!(places(Ranking::HighScore, &scored), [1, 1, 3]);
    let level = MatchKind::Race.place(Ranking::HighScore, &scored);
    assert_eq!(level[0].standing.status, PlayerStatus::Drawn);
}
