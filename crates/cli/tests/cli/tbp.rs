//! The Tetris Bot Protocol, both ways.

use serde_json::{Value, json};

use crate::shell::Shell;

/// A T-spin double waits with its notch at x = 1, under a roof at the left wall.
const SLOT: [&str; 3] = ["G.GGGGGGGG", "...GGGGGGG", "G........."];

fn board(rows: &[&str]) -> Value {
    let cell = |letter: char| if letter == '.' { Value::Null } else { json!(letter) };
    let rows = rows.iter().copied().chain(std::iter::repeat("..........")).take(40);
    rows.map(|row| row.chars().map(cell).collect::<Value>()).collect()
}

fn placed(piece: &str, orientation: &str, [x, y]: [i32; 2], spin: &str) -> Value {
    json!({ "location": { "type": piece, "orientation": orientation, "x": x, "y": y }, "spin": spin })
}

/// `./bot` gives these lists of moves in turn, and keeps what it is told in `heard`.
fn scripted(suggestions: &[Value]) -> Shell {
    let shell = Shell::new();
    let lines =
        suggestions.iter().map(|it| format!("{}\n", json!({ "type": "suggestion", "moves": it })));
    shell.write("suggestions", lines.collect::<String>());
    shell.program(
        "bot",
        r#"echo '{"type": "info", "name": "Scripted", "version": "1", "author": "", "features": []}'
        while read -r line; do
            printf '%s\n' "$line" >> heard
            case $line in
            *'"rules"'*) echo '{"type": "chatter"}'; echo '{"type": "ready"}' ;;
            *'"suggest"'*) read -r moves <&3; printf '%s\n' "$moves" ;;
            esac
        done 3< suggestions"#,
    );
    shell
}

fn heard(shell: &Shell) -> Vec<Value> {
    let lines = String::from_utf8(shell.read("heard")).unwrap();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn types(messages: &[Value]) -> String {
    messages.iter().map(|it| it["type"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

/// The setup of a well with these rows, by way of a fumen.
fn set_up(shell: &Shell, fumen: &str, queue: &str) {
    shell.write("setup.toml", format!("fumen = '{fumen}'\nqueue = '{queue}'"));
}

#[test]
fn a_bot_is_told_only_what_is_new_and_any_spelling_of_a_place_will_do() {
    let moves = [placed("I", "south", [2, 0], "none"), placed("O", "west", [9, 0], "none")];
    let out_of_reach = placed("I", "north", [4, 30], "none");
    let shell = scripted(&[
        json!([]),
        json!([moves[0], out_of_reach]),
        json!([moves[1]]),
        json!([out_of_reach, placed("T", "north", [5, 0], "none")]),
    ]);
    set_up(&shell, "", "ITOSZLJ");
    let report =
        shell.run("bot blocks --setup setup.toml --tbp ./bot --max-ticks 241 --json").json();
    assert_eq!(report["state"]["board"], json!([".....T..OO", "IIIITTT.OO"]));
    assert_eq!(report["bots"], json!([{ "seat": 0, "name": "Scripted" }]));

    let heard = heard(&shell);
    let expected = "rules start suggest suggest play new_piece suggest play new_piece new_piece suggest stop quit";
    assert_eq!(types(&heard), expected);
    assert_eq!(
        (&heard[1]["queue"], &heard[1]["board"]),
        (&json!(["I", "T", "O", "S", "Z", "L"]), &board(&[]))
    );
    assert_eq!((&heard[4]["move"], &heard[5]["piece"]), (&moves[0], &json!("J")));
}

#[test]
fn a_start_has_what_is_left_of_the_bag() {
    let shell = scripted(&[json!([placed("T", "north", [4, 39], "none")])]);
    let ran = shell.run("bot blocks --tbp ./bot --json");
    assert!(ran.stderr.contains("forfeits: it has no move that can be played"), "{}", ran.stderr);
    let heard = heard(&shell);
    assert_eq!([&heard[0]["randomizer"], &heard[1]["randomizer"]["type"]], ["seven_bag"; 2]);
    let parts = [&heard[1]["queue"], &heard[1]["randomizer"]["bag_state"]];
    let mut letters: Vec<_> =
        parts.iter().flat_map(|it| it.as_array().unwrap()).flat_map(Value::as_str).collect();
    letters.sort_unstable();
    assert_eq!(letters.concat(), "IJLOSTZ");
}

#[test]
fn the_spin_that_is_asked_for_is_the_one_played() {
    // A T that lies in this corner has three corners filled, whether it fell there or turned.
    for (spin, score) in [("none", false), ("mini", true)] {
        let shell = scripted(&[json!([placed("T", "east", [0, 1], spin)])]);
        set_up(&shell, "v115@chI8JeAgH", "T");
        let report =
            shell.run("bot blocks --setup setup.toml --tbp ./bot --max-ticks 81 --json").json();
        assert_eq!(heard(&shell)[1]["board"], board(&[".GGGGGGGGG"]));
        assert_eq!(
            (&report["state"]["lines"], &report["state"]["chain"]),
            (&json!(1), &json!(u8::from(score)))
        );
    }
}

#[test]
fn ours_plays_through_both_ends_and_starts_afresh_after_garbage() {
    let shell = Shell::new();
    shell.program("bot", &format!("tee heard | '{}' tbp", env!("CARGO_BIN_EXE_pentacade-cli")));
    let report =
        shell.run("bot blocks --mode dig --tbp ./bot --think 0 --timeout 600 --json").json();
    assert_eq!([&report["status"], &report["bots"][0]["name"]], ["won", "Pentacade"]);

    shell.write("deep.toml", "dig_rows = 16");
    shell.run("bot blocks --mode dig --setup deep.toml --tbp ./bot --think 0 --timeout 600").text();
    let heard = heard(&shell);
    assert!(types(&heard).contains("suggest stop start suggest"), "{}", types(&heard));
    let restart = heard.iter().rfind(|message| message["type"] == "start").unwrap();
    assert_eq!(restart["board"][0].as_array().unwrap().iter().filter(|it| *it == "G").count(), 9);
}

#[test]
fn ours_spins_by_way_of_the_hold_and_follows_the_game() {
    let spin = placed("T", "south", [1, 1], "full");
    let start = json!({
        "type": "start", "hold": "T", "queue": ["O"], "combo": 0, "back_to_back": true,
        "board": board(&SLOT), "randomizer": { "type": "general_bag" },
    });
    let said = |kind: &str| json!({ "type": kind });
    let messages = [
        said("rules"),
        start,
        said("suggest"),
        said("from the future"),
        json!({ "type": "play", "move": spin }),
        said("suggest"),
        json!({ "type": "new_piece", "piece": "O" }),
        said("suggest"),
        said("quit"),
        said("suggest"),
    ];
    let input: String = messages.iter().map(|message| format!("{message}\r\n\n")).collect();
    let answers = Shell::new().run_with_input("tbp", &input).json_lines();
    assert_eq!(types(&answers), "info ready suggestion suggestion suggestion");
    assert_eq!([&answers[2]["moves"], &answers[3]["moves"]], [&json!([spin]), &json!([])]);
    assert_eq!(answers[4]["moves"][0]["location"]["type"], "O");
}

#[test]
fn what_cannot_be_done_is_refused() {
    let shell = Shell::new();
    shell.run("bot snake --tbp cat").fails(2, "the Tetris Bot Protocol is only for blocks");
    for keys in ["hold = false", "previews = 0", "stack = 'fading'", "style = 'classic'"] {
        shell.write("setup.toml", keys);
        shell
            .run("bot blocks --setup setup.toml --tbp cat")
            .fails(2, "the Tetris Bot Protocol needs");
    }
    let play = json!({ "type": "play", "move": placed("T", "north", [127, 127], "none") });
    for (input, cause) in [("{", "line 1: EOF"), (&format!("\n{play}"), "line 2: that piece")] {
        let ran = shell.run_with_input("tbp", input);
        assert!(ran.status == 2 && ran.stderr.contains(cause), "{}", ran.stderr);
    }
}
