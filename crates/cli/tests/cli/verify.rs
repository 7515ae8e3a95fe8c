//! `verify`.

use pentacade_core::{Header, Replay};

use crate::shell::Shell;

/// A folder with `good.replay` in it.
fn with_replay() -> Shell {
    let shell = Shell::new();
    shell.run("bot snake --max-ticks 700 --record good.replay").text();
    shell
}

fn with_header(bytes: &[u8], change: impl FnOnce(&mut Header)) -> Vec<u8> {
    let mut replay = Replay::from_bytes(bytes).unwrap();
    change(&mut replay.header);
    replay.to_bytes().unwrap()
}

#[test]
fn a_replay_gives_the_report_of_its_run_without_the_setup_file() {
    let shell = Shell::new();
    let played = shell.sim("snake --seed 9 --record a.replay", "width = 30", "tap up\nwait 20");
    std::fs::remove_file(shell.path("setup.toml")).unwrap();
    assert_eq!(shell.run("verify a.replay --json").json(), played);
    let line = shell.run("verify a.replay").text();
    assert!(line.starts_with("a.replay: ok: snake arcade, seed 9: playing at tick 21"), "{line}");
}

#[test]
fn a_bad_replay_is_refused_with_its_reason_and_left_alone() {
    let shell = with_replay();
    let good = shell.read("good.replay");
    let with_byte = |index: usize, byte| [&good[..index], &[byte], &good[index + 1..]].concat();
    let cases = [
        (Vec::new(), "is truncated"),
        (good[..good.len() - 1].to_vec(), "is truncated"),
        (b"tap left\n".to_vec(), "is not a Pentacade replay"),
        (with_byte(good.len() - 9, !good[good.len() - 9]), "is damaged or was altered"),
        (with_byte(10, 3), "is from a newer version"),
        (with_byte(15, 1), "is past the limit of 16 KB"),
        (with_header(&good, |header| header.revision += 1), "is from a newer version"),
        (
            with_header(&good, |header| header.result.score += 1),
            "does not verify: its header gives the ",
        ),
        (with_header(&good, |header| header.seed.0 += 1), "does not verify: the state differs"),
        (with_header(&good, |header| header.game = "pong".into()), "is of a game that is not here"),
    ];
    for (bytes, reason) in cases {
        shell.write("bad.replay", &bytes);
        shell.run("verify bad.replay").fails(1, &format!("bad.replay: {reason}"));
        assert_eq!(shell.read("bad.replay"), bytes);
    }
}

#[test]
fn every_file_is_checked_and_the_worst_decides_the_status() {
    let shell = with_replay();
    shell.write("bad.replay", "");
    let ran = shell.run("verify bad.replay good.replay --json");
    assert_eq!((ran.status, ran.stdout.lines().count()), (1, 1));
    let ran = shell.run("verify gone.replay bad.replay good.replay");
    assert_eq!((ran.status, ran.stderr.matches("error: ").count()), (2, 2));
}

#[test]
fn a_replays_own_words_stay_text() {
    let shell = with_replay();
    shell.write(
        "a.replay",
        with_header(&shell.read("good.replay"), |header| header.mode = "\x1b[2J".into()),
    );
    assert!(shell.run("verify a.replay").text().contains("snake \\u{1b}[2J, seed 0"));
}

#[test]
fn a_replay_past_the_work_budget_is_refused_with_the_flag_that_lifts_it() {
    let shell = Shell::new();
    shell.run("bot snake --max-ticks 100 --record run.replay").text();
    let message = "run.replay: is past the work budget of 500; `pentacade-cli verify --max-work";
    shell.run("verify run.replay --max-work 500").fails(1, message);
    assert_eq!(shell.run("verify run.replay --max-work unlimited --json").json()["tick"], 100);
}
