//! `bot`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::shell::Shell;

#[test]
fn games_come_in_order_of_seed_and_each_is_as_it_is_alone() {
    let shell = Shell::new();
    let reports = shell.run("bot snake --seed 7 --games 3 --max-ticks 500 --json").json_lines();
    let alone = [7, 8, 9]
        .map(|seed| shell.run(&format!("bot snake --seed {seed} --max-ticks 500 --json")).json());
    assert_eq!(reports, alone);
    assert_eq!(reports[0]["tick"], 500);
    assert_ne!(reports[0]["hash"], reports[1]["hash"]);
}

#[test]
fn without_a_limit_it_plays_to_the_end() {
    let shell = Shell::new();
    shell.write("short.toml", "time_limit_ms = 3000");
    let report = shell.run("bot blocks --mode ultra --setup short.toml --json").json();
    assert_eq!(report["status"], "won");
    assert_eq!(report["tick"], 720);
}

#[test]
fn people_get_a_table_with_totals() {
    let text = Shell::new().run("bot snake --games 2 --max-ticks 60").text();
    let lines: Vec<Vec<_>> = text.lines().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!(lines[0], ["seed", "status", "score", "ticks", "time", "hash"]);
    assert_eq!(
        [lines[2][0], lines[2][1], lines[2][3], lines[2][4]],
        ["1", "playing", "60", "0:01.00"]
    );
    assert!(lines[3].join(" ").starts_with("2 games: 0 won, 0 lost, 2 unfinished; "), "{text}");
}

#[test]
fn each_of_several_games_gets_its_own_replay() {
    let shell = Shell::new();
    let played = shell.run("bot snake --seed 4 --games 2 --max-ticks 700 --record a.replay --json");
    let verified = shell.run("verify a-4.replay a-5.replay --json");
    assert_eq!(verified.json_lines(), played.json_lines());
}

#[test]
fn the_largest_seeds_are_played_printed_and_stored_whole() {
    let (shell, first, last) = (Shell::new(), u64::MAX - 1, u64::MAX);
    let bot = format!("bot snake --seed {first} --games 2 --max-ticks 700");
    let played = shell.run(&format!("{bot} --record a.replay --json")).json_lines();
    assert_eq!([&played[0]["seed"], &played[1]["seed"]], [first, last]);
    assert_eq!(shell.run(&format!("verify a-{last}.replay --json")).json(), played[1]);

    let table = shell.run(&bot).text();
    let lines: Vec<_> = table.lines().collect();
    assert!(lines[2].starts_with(&format!("{last}  playing")), "{table}");
    assert_eq!(lines[0].find("status"), lines[2].find("playing"), "{table}");
}

#[test]
fn what_cannot_be_done_is_refused_before_playing() {
    let shell = Shell::new();
    let last_seed = format!("bot snake --games 2 --seed {}", u64::MAX);
    shell.run(&last_seed).fails(2, "--games: runs past the last seed");
    let too_long = shell.run("bot snake --max-ticks 5184001 --record a.replay");
    too_long.fails(2, "--max-ticks: a replay holds at most 24 hours");
}

#[test]
fn it_stops_quietly_when_its_reader_has_seen_enough() {
    let shell = Shell::new();
    let mut command = shell.command("bot snake --games 1000000000 --max-ticks 1 --json");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(first.contains("\"seed\":0"), "{first}");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn bot_and_verify_print_the_same_on_one_core_as_on_many() {
    let shell = Shell::new();
    // Whole games differ in length, so many threads end them out of order.
    shell.write("small.toml", "width = 6\nheight = 4\nstep_ms = 1");
    let files: Vec<_> = (0..12).map(|seed| format!("a-{seed}.replay")).collect();
    let verify = format!("verify {}", files.join(" "));
    for arguments in ["bot snake --setup small.toml --games 12 --record a.replay", &verify] {
        let [one, many] = ["1", "8"].map(|threads| {
            let output =
                shell.command(arguments).env("RAYON_NUM_THREADS", threads).output().unwrap();
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
            String::from_utf8(output.stdout).unwrap()
        });
        assert!(one.lines().count() >= files.len(), "{one}");
        assert_eq!(one, many);
    }
}

#[test]
fn none_of_several_recordings_replaces_another_kind_of_file() {
    let shell = Shell::new();
    shell.write("run-0.replay", "my notes");
    shell
        .run("bot snake --games 2 --max-ticks 9 --record run.replay")
        .fails(2, "run-0.replay: is not a replay");
    assert_eq!(shell.read("run-0.replay"), b"my notes");
}

#[cfg(unix)]
#[test]
fn an_interrupted_recording_is_saved_as_far_as_it_got() {
    let shell = Shell::new();
    let mut command = shell.command("bot blocks --mode practice --record run.replay");
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    // Its first line of progress says that it is under way.
    let mut progress = BufReader::new(child.stderr.take().unwrap());
    progress.read_line(&mut String::new()).unwrap();
    let interrupt = format!("kill -s INT {}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(shell.run("verify run.replay --json").json()["status"], "playing");
}
