//! Replays that are truncated, altered, too new, too large or untrue.

use pentacade_core::replay::{MAX_FILE_BYTES, MAX_UNPACKED_BYTES};
use pentacade_core::{Header, Player, Replay, ReplayError, Rng, Seed, Tick};
use serde_json::{Value, json};

use crate::forgery::Parts;
use crate::walk::{FORWARD, HALT, Walk, replay_of, session, wait};

/// 1,300 ticks, whose `rest` is: 2 inputs; 0, press, forward; 100, release, forward; 2 checkpoints.
fn good() -> Replay {
    let mut session = session("far", "");
    session.queue(FORWARD);
    wait(&mut session, 100);
    session.queue(HALT);
    wait(&mut session, 1200);
    replay_of(&session)
}

fn refusal(change: impl FnOnce(&mut Parts)) -> ReplayError {
    let mut parts = Parts::of(&good());
    assert_eq!(parts.verify(), Ok(()));
    change(&mut parts);
    parts.verify().unwrap_err()
}

fn with_header(pointer: &str, value: Value) -> ReplayError {
    refusal(|parts| *parts.header.pointer_mut(pointer).unwrap() = value)
}

fn with_setup(pointer: &str, value: Value) -> ReplayError {
    refusal(|parts| *parts.setup.pointer_mut(pointer).unwrap() = value)
}

#[test]
fn a_file_cut_anywhere_is_truncated() {
    let bytes = good().to_bytes().unwrap();
    for length in 0..bytes.len() {
        assert_eq!(Replay::from_bytes(&bytes[..length]), Err(ReplayError::Truncated), "{length}");
    }
}

#[test]
fn a_change_to_any_bit_is_noticed() {
    let bytes = good().to_bytes().unwrap();
    for bit in 0..bytes.len() * 8 {
        let mut altered = bytes.clone();
        altered[bit / 8] ^= 1 << (bit % 8);
        let error = Replay::from_bytes(&altered).unwrap_err();
        if [20, bytes.len() - 10].contains(&(bit / 8)) {
            assert_eq!(error, ReplayError::Checksum);
        }
    }
}

#[test]
fn other_files_and_added_bytes_are_refused() {
    assert_eq!(Replay::from_bytes(b"width = 20\n"), Err(ReplayError::NotAReplay));
    let longer = [good().to_bytes().unwrap(), vec![0]].concat();
    let error = Replay::from_bytes(&longer).unwrap_err();
    assert_eq!(error.to_string(), "is damaged: there are bytes after its end");
}

#[test]
fn a_newer_replay_is_called_newer_and_not_damaged() {
    let format = refusal(|parts| (parts.version, parts.header) = (3, json!("anything")));
    assert_eq!(format, ReplayError::NewerFormat { found: 3, known: 2 });
    let rules = refusal(|parts| (parts.header["revision"], parts.setup) = (json!(2), json!(0)));
    assert_eq!(rules, ReplayError::NewerRules { found: 2, known: 1 });
    assert_eq!(with_header("/game", json!("pong")), ReplayError::UnknownGame("pong".into()));
}

#[test]
fn each_limit_is_named() {
    let day = 24 * 60 * 60 * 60;
    let mut huge = good().to_bytes().unwrap();
    huge.resize(MAX_FILE_BYTES + 1, 0);
    let cases = [
        (with_header("/result/tick", json!(day + 1)), "24 hours of play"),
        (with_header("/result/tick", json!(u64::MAX)), "24 hours of play"),
        (with_header("/mode", json!("m".repeat(16 << 10))), "16 KB for a replay's header"),
        (
            refusal(|parts| parts.stated_size = Some(MAX_UNPACKED_BYTES as u32 + 1)),
            "32 MB for an unpacked replay",
        ),
        (Replay::from_bytes(&huge).unwrap_err(), "16 MB for a replay file"),
    ];
    for (error, limit) in cases {
        assert_eq!(error, ReplayError::TooLarge(limit));
    }
    let mut parts = Parts::of(&good());
    parts.header["result"]["tick"] = json!(day);
    assert!(Header::read(parts.pack().as_slice()).is_ok(), "the limit itself is allowed");
}

#[test]
fn a_run_that_could_not_be_opened_is_not_written() {
    let mut replay = good();
    replay.header.result.tick = Tick(u64::MAX);
    assert_eq!(replay.to_bytes(), Err(ReplayError::TooLarge("24 hours of play")));
}

#[test]
fn a_header_that_claims_what_the_inputs_do_not_give_fails() {
    let cases = [
        ("/result/score", json!(999_999), "score"),
        ("/result/status", json!("won"), "status"),
        ("/result/hash", json!("0123456789abcdef"), "final hash"),
        ("/result/tick", json!(1299), "final hash"),
        ("/rules_id", json!("0123456789abcdef"), "rules"),
        ("/ranking", json!("fastest-win"), "ranking"),
        ("/revision", json!(0), "revision"),
        ("/tick_rate", json!(240), "tick rate"),
    ];
    for (pointer, value, claim) in cases {
        assert_eq!(with_header(pointer, value), ReplayError::FalseClaim(claim));
    }
    assert_eq!(with_setup("/rules/goal", json!(999)), ReplayError::FalseClaim("rules"));
    let false_alias = refusal(|parts| parts.header["rules_aliases"] = json!(["0123456789abcdef"]));
    assert_eq!(false_alias, ReplayError::FalseClaim("rules"));
}

#[test]
fn a_run_cannot_claim_ticks_after_its_end() {
    let mut session = session("far", "goal = 5");
    session.queue(FORWARD);
    wait(&mut session, 10);
    let mut replay = replay_of(&session);
    replay.header.result.tick.0 += 1;
    assert_eq!(replay.verify::<Walk>().err(), Some(ReplayError::FalseClaim("length")));
}

#[test]
fn other_inputs_go_astray_at_the_next_checkpoint() {
    let astray = |tick| ReplayError::Astray(Tick(tick));
    assert_eq!(refusal(|parts| parts.rest[4] = 101), astray(600));
    assert_eq!(with_header("/seed", json!(6)), astray(600));
    assert_eq!(refusal(|parts| *parts.rest.last_mut().unwrap() ^= 1), astray(1200));
}

#[test]
fn a_setup_is_checked_before_it_is_played() {
    let cases = [
        ("/rules/goal", "goal: must be from 1 to 1000000, not 0"),
        ("/handling/0/handling/stride", "stride: must be from 1 to 9, not 0"),
    ];
    for (pointer, cause) in cases {
        let expected = format!("has a setup that cannot be played: {cause}");
        assert_eq!(with_setup(pointer, json!(0)).to_string(), expected);
    }
}

#[test]
fn a_malformed_recording_says_what_is_wrong() {
    let cases = [
        (refusal(|parts| parts.rest[3] = 1), "an action is unknown"),
        (refusal(|parts| parts.rest[2] = 0x0f), "a kind of input is unknown"),
        (refusal(|parts| parts.rest[2] = 0x10), "it has an input from a player who is not there"),
        (refusal(|parts| parts.rest.truncate(5)), "its recording ends too soon"),
        (refusal(|parts| parts.rest.truncate(11)), "its checkpoints do not fit it"),
        (refusal(|parts| parts.rest = vec![0xff; 20]), "a number in its recording is too large"),
        (refusal(|parts| parts.stated_size = Some(9)), "it does not unpack to its stated size"),
        (with_header("/result/tick", json!(100)), "it has an input after its last tick"),
        (with_header("/players", json!([])), "it lists the wrong number of players"),
        (with_setup("/handling/0/tick", json!(1301)), "it has handling after its last tick"),
        (
            with_setup("/handling/0/player", json!(1)),
            "it has handling for a player who is not there",
        ),
    ];
    for (error, cause) in cases {
        assert_eq!(error, ReplayError::Malformed(cause.into()));
    }
}

#[test]
fn a_random_recording_under_correct_checksums_is_refused_without_a_panic() {
    let (mut parts, mut rng) = (Parts::of(&good()), Rng::new(Seed(0), "noise", Player::ONE));
    for _ in 0..2000 {
        let bound = *rng.pick(&[6, 256]).unwrap();
        parts.rest = (0..rng.below(24)).map(|_| rng.below(bound) as u8).collect();
        assert!(parts.verify().is_err(), "{:?}", parts.rest);
    }
}
