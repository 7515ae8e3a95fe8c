//! Puzzles that players write.

use pentacade_core::replay::Provenance;
use pentacade_core::{Replay, Seed, Session, Setup, TextFile};
use pentacade_fruit::Fruit;
use pentacade_fruit::puzzles::Puzzle;

const MANUAL: &str = include_str!("../../../../../docs/games/fruit-puzzles.md");
const FILE: &str = "name = \"Mine\"
pile = [
    { tier = 3, x = 100 },
    { stone = \"cracked\", x = 300 },
]
queue = [3, 1]
goal = { make = 4 }
solution = [100]
";

fn read(text: &str) -> Result<Puzzle, String> {
    Puzzle::read(&TextFile::new("mine.toml", text).unwrap()).map_err(|error| error.to_string())
}

#[test]
fn the_manuals_example_is_a_puzzle() {
    let example = MANUAL.split("```toml").nth(1).and_then(|rest| rest.split("```").next());
    assert!(!read(example.unwrap()).unwrap().solution().is_empty());
}

#[test]
fn a_file_as_people_save_it_is_the_same_puzzle() {
    let saved = format!("\u{feff}{}", FILE.replace('\n', " \r\n"));
    let typed = FILE.replace("tier = 3", "Tier = \"3\"").replace("cracked", "Cracked");
    for text in [saved, typed, FILE.replace("make = 4", "Make = 4.0")] {
        assert_eq!(read(&text).unwrap(), read(FILE).unwrap());
    }
}

#[test]
fn an_error_names_its_line_and_cause() {
    for (right, wrong, error) in [
        ("\"Mine\"", "\" \"", "line 1: name: is empty"),
        ("\"Mine\"", "\"a\"\nwidth = 100", "line 2: width: must be from 259 to 1000, not 100"),
        ("tier = 3", "tier = 12", "line 3: pile[0].tier: unknown tier 12; the tiers are 1 to 11"),
        ("tier = 3, ", "", "line 3: pile[0]: needs either a `tier` or a `stone`"),
        ("x = 300", "x = 440", "line 4: pile[1].x: 440 is outside the jar"),
        ("[3, 1]", "[]", "line 6: queue: the list's length must be from 1 to 12, not 0"),
        ("[3, 1]", "[3, 0]", "line 6: queue[1]: unknown tier 0"),
        ("make = 4", "break = 2", "line 7: goal.break: must be from 1 to 1, not 2"),
        ("make = 4", "leave = 1", "line 7: goal: is reached before any drop"),
        ("make = 4", "mix = 4", "line 7: goal"),
        ("[100]", "[400]", "line 8: solution[0]: does not reach the goal"),
        ("[100]", "[100, 9]", "line 8: solution[1]: goes on after the goal is reached"),
        ("[100]", "[nan]", "line 8: solution[0]: must be from 0 to 448"),
        ("[100]", "[100]\nstars = [1, 2]", "line 9: stars[1]: must be from 1 to 1, not 2"),
    ] {
        let found = read(&FILE.replacen(right, wrong, 1)).unwrap_err();
        assert!(found.starts_with(&format!("mine.toml, {error}")), "{found}");
    }
}

#[test]
fn rewording_keeps_a_puzzles_bests_and_changing_it_does_not() {
    let header = |file: &str| {
        let setup = Setup::<Fruit>::parse("puzzles", &format!("[puzzle]\n{file}")).unwrap();
        Replay::of(&Session::new(&setup, Seed(0)).unwrap(), &Provenance::default()).header
    };
    let is_kept = |old, new| header(FILE).shares_rules_with(&header(&FILE.replace(old, new)));
    assert!(is_kept("\"Mine\"", "\"Yours\"\ntip = \"Aim.\""));
    assert!(!is_kept("x = 300", "x = 301"));
}
