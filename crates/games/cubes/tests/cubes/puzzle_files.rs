//! Players' own puzzles.

use pentacade_core::{Files, Game, InputError, Mode, Seed, Setup, TextFile};
use pentacade_cubes::puzzles::Puzzle;
use pentacade_cubes::{Cubes, Handling};

const OWN: &str = r####"name = "Mine"
pieces = ["elbow"]
shape = ["""
###
##
"""]

[[piece]]
name = "two"
slices = ["o#"]
"####;

struct Folder<'a>(&'a str);

impl Files for Folder<'_> {
    fn read(&self, path: &str) -> Result<TextFile, InputError> {
        TextFile::new(path, self.0)
    }
}

fn setup(text: &str) -> Result<Setup<Cubes>, InputError> {
    let file = TextFile::new("setup", "puzzle = 'mine.toml'")?;
    Setup::with_file(&Mode::find(Some("puzzles"))?, Handling::default(), &file, &Folder(text))
}

#[test]
fn a_file_is_held_whole_by_the_rules_however_it_was_typed() {
    let clean = setup(OWN).unwrap();
    let report = Cubes::start(&clean.rules, Seed(0)).unwrap().report();
    assert_eq!(report["puzzle"]["pieces_left"], serde_json::json!(["elbow", "two"]));
    let typed = OWN.replace("###\n##\n", "\n .＃##  \n..##.\n").replace("elbow", "Ｅlbow ");
    let typed = format!("\u{feff}{}", typed.replace('\n', "\r\n"));
    assert_eq!(setup(&typed).unwrap().rules, clean.rules);
    let reworded = setup(&OWN.replace("Mine", "Ours").replace("two", "pair")).unwrap();
    let mut both = [reworded.rules, clean.rules];
    both.iter_mut().for_each(Cubes::remove_wording);
    assert_eq!(both[0], both[1]);
}

#[test]
fn an_error_gives_its_line() {
    for (from, to, expected) in [
        ("Mine", " ", "line 1: name: is empty"),
        ("elbow", "knee", "line 2: pieces[0]: the set `extended` has no piece `knee`"),
        ("\n##\n", "\n#x\n", "line 5: shape[0]: has the unknown character `x`"),
        ("\n##\n", "\n#\n", "line 3: shape: has 4 cells, but the pieces have 5 cubes"),
        ("\n##\n", "\n#.........#\n", "line 5: shape[0]: spans more than the limit of 10 cells"),
        ("###\n##", "#####", "line 3: shape: cannot be filled with these pieces"),
        ("o#", "##", "line 10: piece[0].slices[0]: piece `two`, slice 1: the piece has no pivot"),
        ("\"elbow\"", &"'cube',".repeat(12), "line 2: pieces: the list's length must be from 1"),
    ] {
        let error = setup(&OWN.replacen(from, to, 1)).err().unwrap().to_string();
        assert!(error.starts_with(&format!("mine.toml, {expected}")), "{error}");
    }
}

#[test]
fn a_shape_that_could_only_hang_in_the_air_is_refused() {
    let file = TextFile::new("it", "name = 'a'\npieces = ['cube', 'cube']\nshape = ['#', '', '#']");
    assert!(Puzzle::read(&file.unwrap()).unwrap_err().cause.contains("cannot be filled"));
}

#[test]
fn keys_that_a_puzzle_decides_are_refused_beside_it() {
    for key in ["width = 4", "size = [4, 4, 8]", "pieces = 'basic'", "practice = true"] {
        let error = Setup::<Cubes>::parse("puzzles", key).err().unwrap();
        assert!(error.cause.ends_with("cannot be set together with `puzzle`"), "{error}");
    }
    let error = Setup::<Cubes>::parse("puzzles", "puzzle = 21").err().unwrap();
    assert_eq!(error.cause, "must be from 1 to 20, not 21");
}
