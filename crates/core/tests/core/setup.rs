//! From a mode, its options and a file to a run's rules.

use pentacade_core::{Files, InputError, Mode, NoFiles, Setup, TextFile};

use crate::walk::{Handling, Stops, Walk};

/// A folder with one file, `stops.txt`.
struct Folder(&'static str);

impl Files for Folder {
    fn read(&self, path: &str) -> Result<TextFile, InputError> {
        if path == "stops.txt" { TextFile::new(path, self.0) } else { NoFiles.read(path) }
    }
}

fn read(toml: &str, stops: &'static str) -> Result<Setup<Walk>, InputError> {
    let file = TextFile::new("mine.toml", toml)?;
    Setup::with_file(&Mode::find(None)?, Handling { stride: 6 }, &file, &Folder(stops))
}

fn message(toml: &str) -> String {
    read(toml, "1\nx").err().unwrap().to_string()
}

#[test]
fn a_file_overrides_only_the_keys_that_it_gives() {
    let setup = read("goal = 9", "").unwrap();
    assert_eq!((setup.rules.goal, setup.rules.drift, setup.handling.stride), (9, 0.1, 6));
    assert_eq!(read("stride = 2", "").unwrap().handling.stride, 2);
}

#[test]
fn bests_are_kept_by_rules_and_not_by_handling() {
    let id = |toml| read(toml, "").unwrap().rules_id();
    assert_eq!(id(""), id("stride = 2"));
    assert_eq!(id(""), id("goal = 1_000_000"));
    assert_ne!(id(""), id("goal = 9"));
}

#[test]
fn a_named_file_becomes_its_content() {
    let from_file = read("stops = 'stops.txt'", "4\r\n8\r\n").unwrap();
    assert_eq!(from_file.rules.stops, Stops::Listed(vec![4, 8]));
    assert_eq!(from_file.rules_id(), read("stops = [4, 8]", "").unwrap().rules_id());
}

#[test]
fn each_mistake_has_its_file_line_and_cause() {
    let cases = [
        ("\ngaol = 3", "gaol: unknown key; walk's keys are goal, rivals, drift, stops, stride"),
        ("\ngoal = 0", "goal: must be from 1 to 1000000, not 0"),
        ("\ndrift = nan", "drift: must be from 0 to 1, not NaN"),
        ("goal = 5\nstride = 10", "stride: must be from 1 to 9, not 10"),
        (
            "\ngoal = 'far'",
            "goal: invalid type: string \"far\", expected a whole number (How far to walk)",
        ),
        ("\nstops = 'gone.txt'", "stops: there is no file or built-in called `gone.txt`"),
        ("goal = 1\ngoal = 2", "duplicate key"),
    ];
    for (toml, cause) in cases {
        assert_eq!(message(toml), format!("mine.toml, line 2: {cause}"));
    }
}

#[test]
fn a_mistake_in_a_named_file_is_placed_in_that_file() {
    assert_eq!(message("stops = 'stops.txt'"), "stops.txt, line 2: invalid digit found in string");
}

#[test]
fn modes_are_found_in_any_case() {
    assert_eq!(Mode::<Walk>::find(Some("RACE")).unwrap().name, "race");
    let error = Mode::<Walk>::find(Some("jog")).err().unwrap();
    assert_eq!(error.to_string(), "walk has no mode `jog`; its modes are far, race");
}

#[test]
fn a_choice_is_the_same_as_its_keys_in_a_file() {
    let mode = Mode::<Walk>::find(Some("race")).unwrap();
    let option = &mode.options[0];
    assert_eq!(mode.default_choice(option), Some(1));
    let chosen = Setup::with_choices(&mode, [&option.choices[0]], &NoFiles).unwrap();
    assert_eq!(chosen.rules, Setup::<Walk>::parse("race", "goal = 50").unwrap().rules);
}
