//! Ranked runs against a clock that the test holds, honest and not.

use std::time::Duration;

use pentacade_core::{Digest, Replay, Seed, Status, Tick};
use pentacade_net::protocol::{Act, Ask, ClientMessage, Deal, Report, Timed, Unranked};
use pentacade_net::{Limits, PilotedRun, Programme, Sitter, Witness};

use crate::network::CATALOG;

const FRAME: Duration = Duration::from_millis(20);

/// Each message with when the server gets it.
type Wire = Vec<(Duration, ClientMessage)>;

fn deal(game: &str, mode: &str, seed: u64) -> Deal {
    let rules = Programme::of(&CATALOG).mode(game, Some(mode)).unwrap().rules.clone();
    Deal { mode: mode.into(), rules, seed: Seed(seed), limits: Limits::default().inputs }
}

fn play(deal: &Deal, sitter: &Sitter) -> Wire {
    let (mut run, mut wire) = (PilotedRun::new(&CATALOG, deal, sitter).unwrap(), Wire::new());
    for now in (0..).map(|frame| FRAME * frame) {
        wire.extend(run.advance(now).into_iter().map(|message| (now, message)));
        if run.world().is_at_end() {
            break;
        }
    }
    wire
}

fn sprint() -> (Deal, Wire) {
    let deal = deal("blocks", "sprint", 1);
    let wire = play(&deal, &Sitter::Bot);
    (deal, wire)
}

fn rule_within(deal: &Deal, wire: Wire, limits: Limits) -> Result<Replay, Unranked> {
    let rate = deal.world(&CATALOG).unwrap().tick_rate();
    let mut witness = Witness::new(deal.clone(), rate, limits, Duration::ZERO);
    for (now, message) in wire {
        match message {
            ClientMessage::Report(report) => witness.hear(report, now)?,
            ClientMessage::Ask(Ask::Go) => witness.go(now)?,
            ClientMessage::Ask(Ask::Pause) => witness.pause(now)?,
            ClientMessage::Ask(Ask::Finish(hash)) => {
                let testimony = witness.finish(Digest(hash), now)?;
                return testimony.judge(&CATALOG, &Default::default(), || Ok(()));
            }
            other => panic!("{other:?}"),
        }
    }
    panic!("it never finished")
}

fn rule(deal: &Deal, wire: Wire) -> Result<(), Unranked> {
    rule_within(deal, wire, Limits::default()).map(drop)
}

fn retimed(wire: &Wire, time: impl Fn(Duration) -> Duration) -> Wire {
    wire.iter().map(|(now, message)| (time(*now), message.clone())).collect()
}

/// With a pause of this length after each of so many seconds.
fn paused(mut wire: Wire, pauses: u64, length: Duration) -> Wire {
    for second in (1..=pauses).rev() {
        let index = wire.partition_point(|sent| sent.0 < Duration::from_secs(second));
        let now = wire[index - 1].0;
        wire[index..].iter_mut().for_each(|sent| sent.0 += length);
        let pause = [(now, Ask::Pause), (now + length, Ask::Go)];
        wire.splice(index..index, pause.map(|(now, ask)| (now, ClientMessage::Ask(ask))));
    }
    wire
}

#[test]
fn every_game_has_ranked_modes_and_those_with_a_duel_have_quick_matches() {
    let programme = Programme::of(&CATALOG);
    assert_eq!(programme.games().count(), CATALOG.entries().len());
    let quick: Vec<_> = programme.games().filter_map(|game| programme.quick(game).ok()).collect();
    assert_eq!(quick, ["blocks", "cubes", "snake", "fruit"]);
    for mode in ["practice", "versus"] {
        assert!(programme.mode("blocks", Some(mode)).is_err());
    }
}

#[test]
fn an_honest_run_gives_a_replay_that_verifies() {
    let (deal, wire) = sprint();
    let replay = rule_within(&deal, wire, Limits::default()).unwrap();
    assert_eq!((replay.header.result.status, replay.header.seed), (Status::Won, deal.seed));
    CATALOG.verify(&replay).unwrap();
    for game in ["cubes", "snake", "sword"] {
        let deal = self::deal(game, "daily", 2);
        assert_eq!(rule(&deal, play(&deal, &Sitter::Person)), Ok(()), "{game}");
    }
}

#[test]
fn a_slow_line_a_stall_a_drifting_clock_and_three_pauses_cost_nothing() {
    let ((deal, wire), second) = (sprint(), Duration::from_secs(1));
    let stalled = |now: Duration| if now.as_secs() / 2 == 2 { 6 * second } else { now };
    assert_eq!(rule(&deal, retimed(&wire, |now| now + 2 * second)), Ok(()));
    assert_eq!(rule(&deal, retimed(&wire, stalled)), Ok(()));
    assert_eq!(rule(&deal, retimed(&wire, |now| now.mul_f64(1.005))), Ok(()));
    assert_eq!(rule(&deal, paused(wire, 3, 19 * second)), Ok(()));
}

#[test]
fn a_run_that_is_slowed_played_beforehand_or_paused_too_much_is_not_ranked() {
    let ((deal, wire), second) = (sprint(), Duration::from_secs(1));
    for slowness in [1.1, 2.0] {
        assert_eq!(rule(&deal, retimed(&wire, |now| now.mul_f64(slowness))), Err(Unranked::Behind));
    }
    assert_eq!(rule(&deal, retimed(&wire, |_| second)), Err(Unranked::Ahead));
    assert_eq!(rule(&deal, retimed(&wire, |now| now + 21 * second)), Err(Unranked::LongPause));
    assert_eq!(rule(&deal, paused(wire.clone(), 1, 21 * second)), Err(Unranked::LongPause));
    assert_eq!(rule(&deal, paused(wire, 4, second)), Err(Unranked::TooManyPauses));
}

#[test]
fn a_run_that_is_rewound_cut_short_or_of_another_seed_is_not_ranked() {
    let (deal, wire) = sprint();
    let mut rewound = wire.clone();
    rewound.insert(20, (wire[19].0, wire[10].1.clone()));
    assert_eq!(rule(&deal, rewound), Err(Unranked::OutOfOrder));
    let mut short = wire.clone();
    short.remove(wire.len() - 2);
    assert_eq!(rule(&deal, short), Err(Unranked::Differs));
    assert_eq!(rule(&Deal { seed: Seed(2), ..deal.clone() }, wire), Err(Unranked::Differs));
    assert_eq!(rule(&deal, play(&deal, &Sitter::Person)), Err(Unranked::NotWon));
}

#[test]
fn hundreds_of_taps_in_one_tick_are_not_ranked() {
    let taps = (0..491).flat_map(|_| [Act::Press(0), Act::Release(0)]);
    let report =
        Report { from: Tick(0), ticks: 1, moves: taps.map(|act| Timed { wait: 0, act }).collect() };
    let wire = [ClientMessage::Ask(Ask::Go), ClientMessage::Report(report)].map(|it| (FRAME, it));
    assert_eq!(rule(&deal("blocks", "sprint", 1), wire.into()), Err(Unranked::TooManyPresses(60)));
}

#[test]
fn a_run_past_a_limit_is_refused_by_name() {
    let ((deal, wire), usual) = (sprint(), Limits::default());
    let within = |limits| rule_within(&deal, wire.clone(), limits).map(drop);
    assert_eq!(within(Limits { run_bytes: 99, ..usual }), Err(Unranked::TooLarge(99)));
    let brief = Limits { longest_match: Duration::from_secs(2), ..usual };
    assert_eq!(within(brief), Err(Unranked::TooLong(2)));
}
