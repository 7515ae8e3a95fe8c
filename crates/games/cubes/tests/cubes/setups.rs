//! Modes, options and setup keys.

use std::collections::BTreeSet;

use pentacade_core::{Files, Game, InputError, Mode, NoFiles, Seed, Setup, TextFile};
use pentacade_cubes::{Action, Cubes, Handling, Rules};
use serde_json::json;

use crate::run::Run;

/// A folder that holds only `mine.toml`.
struct Folder(&'static str);

impl Files for Folder {
    fn read(&self, path: &str) -> Result<TextFile, InputError> {
        if path == "mine.toml" { TextFile::new(path, self.0) } else { NoFiles.read(path) }
    }
}

fn with_set_file(keys: &str, set: &'static str) -> Result<Setup<Cubes>, InputError> {
    let file = TextFile::new("setup", format!("pieces = 'mine.toml'\n{keys}"))?;
    Setup::with_file(&Mode::find(Some("custom"))?, Handling::default(), &file, &Folder(set))
}

fn rules(keys: &str) -> Rules {
    Setup::<Cubes>::parse("custom", keys).unwrap().rules
}

#[test]
fn each_mode_has_its_well_and_set() {
    let describe = |mode: &Mode<Cubes>| {
        let run = Run::new(mode.name, "", 0);
        let (size, pieces) = (run.game().well().size(), run.game().piece_set().shapes().len());
        format!("{} {size} {pieces}", mode.name)
    };
    let expected = "standard 5×5×12 8, classic 5×5×12 5, tight 3×3×10 7, wild 5×5×10 41, \
                    versus 4×4×12 8, puzzles 3×3×6 2, practice 5×5×12 8, custom 5×5×12 8";
    assert_eq!(Cubes::modes().iter().map(describe).collect::<Vec<_>>().join(", "), expected);
}

#[test]
fn from_five_by_five_up_every_floor_takes_every_built_in_set() {
    for side in 5..=10 {
        for floor in ["cross", "ring"] {
            for set in ["starter", "extended"] {
                rules(&format!("size = [{side}, {side}, 6]\nfloor = '{floor}'\npieces = '{set}'"));
            }
        }
    }
}

#[test]
fn two_spellings_are_the_same_rules() {
    assert_eq!(rules("size = [4, 6, 8]"), rules("width = 4\ndepth = 6\nheight = 8"));
    assert_eq!(rules("floor = 'Ring'"), rules("floor = \"#####\\n#####\\n## ##\\n#####\\n#####\""));
    assert_eq!(rules("size = [3, 3, 6]\nfloor = 'cross'"), {
        rules("size = [3, 3, 6]\nfloor = \" ＃\\n###\\n.#\"")
    });
    assert_eq!(rules(&format!("floor = \"{}\"", "#####\\n".repeat(5))), rules(""));
}

#[test]
fn a_set_file_is_copied_into_the_rules() {
    let setup = with_set_file("", "[[piece]]\nname = 'mine'\nslices = [' 0＃']").unwrap();
    assert_eq!(setup.rules, rules("pieces = [{name = 'mine', slices = ['o#']}]"));
}

#[test]
fn a_set_file_is_checked_against_the_well_in_use() {
    let lump = "[[piece]]\nname = 'lump'\nslices = [\"o#\\n##\", '#']";
    let refusal = |keys, set| with_set_file(keys, set).err().unwrap().to_string();
    assert_eq!(
        refusal("floor = '###'", lump),
        "mine.toml, line 3: piece `lump`, slice 1: the piece fits the well's floor in no orientation"
    );
    let long = refusal("height = 6", "[[piece]]\nname = 'long'\nslices = ['o######']");
    assert!(long.ends_with("is 7×1×1, and fits the 5×5×6 well in no orientation"), "{long}");
}

#[test]
fn bad_keys_are_refused_with_their_place() {
    let cases = [
        ("size = [2, 5, 12]", "size[0]: must be from 3 to 10, not 2"),
        ("size = [5, 11, 12]", "size[1]: must be from 3 to 10, not 11"),
        ("size = [5, 5, 21]", "size[2]: must be from 6 to 20, not 21"),
        ("size = [5, 5]", "size: must be [width, depth, height]"),
        ("height = 5", "height: must be from 6 to 20"),
        ("floor = '...'", "floor: has no open cell"),
        ("floor = '######'", "floor: row 1, column 6 is outside the 5×5×12 well"),
        ("floor = 'star'", "floor: row 1, column 1 has the unknown character `s`"),
        ("pieces = 'soma'", "pieces: there is no file or built-in called `soma` (the built-in"),
        ("pieces = []", "pieces: the set is empty"),
        ("pieces = 3", "pieces: invalid type"),
        ("pieces = [{name = 'a', slices = ['#']}]", "pieces[0].slices[0]: piece `a`, slice 1"),
        ("randomizer = 'fair'", "randomizer: unknown variant `fair`"),
        ("level = 0", "level: must be from 1 to 100"),
        ("layers_per_level = 0", "layers_per_level: must be from 1"),
        ("fall_ms = []", "fall_ms: the list's length must be from 1 to 100, not 0"),
        ("fall_ms = [100, 0]", "fall_ms[1]: must be from 1"),
        ("lock_ms = 60001", "lock_ms: must be from 0 to 60000"),
        ("arr_ms = 0", "arr_ms: must be from 1 to 1000"),
    ];
    for (keys, start) in cases {
        let message = Setup::<Cubes>::parse("custom", keys).err().expect(keys).to_string();
        assert!(message.starts_with(&format!("setup, line 1: {start}")), "{message}");
    }
}

#[test]
fn a_fault_in_a_drawing_is_on_its_own_line() {
    let line = |keys| Setup::<Cubes>::parse("custom", keys).err().unwrap().line;
    assert_eq!(line("level = 2\nfloor = '''\n###\n#x#\n'''"), Some(4));
    assert_eq!(line("floor = '''###\n######'''"), Some(2));
    assert_eq!(line("floor = \"###\\n#x#\"\nlevel = 2"), Some(1));
    assert_eq!(line("[[pieces]]\nname = 'a'\nslices = ['o', '''\n#\n#o\n''']"), Some(5));
}

#[test]
fn rules_from_a_replay_are_checked_too() {
    let faults = [("width", json!(-1)), ("pieces", json!("flat")), ("fall_ms", json!([]))];
    for (key, value) in faults {
        let mut stored = serde_json::to_value(rules("")).unwrap();
        stored[key] = value;
        let error = Cubes::start(&serde_json::from_value(stored).unwrap(), Seed(0)).unwrap_err();
        assert_eq!(error.key.as_deref(), Some(key));
    }
}

#[test]
fn a_bag_deals_each_piece_once_a_round_and_the_preview_is_true() {
    let kinds_in_each_round = |randomizer: &str| {
        let keys = format!("size = [10, 10, 20]\nrandomizer = '{randomizer}'");
        let mut run = Run::new("custom", &keys, 0);
        let mut deal = |index: i32| {
            let before = run.game().report();
            run.steer_to(1 + index % 3 * 3, 1 + index / 3 % 3 * 3);
            run.tap(Action::HardDrop);
            assert_eq!(run.game().report()["piece"]["name"], before["next"]);
            before["piece"]["name"].to_string()
        };
        [0, 8, 16].map(|start| (start..start + 8).map(&mut deal).collect::<BTreeSet<_>>().len())
    };
    assert_eq!(kinds_in_each_round("bag"), [8; 3]);
    assert_ne!(kinds_in_each_round("uniform"), [8; 3]);
    assert!(Run::new("custom", "preview = false", 0).game().next_piece().is_none());
}
