//! `tournament`.

use serde_json::{Value, json};

use crate::shell::Shell;

fn results(entry: &Value) -> [u64; 3] {
    ["wins", "losses", "draws"].map(|key| entry[key].as_u64().unwrap())
}

#[test]
fn each_seed_is_played_from_both_seats_and_every_game_is_kept() {
    let shell = Shell::with_example_bots();
    let run =
        "tournament blocks program:./blocks built-in --games 4 --seed 5 --record games --json";
    let table = shell.run(run).json();
    let [theirs, ours] = [0, 1].map(|index| &table["entries"][index]);
    assert_eq!([results(theirs), results(ours)], [[0, 4, 0], [4, 0, 0]]);
    assert_eq!([&theirs["name"], &theirs["bot"]], ["program:./blocks", "Tidy stacker"]);
    assert_eq!((&ours["rating"], &ours["interval"]), (&json!(1691), &json!([1437, 1945])));

    let files =
        ["0001-1v2", "0002-2v1", "0003-1v2", "0004-2v1"].map(|it| format!("games/{it}.replay"));
    let reports = shell.run(&format!("verify {} --json", files.join(" "))).json_lines();
    let seen = |it: &Value| json!([it["mode"], it["seed"], it["bots"][0]["name"], it["status"]]);
    let expected = [5, 6].map(|seed| {
        [
            json!(["versus", seed, "Tidy stacker", "lost"]),
            json!(["versus", seed, "built-in", "won"]),
        ]
    });
    assert_eq!(reports.iter().map(seen).collect::<Vec<_>>(), expected.concat());
    for state in reports.iter().map(|report| &report["state"]) {
        let [one, other] = [state, &state["rival"]].map(|well| well["pieces"].as_u64().unwrap());
        assert!(one.abs_diff(other) <= 1, "they placed {one} and {other} pieces");
    }
    shell.run(run).fails(2, "games: has files in it");
}

#[test]
fn without_rivals_each_plays_the_seed_alone_and_a_forfeit_is_a_loss() {
    let shell = Shell::with_example_bots();
    shell.program("crash", "echo broken >&2; exit 1");
    let entries = "program:./snake program:./snake program:./crash";
    let ran = shell.run(&format!("tournament snake {entries} --mode arcade --games 2 --json"));
    assert!(ran.stderr.contains("game 2: program:./crash forfeits: it ended"), "{}", ran.stderr);
    let table = ran.json();
    let entries = table["entries"].as_array().unwrap();
    assert_eq!(entries.iter().map(results).collect::<Vec<_>>(), [[2, 0, 2], [2, 0, 2], [0, 4, 0]]);
    assert_eq!(
        (&entries[1]["name"], &entries[2]["forfeits"]),
        (&json!("program:./snake #2"), &json!(4))
    );
    let folder = std::path::Path::new(table["replays"].as_str().unwrap());
    assert!(folder.starts_with(shell.path("home/tournaments")), "{folder:?}");
    assert_eq!(folder.read_dir().unwrap().count(), 12);
}

#[test]
fn every_game_has_one() {
    for game in ["blocks", "cubes", "snake", "fruit", "sword"] {
        let run = format!("tournament {game} built-in built-in --games 2 --max-ticks 120");
        let text = Shell::new().run(&run).text();
        assert!(
            text.contains("built-in scores 50.0% (9.5% to 90.5%) against built-in #2"),
            "{text}"
        );
    }
}

#[test]
fn wrong_entries_are_refused() {
    let shell = Shell::new();
    shell.run("tournament snake built-in").fails(2, "entries: the list's length must be from 2");
    shell.run("tournament snake built-in bot.py").fails(2, "`bot.py` is not `built-in`, ");
    shell.run("tournament snake built-in program:./absent").fails(2, "the program `./absent`");
    shell.run("tournament snake built-in built-in --games 0").fails(2, "games: must be from 1");
}
