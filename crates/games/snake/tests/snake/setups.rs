//! Setup files, right and wrong.

use pentacade_core::{Game, Seed, Setup};
use pentacade_snake::{Direction, Rules, Snake};
use serde_json::json;

use crate::run::{Run, setup};

#[test]
fn a_given_body_faces_away_from_its_neck() {
    let mut run = Run::new("arcade", "body = [[3, 3], [4, 3]]; food = [[9, 9]]");
    assert_eq!(run.serpent().heading(), Direction::Left);
    run.steps(1);
    assert_eq!((run.head(), &run.game().report()["food"]), ([2, 3], &json!([[9, 9]])));
}

#[test]
fn the_start_moves_to_fit_any_size() {
    let sides = [2, 3, 4, 5, 8, 13, 200];
    for mode in ["arcade", "classic", "duel"] {
        for (width, height) in
            sides.into_iter().flat_map(|width| sides.map(|height| (width, height)))
        {
            let keys = format!("width = {width}\nheight = {height}");
            let has_room = (mode, width, height) != ("duel", 2, 2);
            assert_eq!(Setup::<Snake>::parse(mode, &keys).is_ok(), has_room, "{mode} {keys}");
        }
    }
}

#[test]
fn a_setup_saved_untidily_reads_the_same() {
    let untidy = setup("arcade", "\u{feff}width = 9  \r\nedges = 'wrap'\t\r\n");
    assert_eq!(untidy.rules, setup("arcade", "width = 9; edges = 'wrap'").rules);
}

#[test]
fn a_wrong_setup_is_refused_with_its_line_key_and_cause() {
    let cases = [
        ("arcade", "width = 201", "width: must be from 2 to 200, not 201"),
        ("arcade", "height = 4000000000", "height: must be from 2 to 200"),
        ("arcade", "width = 1", "width: must be from 2 to 200, not 1"),
        ("arcade", "width = -3", "width: `-3` is out of range (columns, 2 to 200)"),
        ("arcade", "wdith = 9", "wdith: unknown key"),
        ("arcade", "step_ms = 0", "step_ms: must be from 1 to 60000, not 0"),
        ("arcade", "food_ms = 4000000000", "food_ms: must be from 0 to 3600000"),
        ("arcade", "foods = 101", "foods: must be from 0 to 100"),
        ("arcade", "edges = 'soft'", "edges: unknown variant `soft`"),
        ("arcade", "body = []", "body: a snake needs a head and at least one more cell"),
        ("arcade", "body = [[3, 3]]", "body: a snake needs a head and at least one more cell"),
        ("arcade", "body = [[3, 3], [5, 3]]", "body[1]: [5, 3] is not next to [3, 3]"),
        ("arcade", "body = [[3, 3], [3, 2], [3, 3]]", "body[2]: [3, 3] is given twice"),
        ("arcade", "body = [[22, 3], [21, 3]]", "body[0]: [22, 3] is off the 22×11 board"),
        ("arcade", "body = [[3, 3, 3], [3, 2]]", "body[0]: a cell is two numbers"),
        ("classic", "food = [[3, 2]]", "food[0]: [3, 2] has a snake on it"),
        ("arcade", "food = [[-1, 0]]", "food[0]: [-1, 0] is off the 22×11 board"),
        ("arcade", "walls = [[0, 0], [0, 0]]", "walls[1]: [0, 0] is a wall"),
        ("arcade", "walls = [[5, 5]]", "walls[0]: [5, 5] is where a snake starts"),
        ("arcade", "portals = [[[0, 0], [0, 1]]]", "portals[0]: the portal at [0, 1] touches"),
        ("arcade", "portals = [[[0, 0], [0, 2], [0, 4]]]", "portals[0]: portals come in pairs"),
        ("arcade", "goal = 4", "goal: must be from 5 to 242, not 4"),
        ("arcade", "rival_body = [[0, 0], [0, 1]]", "rival_body: needs a `rival`"),
        ("maze", "level = 31", "level: must be from 1 to 30, not 31"),
        ("maze", "level = 'lost.txt'", "level: there is no file or built-in called `lost.txt`"),
        ("maze", "width = 30", "width: the level makes this 22"),
        ("duel", "rounds = 0", "rounds: must be from 1 to 99"),
    ];
    for (mode, line, message) in cases {
        let refusal = Setup::<Snake>::parse(mode, &format!("# A comment.\n{line}")).err();
        let error = refusal.expect(line).to_string();
        assert!(error.starts_with(&format!("setup, line 2: {message}")), "{error}");
    }
}

/// A replay's rules have been through no setup file, so `start` is their only check.
#[test]
fn any_rules_from_a_replay_are_refused_or_play_without_a_panic() {
    let corner = json!([[32767, -32768], [32766, -32768]]);
    let values = [json!(null), json!(0), json!(1), json!(u32::MAX), json!([]), corner, json!("x")];
    let (mut refused, mut played) = (0, 0);
    for mode in Snake::modes() {
        let whole = serde_json::to_value(Setup::of(&mode).unwrap().rules).unwrap();
        for (key, value) in
            Snake::SETUP_KEYS.iter().flat_map(|key| values.iter().map(move |value| (key, value)))
        {
            let mut rules = whole.clone();
            rules[key.name] = value.clone();
            let Ok(rules) = serde_json::from_value::<Rules>(rules) else { continue };
            if Snake::start(&rules, Seed(0)).is_err() {
                refused += 1;
                continue;
            }
            let setup = Setup { mode: mode.name, rules, handling: Default::default() };
            crate::run::bot_run(&setup, 0, 200);
            played += 1;
        }
    }
    assert!(refused > 50 && played > 50, "{refused} refused, {played} played");
}

#[test]
fn size_and_speed_are_names_for_other_keys() {
    let id = |keys| {
        pentacade_core::Setup::<pentacade_snake::Snake>::parse("arcade", keys).unwrap().rules_id()
    };
    assert_eq!(id("size = 'small'\nspeed = 'fast'"), id("width = 14\nheight = 7\nstep_ms = 100"));
}
