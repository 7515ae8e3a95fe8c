//! Each game's setups, as people type them.

use pentacade_blocks::Blocks;
use pentacade_core::{Game, Setup};
use pentacade_cubes::Cubes;
use pentacade_fruit::Fruit;
use pentacade_snake::Snake;
use pentacade_sword::Sword;

use crate::sim::runner;

#[track_caller]
fn assert_same<G: Game>(mode: &str, typed: &str, clean: &str) {
    let read = |keys| {
        Setup::<G>::parse(mode, keys).map(|setup| (setup.rules_id(), setup.handling)).unwrap()
    };
    assert_eq!(read(typed), read(clean));
}

#[test]
fn words_may_be_in_any_case() {
    assert_same::<Blocks>("versus", "rival = 'Person'", "rival = 'person'");
    assert_same::<Cubes>("custom", "randomizer = 'UNIFORM'", "randomizer = 'uniform'");
    assert_same::<Snake>("arcade", "edges = 'Wrap'", "edges = 'wrap'");
    assert_same::<Fruit>("orchard", "model = 'Solid'", "");
    assert_same::<Sword>("arena", "rules = 'Arena'\ndifficulty = 'Hard'", "difficulty = 'hard'");
}

#[test]
fn a_whole_number_may_have_a_decimal_point_or_none() {
    assert_same::<Blocks>("sprint", "das_ms = 100.0", "das_ms = 100");
    assert_same::<Cubes>("custom", "size = [4.0, 4.0, 8.0]", "size = [4, 4, 8]");
    assert_same::<Snake>("maze", "level = 3.0", "level = 3");
    let clean = "fruit = [{tier = 1, x = 100.0, y = 20.0}]";
    assert_same::<Fruit>("orchard", "fruit = [{tier = 1.0, x = 100, y = 20}]", clean);
}

#[test]
fn a_queue_may_be_spaced_out() {
    assert_same::<Blocks>("practice", "queue = '''\nT I\nＯ\n'''", "queue = 'TIO'");
}

#[test]
fn a_number_may_be_quoted_and_a_key_capitalised() {
    assert_same::<Blocks>(
        "sprint",
        "DAS_ms = '100'\nGravity = 'False'",
        "das_ms = 100\ngravity = false",
    );
    assert_same::<Blocks>("sprint", "Scoring.Combo_Points = '7'", "scoring.combo_points = 7");
    assert_same::<Cubes>("custom", "Size = ['4', '4', '8']", "size = [4, 4, 8]");
    assert_same::<Cubes>(
        "custom",
        "Pieces = [{Name = '1', Slices = ['o']}]",
        "pieces = [{name = '1', slices = ['o']}]",
    );
    assert_same::<Snake>("arcade", "Width = '12'", "width = 12");
    assert_same::<Snake>("maze", "level = '3'", "level = 3");
    assert_same::<Fruit>(
        "orchard",
        "Fruit = [{Tier = '1', X = '100', Y = 20}]",
        "fruit = [{tier = 1, x = 100, y = 20}]",
    );
    let typed = "[Rules]\nFloor = {Width = '800', height = 600, Start = {X = 5, y = 5}}\nHero = {}
        Moves.Combo = ['cut']\nEnemy.a = {Walk = {Creep = {Share = 1, within = 9}}}\nWave = [{Enemies = {a = '1'}}]
        Clip = {idle = [{}], hurt = [{}], cut = [{Hit = {Blast = 9}}]}
        Upgrade.u = {name = '', description = '', Gives = {Reach = 1}}";
    assert_same::<Sword>("arena", typed, &typed.to_lowercase());
}

#[test]
fn a_mistake_is_blamed_on_what_was_typed() {
    let level = "level = 'a.txt'";
    for (run, setup, text, start) in [
        (
            "snake arcade",
            "width = −3",
            "",
            "setup, line 1: width: `-3` is out of range (columns, 2 to 200)",
        ),
        ("snake arcade", "\nWidth = '300'", "", "setup, line 2: width: must be from 2 to 200"),
        ("snake arcade", "width = 9\nWidth = 9", "", "setup, line 1: width: is given twice"),
        ("snake maze", level, "# rooms", "a.txt, line 1: a comment starts with `;`"),
        ("snake maze", level, "# goal = 3", "a.txt, line 1: a comment starts with `;`"),
        ("snake maze", level, "Goal: 10", "a.txt, line 1: a key needs `=`"),
        ("cubes standard", "floor = '#'", "", "setup, line 1: floor: piece `"),
        ("blocks marathon", "rival = 'bot'", "", "setup, line 1: rival: `goal_lines` must be 0"),
        (
            "blocks versus",
            "goal_lines = 5",
            "",
            "setup, line 1: goal_lines: `goal_lines` must be 0",
        ),
        ("blocks marathon", "dig_rows = 5", "", "setup, line 1: dig_rows: `goal_lines` must be 0"),
    ] {
        let error = runner(run, setup, text).err().unwrap().to_string();
        assert!(error.starts_with(start), "{error}");
    }
}
