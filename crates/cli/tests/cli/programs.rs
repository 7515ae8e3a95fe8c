//! Outside programs that speak the JSON lines, well and badly.

use std::process::Command;

use serde_json::{Value, json};

use crate::server::{Party, serve};
use crate::shell::Shell;

const GREETS: &str = r#"read -r line; echo '{"name": "Tester"}'"#;

/// `./bot` keeps what it is told in `heard`, and gives one answer to every decision.
fn answering(answer: &str) -> Shell {
    let shell = Shell::new();
    let keep = r#"printf '%s\n' "$line" >> heard"#;
    let decide = format!("case $line in *'\"decide\"'*) echo '{answer}';; esac");
    shell.program(
        "bot",
        &format!("{GREETS}; {keep}\nwhile read -r line; do {keep}; {decide}; done"),
    );
    shell
}

fn heard(shell: &Shell) -> Vec<Value> {
    let lines = String::from_utf8(shell.read("heard")).unwrap();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_example_bots_play_and_their_replays_name_them() {
    let shell = Shell::with_example_bots();
    let report = shell.run("bot snake --program ./snake --record snake.replay --json").json();
    assert!(report["state"]["body"].as_array().unwrap().len() > 12, "{report}");
    assert_eq!(report["bots"], json!([{ "seat": 0, "name": "Greedy snake" }]));
    assert_eq!(shell.run("verify snake.replay --json").json(), report);

    let report = shell.run("bot blocks --mode sprint --program ./blocks --pace 4 --json").json();
    let pieces = report["state"]["pieces"].as_u64().unwrap();
    assert_eq!((&report["status"], &report["tick"]), (&json!("won"), &json!(pieces * 60 + 1)));
}

#[test]
fn every_game_asks_in_the_same_way_and_keeps_its_seed() {
    for (game, answer, change) in [
        ("blocks", r#"{"place": 0}"#, "/pieces"),
        ("cubes", r#"{"place": 1}"#, "/pieces_placed"),
        ("snake", r#"{"inputs": [{"tap": "up"}]}"#, "/heading"),
        ("fruit", r#"{"inputs": [{"aim": 40}, {"tap": "drop"}]}"#, "/drops"),
        ("sword", r#"{"inputs": [{"stick": [1, 0]}, {"aim": null}], "wait": 30}"#, "/hero/x"),
    ] {
        let shell = answering(answer);
        let run = format!("bot {game} --program ./bot --seed 987654321 --max-ticks 200 --json");
        let (report, heard) = (shell.run(&run).json(), heard(&shell));
        let [start, first, .., last, end] = &heard[..] else { panic!("{game}: {heard:?}") };
        assert_eq!((&start["type"], &start["game"]), (&json!("start"), &json!(game)));
        assert_ne!(first["state"].pointer(change), last["state"].pointer(change), "{game}");
        assert_eq!((&end["type"], &end["status"]), (&json!("end"), &report["status"]));
        assert!(!json!(heard).to_string().contains("987654321"), "{game}");
    }
}

#[test]
fn a_snake_is_asked_once_a_step_from_its_own_seat() {
    let shell = answering("{}");
    shell.write("bodies.toml", "body = [[3, 1], [2, 1]]\nrival_body = [[3, 8], [2, 8]]");
    let run = "bot snake --mode duel --setup bodies.toml --program ./bot --player 2 --max-ticks 27";
    assert_eq!(shell.run(&format!("{run} --json")).json()["bots"][0]["seat"], 1);
    let seen =
        |it: &Value| json!([it["tick"], it["state"]["body"][0], it["state"]["next_step_in"]]);
    let decisions: Vec<_> = heard(&shell)[1..4].iter().map(seen).collect();
    assert_eq!(json!(decisions), json!([[0, [3, 8], 9], [9, [4, 8], 9], [18, [5, 8], 9]]));
    shell.run(&run.replace("player 2", "player 3")).fails(2, "player: must be from 1 to 2, not 3");
}

#[test]
fn keys_cannot_beat_the_pace() {
    let shell = answering(r#"{"inputs": [{"tap": "hard-drop"}], "wait": 0}"#);
    let report = shell.run("bot blocks --program ./bot --pace 2 --max-ticks 481 --json").json();
    assert_eq!(report["state"]["pieces"], 4);
}

#[test]
fn against_a_clock_the_game_does_not_wait() {
    let shell = Shell::new();
    shell.program("bot", &format!("{GREETS}; sleep 600"));
    let report = shell.run("bot snake --program ./bot --clock --timeout 600 --max-ticks 30 --json");
    assert_eq!(report.json()["state"]["steps"], 3);
}

#[test]
fn a_program_that_misbehaves_forfeits_with_the_cause_and_its_last_lines() {
    let long = "head -c 3000000 /dev/zero | tr '\\0' x";
    for (then, cause, last_line) in [
        ("echo thinking >&2; sleep 600", "it gave no answer in 2 s", "thinking"),
        ("echo oops >&2; exit 3", "it ended before the game did (exit status: 3)", "oops"),
        ("exec >&-; echo shut >&2; sleep 600", "it closed its output", "shut"),
        ("read -r line; yes {}", "it wrote more than it was asked for", "{}"),
        ("read -r line; yes ''", "it wrote more than it was asked for", "Tester"),
        (&format!("read -r line; {long}"), "it wrote more than it was asked for", "Tester"),
        ("yes $(printf %0999d 0) >&2", "it wrote more than it was asked for", "000"),
        ("read -r line; printf 'left\\033[2J\\n'", "its answer makes no sense: ", "left\\u{1b}[2J"),
        ("read -r line; echo '[1]'", "its answer makes no sense: ", "[1]"),
        (r#"read -r line; echo '{"plce": 1}'"#, "its answer makes no sense: unknown field", "plce"),
        (r#"read -r line; echo '{"place": 99}'"#, "its answer makes no sense: there is no", "99"),
        (
            r#"read -r line; echo '{"inputs": [{"tap": "x"}]}'"#,
            "its answer makes no sense: `x`",
            "x",
        ),
    ] {
        let shell = Shell::new();
        shell.program("bot", &format!("{GREETS}\n{then}"));
        let timeout = if cause.contains("no answer") { 2 } else { 600 };
        let run = format!("bot blocks --mode versus --program ./bot --timeout {timeout}");
        let ran = shell.run(&format!("{run} --record run.replay --json"));
        assert!(
            ran.stderr.contains(&format!("Tester forfeits: {cause}")),
            "{then}: {}",
            ran.stderr
        );
        assert!(!ran.stderr.contains('\u{1b}'), "{then}");
        let report = ran.json();
        let lines = report["bots"][0]["forfeit"]["last_lines"].as_array().unwrap();
        assert!(
            lines.iter().any(|it| it.as_str().unwrap().contains(last_line)),
            "{then}: {lines:?}"
        );
        assert_eq!([&report["status"], &report["players"][1]["status"]], ["lost", "won"]);

        let stored = shell.run("verify run.replay --json").json();
        assert_eq!(stored["players"], report["players"]);
        assert_eq!(stored["bots"][0]["forfeit"].as_object().unwrap().len(), 1, "{then}");
    }
}

#[test]
fn its_children_end_with_it() {
    for then in ["sleep 600", "exit 1", "while read -r line; do echo {}; done; sleep 600"] {
        let shell = Shell::new();
        shell.program("bot", &format!("sleep 600 & echo $! > child\n{GREETS}; {then}"));
        shell.run("bot snake --program ./bot --timeout 2").text();
        let child = String::from_utf8(shell.read("child")).unwrap();
        let state = Command::new("ps").args(["-o", "state=", "-p", child.trim()]).output().unwrap();
        assert!(matches!(state.stdout.trim_ascii(), b"" | b"Z"), "{then}: {state:?}");
    }
}

#[test]
fn windows_line_ends_and_blank_lines_do_no_harm() {
    let shell = Shell::new();
    let answer = r#"printf '\r\n{"inputs": [{"tap": "UP"}]}\r\n'"#;
    shell.program("bot", &format!("read -r line; printf '\\357\\273\\277{{}}\\r\\n'\nwhile read -r line; do {answer}; done"));
    let report = shell.run("bot snake --program ./bot --max-ticks 10 --json").json();
    assert_eq!(
        [&report["state"]["heading"], &report["bots"][0]["name"]],
        ["up", "unnamed program"]
    );
}

#[test]
fn a_command_that_cannot_be_run_is_bad_input() {
    let shell = Shell::new();
    shell.run("bot snake --program ./absent").fails(2, "the program `./absent` cannot be started");
    shell.run("bot snake --program 'open").fails(2, "`'open` has a quote that is never closed");
    shell.run("bot snake --program=").fails(2, "the command is empty");
    shell.run("bot snake --program cat --timeout nan").fails(2, "timeout: must be from");
}

#[test]
fn a_setup_cannot_name_a_program() {
    let shell = Shell::new();
    shell.program("bot", "touch ran");
    for keys in ["rival = 'program:./bot'", "program = './bot'"] {
        shell.write("setup.toml", keys);
        shell.run("bot blocks --mode versus --setup setup.toml").fails(2, "setup.toml, line 1");
    }
    assert!(!shell.path("ran").exists());
}

#[test]
fn a_program_takes_a_seat_in_a_room_and_gives_it_up_when_it_crashes() {
    let shell = Shell::with_example_bots();
    shell.program(
        "crash",
        &format!("{GREETS}; for _ in 1 2 3; do read -r _; echo {{}}; done; exit 9"),
    );
    shell.write("short.toml", "goal_lines = 2");
    let server = serve(&shell);
    let plan = format!("{} blocks --mode sprint --setup short.toml", server.url());
    let mut host =
        Party::start(&shell, &format!("host {plan} --program ./blocks --record host.replay"));
    let ran = shell.run(&format!("join {} {} --program ./crash --json", server.url(), host.code()));
    assert_eq!(ran.status, 2);
    assert!(ran.stderr.contains("Tester forfeits: it ended before the game did"), "{}", ran.stderr);
    host.says("started");
    assert_eq!(host.result()[0]["status"], "won");
    let report = shell.run("verify host.replay --json").json();
    assert_eq!(report["bots"], json!([{ "seat": 0, "name": "Tidy stacker" }]));
}
