//! A server that is killed, and a database that is down or full.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use pentacade_core::Seat;
use pentacade_net::Refusal;
use pentacade_net::protocol::{Unranked, Who};
use rand::{RngExt, SeedableRng};
use serde_json::Value;
use tempfile::TempDir;

use crate::fixture::{PATIENCE, Server, get, wait_until};
use crate::party::{duel, play_out};
use crate::postgres::Postgres;
use crate::process::{PATH, Program};
use crate::runner::{Runner, top_out};
use crate::wire::Wire;

/// A run as a row of the API has it: its replay's path, and its score.
type Row = (String, u64);

/// As a new player each time, so that every result is a row. Sends `None` for each that it reports.
fn play_until_cut(url: &str, told: &mpsc::Sender<Option<Row>>) -> Option<()> {
    loop {
        let mut runner = Runner::arrive(Wire::try_open(url)?, None, Seat::Person)?;
        let (messages, outcome) = top_out(&runner.try_deal("marathon")?.unwrap());
        told.send(None).unwrap();
        // On a busy machine a run may be ruled late, which is an answer too.
        if let Ok(placed) = runner.try_report(&messages)? {
            let replay = format!("/api/replays/{}.replay", placed.run.unwrap());
            told.send(Some((replay, outcome.score))).unwrap();
        }
    }
}

fn whole_board(url: &str) -> Vec<Row> {
    let mut rows = Vec::<Row>::new();
    loop {
        let last = rows.last().map(|row| row.0.replace(|it: char| !it.is_ascii_digit(), ""));
        let query = last.map(|run| format!("?after={run}")).unwrap_or_default();
        let page = get(url, &format!("/api/leaderboards/blocks/marathon{query}")).into_body();
        let page: Value = serde_json::from_str(&page).unwrap();
        let row =
            |row: &Value| (row["replay"].as_str().unwrap().into(), row["score"].as_u64().unwrap());
        match page["rows"].as_array().unwrap().as_slice() {
            [] => return rows,
            page => rows.extend(page.iter().map(row)),
        }
    }
}

#[test]
fn a_hundred_kills_under_load_lose_no_acknowledged_result_and_count_none_twice() {
    let (folder, mut random) = (TempDir::new().unwrap(), rand::rngs::StdRng::seed_from_u64(9));
    let database = format!("sqlite://{}", folder.path().join("kills.sqlite").display());
    let start =
        || Program::start(|it| it.args(["--database", &database, "--max-requests", "99999"]));
    let ((told, heard), mut all) = (mpsc::channel(), Vec::new());
    for _ in 0..100 {
        let (program, told) = (start(), &told);
        let url = program.url.clone();
        thread::scope(|scope| {
            (0..4).for_each(|_| _ = scope.spawn(|| play_until_cut(&url, told)));
            while all.push_mut(heard.recv_timeout(PATIENCE).unwrap()).is_none() {}
            thread::sleep(Duration::from_micros(random.random_range(0..15_000)));
            drop(program);
        });
        all.extend(heard.try_iter());
    }

    let program = start();
    let rows = whole_board(&program.url);
    let by_run: BTreeMap<_, _> = rows.iter().cloned().collect();
    let acknowledged: Vec<_> = all.iter().flatten().collect();
    let reported = all.len() - acknowledged.len();
    assert!(acknowledged.iter().all(|(run, score)| by_run.get(run) == Some(score)));
    assert!(acknowledged.len() < reported, "no kill came while a run was on its way");
    let files = rows.iter().map(|row| crate::fixture::get_bytes(&program.url, &row.0).into_body());
    assert_eq!(files.collect::<BTreeSet<_>>().len(), rows.len());
    let counted = Runner::new(&program.url).board(Who::People).unwrap().players as usize;
    assert!(counted == rows.len() && rows.len() <= reported);
}

#[test]
fn a_database_that_is_down_costs_a_notice_and_matches_go_on() {
    let postgres = Postgres::new();
    let server = Server::with(|options| options.database = Some(postgres.url().parse().unwrap()));
    let (mut host, mut guest) = duel(&server.url, &server.url);
    let mut runner = Runner::new(&server.url);
    let messages = top_out(&runner.deal("marathon")).0;
    postgres.stop();
    assert_eq!(runner.try_report(&messages), Some(Err(Unranked::NotStored)));
    play_out(&mut [&mut host, &mut guest]);

    let (mut host, mut guest) = duel(&server.url, &server.url);
    play_out(&mut [&mut host, &mut guest]);
    let mut newcomer = Runner::new(&server.url);
    assert_eq!(newcomer.board(Who::People), Err(Refusal::NoDatabase));
    assert!(server.metric("database_faults_total") > 0 && server.get("/healthz").status() == 200);

    postgres.start();
    wait_until(|| newcomer.board(Who::People).is_ok());
    newcomer.play("marathon");
    assert_eq!(newcomer.board(Who::People).unwrap().players, 1);
}

#[test]
fn a_database_that_is_full_costs_a_notice_and_matches_go_on() {
    // No file may grow past 600 KB. With the signal ignored, a write fails as on a full disk.
    let mut command = Command::new("sh");
    command.args(["-c", "trap '' XFSZ; ulimit -f 1200; exec \"$0\" --log off", PATH]);
    let program = Program::run(command);
    let mut early = Runner::new(&program.url);
    let first = early.play("marathon").0.run;
    wait_until(|| {
        let mut runner = Runner::new(&program.url);
        match runner.try_deal("marathon").unwrap() {
            Ok(deal) => runner.try_report(&top_out(&deal).0) == Some(Err(Unranked::NotStored)),
            Err(refusal) => refusal == Refusal::NoDatabase,
        }
    });
    let (mut host, mut guest) = duel(&program.url, &program.url);
    play_out(&mut [&mut host, &mut guest]);
    assert_eq!(early.board(Who::People).unwrap().own().map(|row| row.run), first);
}
