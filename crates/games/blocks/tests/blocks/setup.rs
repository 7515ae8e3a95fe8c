//! Setup keys, good and bad.

use pentacade_blocks::{Blocks, Rules, perft};
use pentacade_core::{Choice, Game, Mode, NoFiles, Setup};

fn error(mode: &str, keys: &str) -> String {
    Setup::<Blocks>::parse(mode, keys).err().expect("it is refused").to_string()
}

#[test]
fn a_bad_queue_or_fumen_says_what_is_wrong_and_where() {
    assert_eq!(
        error("practice", "das_ms = 90\nqueue = 'TIXO'"),
        "setup, line 2: queue: character 3, `X`, is not one of I, O, T, L, J, S and Z"
    );
    assert_eq!(
        error("practice", "fumen = 'v115@hello world'"),
        "setup, line 1: fumen: character 11, ` `, is not a fumen digit"
    );
    assert_eq!(
        error("practice", &format!("queue = '{}'", "T".repeat(10_001))),
        "setup, line 1: queue: has 10001 pieces, and the most is 10000"
    );
}

#[test]
fn rules_with_a_bad_queue_are_left_as_they_were() {
    let keys =
        serde_json::json!({ "fumen": "https://fumen.example/?v115@bhA8SeAgH", "queue": "t?" });
    let mut rules = serde_json::to_value(&Blocks::modes()[0].rules).unwrap();
    rules.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    let before: Rules = serde_json::from_value(rules).unwrap();
    let mut rules = before.clone();
    assert_eq!(Blocks::resolve(&mut rules, &NoFiles).unwrap_err().key.unwrap(), "queue");
    assert_eq!(rules, before);
}

#[test]
fn perft_refuses_a_bad_queue() {
    let error = |queue| perft(queue, None).unwrap_err().to_string();
    assert_eq!(error(""), "queue: is empty; give piece letters, such as IOL");
    assert_eq!(error("I?"), "queue: character 2, `?`, is not one of I, O, T, L, J, S and Z");
    assert_eq!(error("IIIIIIIIII"), "queue: has 10 pieces, and the most is 9");
}

#[test]
fn values_that_would_break_a_run_are_refused_by_name() {
    for (mode, keys) in [
        ("marathon", "start_level = 0"),
        ("marathon", "start_level = 101"),
        ("marathon", "row_us = []"),
        ("marathon", "row_us = [5, 0]"),
        ("marathon", "lock_delay_ms = 0"),
        ("marathon", "das_ms = 5001"),
        ("marathon", "arr_ms = -1"),
        ("marathon", "soft_drop_factor = 1001"),
        ("marathon", "style = 'retro'"),
        ("dig", "goal_lines = 5"),
        ("versus", "strength = 7"),
        ("versus", "undo = true"),
        ("versus", "garbage_deadline_ms = 100"),
        ("classic", "gravity = false"),
        ("marathon", "previews = 7"),
        ("marathon", "held = 'TI'"),
        ("marathon", "held = 'X'"),
        ("classic", "held = 'T'"),
        ("marathon", "kicks = 'none'"),
        ("marathon", "rounds = 2"),
        ("versus", "rounds = 0"),
        ("versus", "garbage_messiness = 101"),
        ("master", "goal_lines = 5"),
        ("master", "style = 'classic'"),
        ("master", "sections = [{ entry_ms = 0, clear_ms = 0, lock_ms = 0 }]"),
        ("zen", "undo = true"),
        ("versus", "sweep = true"),
        ("drills", "spins = 'all'"),
    ] {
        let key = keys.split(' ').next().unwrap();
        let error = error(mode, keys);
        assert!(error.starts_with(&format!("setup, line 1: {key}")), "{error}");
    }
}

#[test]
fn later_keys_at_their_defaults_leave_the_rules_as_they_were_released() {
    let defaults = "hold = true\nheld = ' '\npreviews = 5\nrandomizer = 'bag-7'\nkicks = 'srs'
        spins = 't'\nattack = 'standard'\ngarbage_messiness = 0\nstack = 'visible'\nrounds = 1
        sections = []\nsweep = false";
    let rules = serde_json::to_value(Setup::<Blocks>::parse("versus", defaults).unwrap().rules);
    assert_eq!(rules.unwrap().as_object().unwrap().len(), 20);
}

#[test]
fn each_choice_of_an_option_gives_other_rules_and_the_default_gives_the_modes_own() {
    for mode in Blocks::modes() {
        let id = |choice| Setup::with_choices(&mode, [choice], &NoFiles).unwrap().rules_id();
        let own = Setup::of(&mode).unwrap().rules_id();
        for option in &mode.options {
            let same: Vec<_> =
                (0..).zip(&option.choices).filter(|it| id(it.1) == own).map(|it| it.0).collect();
            assert_eq!(same, [mode.default_choice(option).unwrap()], "{}", option.name);
        }
    }
}

#[test]
fn a_pasted_url_and_the_bare_string_are_the_same_rules_whatever_the_handling() {
    let pasted = Choice::new("pasted")
        .set("fumen", "https://fumen.example/?v115@bhA8SeAgH\n")
        .set("queue", "tio");
    let pasted =
        Setup::<Blocks>::with_choices(&Mode::find(Some("practice")).unwrap(), [&pasted], &NoFiles);
    let typed =
        Setup::<Blocks>::parse("practice", "fumen = 'v115@bhA8SeAgH'\nqueue = 'TIO'\narr_ms = 0");
    assert_eq!(pasted.unwrap().rules_id(), typed.unwrap().rules_id());
}
