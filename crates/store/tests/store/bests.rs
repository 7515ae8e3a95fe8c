//! Which runs count, and which of them is best.

use std::time::Duration;

use pentacade_core::replay::{Assist, SeedOrigin};
use pentacade_core::{Digest, Header, Ranking, Seat, Status, Tick};
use pentacade_store::{Best, best};

use crate::tally::replay;

fn run(ranking: Ranking, status: Status, score: u64, ticks: u64) -> Header {
    let mut header = replay(0).header;
    (header.ranking, header.result.status) = (ranking, status);
    (header.result.score, header.result.tick) = (score, Tick(ticks));
    header
}

fn best_of(runs: &[Header]) -> Option<Best> {
    best(runs, "tally", "plain", replay(0).header.rules_id, SeedOrigin::Chosen)
}

#[test]
fn each_ranking_has_its_own_kind_of_best() {
    let results = [(Status::Won, 5, 600), (Status::Lost, 9, 60), (Status::Won, 7, 120)];
    let ranked = |ranking| {
        best_of(&results.map(|(status, score, ticks)| run(ranking, status, score, ticks)))
    };
    assert_eq!(ranked(Ranking::HighScore), Some(Best::Score(9)));
    assert_eq!(ranked(Ranking::FastestWin), Some(Best::Time(Duration::from_secs(2))));
    assert_eq!(ranked(Ranking::Wins), Some(Best::Wins(2)));
    assert_eq!(ranked(Ranking::Unranked), None);
}

#[test]
fn only_a_persons_finished_unassisted_run_of_the_same_kind_counts() {
    let changes: [fn(&mut Header); 8] = [
        |run| run.result.status = Status::Playing,
        |run| run.players = vec![Seat::Bot],
        |run| run.players = vec![Seat::Script, Seat::Person],
        |run| run.provenance.assists = vec![Assist::TakeOver],
        |run| run.provenance.seed_origin = SeedOrigin::Fresh,
        |run| run.rules_id = Digest(1),
        |run| run.mode = "other".into(),
        |run| run.game = "other".into(),
    ];
    for (index, change) in changes.into_iter().enumerate() {
        let mut runs = [1, 99].map(|score| run(Ranking::HighScore, Status::Lost, score, 1));
        assert_eq!(best_of(&runs), Some(Best::Score(99)));
        change(&mut runs[1]);
        assert_eq!(best_of(&runs), Some(Best::Score(1)), "change {index}");
    }
}

#[test]
fn a_tie_is_not_a_new_best() {
    assert!(Best::Score(2).beats(Best::Score(1)));
    assert!(!Best::Score(2).beats(Best::Score(2)));
    assert!(!Best::Score(2).beats(Best::Wins(1)));
}
