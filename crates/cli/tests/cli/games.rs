//! Each game's main setup keys, actions and `state` keys, which other programs rely on.

use serde_json::json;

use crate::pieces::TEE;
use crate::shell::Shell;

#[test]
fn blocks() {
    let setup = "queue = 'OI'\nfumen = 'v115@RhH8BeH8LeAgH'\n\
                 das_ms = 0\narr_ms = 0\nsoft_drop_factor = 0";
    let script = "press right\nwait 2\nrelease right\ntap hard-drop\ntap hard-drop";
    let state = Shell::new().sim("blocks", setup, script)["state"].take();
    assert_eq!(state["board"], json!(["...IIII..."]));
    assert_eq!([&state["lines"], &state["pieces"], &state["attack"]], [2, 2, 11]);
    assert!(state["fumen"].as_str().unwrap().starts_with("v115@"));
}

#[test]
fn cubes_finds_a_set_beside_its_setup_and_its_replay_needs_neither() {
    let shell = Shell::new();
    shell.write("mine/tee.toml", TEE);
    shell.write("mine/setup.toml", "size = [4, 4, 8]\npieces = 'tee.toml'\nrandomizer = 'uniform'");
    let arguments = "sim cubes --setup mine/setup.toml --script - --record a.replay --json";
    let report = shell.run_with_input(arguments, "tap hard-drop").json();
    let state = &report["state"];
    assert_eq!([&state["cubes_placed"], &state["layers"]], [4, 0]);
    assert_eq!(
        Vec::from_iter(state["cells"].as_array().unwrap().iter().map(|cell| &cell[1])),
        [0; 4]
    );

    std::fs::remove_dir_all(shell.path("mine")).unwrap();
    assert_eq!(shell.run("verify a.replay --json").json(), report);
}

#[test]
fn snake() {
    let setup = "body = [[3, 3], [2, 3]]\nfood = [[4, 3]]\nstep_ms = 100\nfood_ms = 0";
    let state = Shell::new().sim("snake", setup, "wait 100ms")["state"].take();
    assert_eq!((&state["body"], &state["steps"]), (&json!([[4, 3], [3, 3], [2, 3]]), &json!(1)));
}

#[test]
fn fruit() {
    let shell = Shell::new();
    let setup = "fruit = [{tier = 1, x = 100.0, y = 16.5}]\nqueue = [1, 2]";
    let state = shell.sim("fruit", setup, "aim 100\ntap drop\nwait 3s")["state"].take();
    assert_eq!(state["fruit"].as_array().unwrap().len(), 1);
    assert_eq!([&state["fruit"][0]["tier"], &state["drops"]], [2, 1]);

    for (aim, cause) in [("1,5", "expected a number"), ("nan", "aim: must"), ("1e9", "aim: must")] {
        let ran = shell.run_with_input("sim fruit --script -", &format!("aim {aim}"));
        ran.fails(2, &format!("standard input, line 1: {cause}"));
    }
}

#[test]
fn sword() {
    let shell = Shell::new();
    let classic = include_str!("../../../games/sword/rules/classic.toml");
    shell.write("mine.toml", classic.replace("x = 150, y = 450", "x = 600, y = 100"));
    let script = "aim 90\ntap attack\npress right\nwait 10";
    let state = shell.sim("sword", "rules = 'mine.toml'", script)["state"].take();
    let (hero, enemy) = (&state["hero"], &state["enemies"][0]);
    assert_eq!([&hero["x"], &hero["y"], &enemy["x"]], [620.0, 100.0, 20.0]);
    assert_eq!([&hero["health"], &enemy["health"], &state["wave"]], [100, 100, 1]);
    assert_eq!(enemy["kind"], "chaser");
}
