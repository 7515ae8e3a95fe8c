//! Mistakes in a quest's file.

use pentacade_core::Setup;
use pentacade_sword::{QUEST_RULES, Sword};

use super::stage::Stage;
use crate::fight::load;

#[track_caller]
fn assert_refused(stage: Stage, expected: &str) {
    let error = stage.load().err().expect(expected).to_string();
    assert!(error.starts_with("mine.toml, line ") && error.contains(expected), "{error}");
}

/// The built-in file with the third row of its first room changed, and that row's line.
fn with_a_row(change: impl Fn(&str) -> String) -> (String, usize) {
    let mut lines: Vec<_> = QUEST_RULES.lines().map(String::from).collect();
    let line =
        lines.iter().position(|line| line.starts_with("    \"") && line.contains("....")).unwrap()
            + 2;
    lines[line] = format!("\"{}\",", change(lines[line].trim().trim_matches(['"', ','])));
    (lines.join("\n"), line + 1)
}

#[test]
fn a_copy_as_people_type_and_save_it_is_the_same_rules() {
    let (padded, _) = with_a_row(|row| format!(" {row}  "));
    let saved = format!("\u{feff}{}", padded.replace('\n', "  \r\n"));
    let built_in = Setup::<Sword>::parse("quest", "").unwrap();
    assert_eq!(load(&saved, "weapon = 'sword'").unwrap().rules_id(), built_in.rules_id());
}

#[test]
fn a_mistake_in_a_room_is_given_at_its_rows_line() {
    for (typed, cause) in [
        ("x", "[2]: unknown tile `x`; the tiles are . # O"),
        ("．", "[2]: unknown tile `．`"),
        ("", "[2]: has 23 tiles, but the floor has 24"),
    ] {
        let (rules, line) = with_a_row(|row| row.replacen('.', typed, 1));
        let error = load(&rules, "").err().unwrap().to_string();
        assert!(
            error.starts_with(&format!("mine.toml, line {line}: room.")) && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn a_room_that_could_not_be_finished_is_refused() {
    let room = |sign, columns, rows| Stage::alone().tiles(sign, columns, rows);
    assert_refused(
        room('#', 1..2, 0..10),
        "room.staged[9]: the tile in column 1 cannot be walked to",
    );
    assert_refused(room('_', 0..24, 3..4), "cannot be walked to from `@`");
    assert_refused(
        room('p', 9..10, 9..10),
        "room.staged[0]: the tile in column 10 is under a door",
    );
    assert_refused(room('.', 12..13, 5..6), "needs one `@`, and has 0");
    assert_refused(room('$', 0..1, 0..1), "needs one `$`, and has 2");
}

#[test]
fn each_kind_of_mistake_is_named() {
    for (changes, expected) in [
        ("floor.width = 1210", "floor.width: must be a whole number of tiles"),
        ("floor.width = 3200", "floor.width: must be from 400 to 1600"),
        ("floor.height = 550", "room.open: has 10 rows, but the floor has 11"),
        ("hero.radius = 25", "hero.radius: must be from 4 to 24"),
        (
            "enemy.dummy.splits.toad = 1",
            "`toad` has a radius over 24, so it can only be a region's boss",
        ),
        ("enemy.dummy.splits.bat = 500", "makes more than the limit of 500 enemies"),
        (
            "enemy.toad.behaviours.summon.enemy = 'golem'",
            "summon.enemy: `golem` has a radius over 24",
        ),
        (
            "enemy.bat.behaviours.summon = { enemy = 'bat', count = 1, every = 99, most = 9 }",
            "summons too",
        ),
        ("enemy.bat.behaviours.swim = {}", "unknown field `swim`"),
        ("enemy.priest.behaviours.mend.every = 0", "behaviours.mend.every: must be from 1"),
        ("enemy.mole.attacks = []", "enemy.mole.idle: always dodges"),
        ("enemy.mole.attacks = [{ clip = 'erupt', within = 0 }]", "enemy.mole.idle: always dodges"),
        ("hero.behaviours.flying = {}", "hero.behaviours: only an enemy"),
        ("weapon.spear.combo = ['throw']", "weapon.spear.combo: no frame hits"),
        ("weapon.spear.held = 'twirl'", "weapon.spear.held: unknown clip `twirl`"),
        ("weapon.spear.unlocked_by = 'luck'", "unknown feat `luck`"),
        ("upgrade.poise.needs = ['luck']", "upgrade.poise.needs: unknown upgrade `luck`"),
        ("upgrade.poise.weapons = ['bow']", "unknown weapon `bow`"),
        ("quest.doors.coins = 0", "quest.doors: needs two rewards that are fought for"),
        ("quest.hazards.spike_rhythm.live = 0", "spike_rhythm.live: must be from 1"),
        ("together.raise_ticks = 0", "together.raise_ticks: must be from 1"),
    ] {
        assert_refused(Stage::alone().with(changes), expected);
    }
    assert_refused(
        Stage::against(&[("toad", 99, 99)]),
        "placed[0].enemy: `toad` has a radius over 24",
    );
    assert_refused(Stage::alone().wave("enemies.bat = 501"), "is more than the limit of 500");
    assert_refused(Stage::stroll(0), "length: must be from 1 to 50");
}

#[test]
fn each_mistake_in_a_setup_is_named() {
    for (keys, expected) in [
        (
            "weapon = 'bow'",
            "weapon: unknown weapon `bow`; the file has daggers, hammer, spear, sword",
        ),
        ("vows = ['silence']", "vows: unknown vow `silence`"),
        ("heroes = 0", "heroes: must be from 1 to 4, not 0"),
        ("heroes = 2\ncompanions = 2", "companions: must be from 0 to 1, not 2"),
        ("endless = true", "endless: a quest ends with its last boss"),
    ] {
        let error = Setup::<Sword>::parse("quest", keys).err().unwrap().to_string();
        assert!(error.starts_with("setup, line ") && error.contains(expected), "{error}");
    }
}
