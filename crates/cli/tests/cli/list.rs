//! `list`, and usage in general.

use serde_json::json;

use crate::shell::Shell;

#[test]
fn it_lists_names_for_people_and_as_json() {
    let shell = Shell::new();
    let text = shell.run("list").text();
    for part in ["snake, 60 ticks a second", "arcade (default), classic", "up, down", "step_ms"] {
        assert!(text.contains(part), "{part} is not in\n{text}");
    }
    let snake = &shell.run("list Snake --json").json()["games"][0];
    assert_eq!(snake["modes"], json!(["arcade", "classic", "maze", "duel", "twists", "party"]));
    assert_eq!(snake["actions"], json!(["up", "down", "left", "right"]));
    assert_eq!(snake["action_numbers"], json!({"up": 0, "down": 1, "left": 2, "right": 3}));
}

#[test]
fn bad_usage_has_status_2() {
    let shell = Shell::new();
    for arguments in
        ["", "dance", "sim snake", "verify", "bot snake --seed -1", "bot snake --games 0"]
    {
        let ran = shell.run(arguments);
        assert_eq!((ran.status, &*ran.stdout), (2, ""), "{arguments}");
        assert!(ran.stderr.contains("--help"), "{}", ran.stderr);
    }
    shell.run("list pong").fails(2, "there is no game `pong`; the games are ");
    shell.run("bot snake --mode zen").fails(2, "snake has no mode `zen`; its modes are arcade, ");
}
