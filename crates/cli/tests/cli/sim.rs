//! `sim`, with its scripts and setups.

use serde_json::json;

use crate::shell::Shell;

#[test]
fn a_report_has_the_documented_keys() {
    let mut report = Shell::new().sim("SNAKE --mode Classic", "", "wait 12");
    let (hash, state) = (report["hash"].take(), report["state"].take());
    let rest = json!({
        "game": "snake", "mode": "classic", "seed": 0, "tick": 12, "status": "playing",
        "score": 0, "players": [{"status": "playing", "score": 0}], "hash": null, "state": null,
    });
    assert_eq!(report, rest);
    assert_eq!(hash.as_str().unwrap().matches(|digit: char| digit.is_ascii_hexdigit()).count(), 16);
    assert_eq!((&state["body"], &state["steps"]), (&json!([[3, 4], [3, 3]]), &json!(1)));
}

#[test]
fn every_report_has_each_players_status_and_score() {
    let shell = Shell::new();
    let head_on = "rival = 'person'\nfoods = 0\nfood = []\nbody = [[5, 5], [4, 5]]\nrival_body = [[7, 5], [8, 5]]";
    let drawn = shell.sim("snake --mode duel --record a.replay", head_on, "wait 60s");
    let level = json!({"status": "drawn", "score": 0});
    assert_eq!((&drawn["status"], &drawn["players"]), (&json!("lost"), &json!([level, level])));
    assert_eq!(shell.run("verify a.replay --json").json(), drawn);

    let won = shell.sim("blocks --mode versus", "", &"p2 tap hard-drop\nwait 60\n".repeat(30));
    assert_eq!(won["players"][0], json!({"status": "won", "score": won["score"]}));
    assert_eq!(won["players"][1]["status"], "lost");
    assert!(won["players"][1]["score"].as_u64() > Some(0));

    let bots = shell.run("bot snake --mode duel --max-ticks 1 --json").json();
    assert_eq!(bots["players"], json!(vec![json!({"status": "playing", "score": 0}); 2]));
}

#[test]
fn people_get_the_board_and_one_line() {
    let ran = Shell::new().run_with_input("sim snake --mode classic --script -", "wait 1000");
    let text = ran.text();
    let last = text.lines().last().unwrap();
    assert!(text.lines().count() > 25, "{text}");
    assert!(
        last.starts_with("snake classic, seed 0: lost at tick 264 (0:04.40), score "),
        "{last}"
    );
}

#[test]
fn files_saved_on_windows_read_as_clean_ones() {
    let shell = Shell::new();
    let (setup, script) = ("width = 9\nfood = [[3, 5]]\n", "wait 24\ntap right\nwait 24\n");
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "  \r\n"));
    let clean = shell.sim("snake --mode classic", setup, script);
    assert_eq!(clean["state"]["body"], json!([[5, 5], [4, 5], [3, 5]]));
    assert_eq!(shell.sim("snake --mode classic", &windows(setup), &windows(script)), clean);
}

#[test]
fn bad_input_gets_one_message_with_its_file_line_and_cause() {
    let shell = Shell::new();
    let cases = [
        ("\nwidht = 9", "", "bad.toml, line 2: widht: unknown key"),
        ("\nwidth = 201", "", "bad.toml, line 2: width: must be from "),
        ("\nwidth = ", "", "bad.toml, line 2: "),
        ("", "wait 1\ntap \u{1b}[2j", "bad.txt, line 2: expected one of snake's actions"),
        ("", &"wait 1\n".repeat(150_000), "bad.txt: is larger than the limit of 1 MB"),
    ];
    for (setup, script, message) in cases {
        shell.write("bad.toml", setup);
        shell.write("bad.txt", script);
        let ran = shell.run("sim snake --setup bad.toml --script bad.txt --record out.replay");
        assert!(!ran.stderr.contains('\u{1b}') && !shell.path("out.replay").exists());
        ran.fails(2, message);
    }
    shell.run("sim snake --script gone.txt").fails(2, "gone.txt: cannot be read: ");
    shell.run_with_input("sim snake --script -", "up").fails(2, "standard input, line 1: ");
}

#[test]
fn a_place_that_cannot_take_a_replay_is_refused() {
    let shell = Shell::new();
    shell.run("sim snake --script - --record .").fails(2, ".: is a folder");
    shell.write("moves.txt", "wait 1");
    shell
        .run("sim snake --script moves.txt --record moves.txt")
        .fails(2, "moves.txt: is not a replay");
    shell.run("sim snake --script - --record no/a.replay").fails(2, "no/a.replay: cannot be ");
}
