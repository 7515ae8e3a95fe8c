//! The program, as the lesson runs it.

use std::process::{Command, Output};

fn run(arguments: &str) -> Output {
    let mut program = Command::new(env!("CARGO_BIN_EXE_my-game"));
    program.args(arguments.split(' ')).current_dir(env!("CARGO_MANIFEST_DIR")).output().unwrap()
}

#[test]
fn the_bot_catches_apples() {
    let output = run("bot catch --seed 1 --max-ticks 3600 --json");
    let first = output.stdout.split(|&byte| byte == b'\n').next().unwrap();
    let report: serde_json::Value = serde_json::from_slice(first).unwrap();
    assert!(report["score"].as_u64().unwrap() > 10, "{report}");
}

#[test]
fn a_replay_of_revision_1_still_verifies() {
    let output = run("verify tests/revision-1.replay");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn play_says_that_the_game_lacks_a_view() {
    let output = run("play catch");
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(error.contains("`catch` has no view for the terminal"), "{error}");
    assert_eq!(output.status.code(), Some(2));
}
