//! Rules files, good and bad.

use pentacade_core::{Game, Seed, Setup};
use pentacade_sword::{ARENA_RULES, CLASSIC_RULES, Sword};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use crate::fight::{Fight, arena_with, assert_on_floor, load};

#[track_caller]
fn refusal(rules: &str) -> String {
    load(rules, "").err().expect("the rules should be refused").to_string()
}

#[test]
fn a_copy_as_people_save_it_is_the_same_rules() {
    let saved = format!("\u{feff}{}", ARENA_RULES.replace('\n', "  \r\n"));
    let built_in = Setup::<Sword>::parse("arena", "").unwrap();
    assert_eq!(load(&saved, "").unwrap().rules_id(), built_in.rules_id());
}

#[test]
fn capitals_decimal_points_and_wide_spaces_make_the_same_rules() {
    let typed = CLASSIC_RULES.replace("\"blade\"", "\"Blade\"").replace("= 100\n", "= 100.0\n");
    let typed = typed.replace(" = ", "\u{a0}=\u{3000}");
    assert_eq!(load(&typed, "").unwrap().rules_id(), load(CLASSIC_RULES, "").unwrap().rules_id());
}

#[test]
fn an_error_names_the_file_line_key_and_cause() {
    let line = 1 + CLASSIC_RULES.lines().position(|line| line == "radius = 15").unwrap();
    assert_eq!(
        refusal(&CLASSIC_RULES.replace("radius = 15", "radius = -15")),
        format!("mine.toml, line {line}: enemy.chaser.radius: must be from 4 to 100, not -15")
    );
}

#[test]
fn each_kind_of_mistake_is_named() {
    for (changes, expected) in [
        ("wave = [{ enemies = { slim = 1 } }]", "wave[0].enemies.slim: unknown enemy `slim`"),
        ("wave = [{ placed = [{ enemy = 'x', x = 1, y = 1 }] }]", "placed[0].enemy: unknown enemy"),
        ("wave = [{ placed = [{ enemy = 'slime', x = -1, y = 1 }] }]", "placed[0].x: must be"),
        ("wave = [{}]", "wave[0].enemies: the wave has no enemies"),
        ("wave = []", "wave: there must be at least one wave"),
        ("wave = [{ enemies = { archer = 20001 } }]", "wave[0].enemies: 20001 enemies"),
        ("wave = [{ enemies = { slime = 7000 } }]", "21000 enemies, counting splits"),
        ("wave = [{ enemies = { slime = 4294967295 } }]", "more than the limit of 20000"),
        ("enemy.slime.splits = { slimelet = 4294967295 }", "enemy.slime.splits: makes more"),
        ("enemy.slime.splits = { goo = 1 }", "enemy.slime.splits.goo: unknown enemy"),
        ("enemy.slime.hurt = 'ouch'", "enemy.slime.hurt: unknown clip `ouch`"),
        ("enemy.slime.look = 'dragon'", "enemy.slime.look: unknown variant `dragon`"),
        ("enemy.slime.helth = 3", "unknown field `helth`"),
        ("enemy.slime.health = -3", "enemy.slime.health: `-3` is out of range"),
        ("enemy.'a b' = {}", "a name is 1 to 40 ASCII letters"),
        ("clip.slash = []", "clip.slash: the clip is empty"),
        ("clip.slash = [{ ticks = 0 }]", "clip.slash[0].ticks: must be from 1"),
        ("clip.hop = [{}, { forward = inf }]", "clip.hop[1].forward: must be from"),
        ("hero.speed = nan", "hero.speed: must be from 0 to 200, not NaN"),
        ("hero.splits = { slime = 1 }", "hero.splits: only an enemy"),
        ("floor.width = 1e300", "floor.width: must be from"),
        ("upgrade.ward.gives.ward = -1", "upgrade.ward.gives.ward: must be from 0"),
        ("upgrade.ward.gives.luck = 1", "unknown variant `luck`"),
    ] {
        let error = refusal(&arena_with(&[changes]));
        assert!(error.starts_with("mine.toml, line ") && error.contains(expected), "{error}");
    }
}

#[test]
fn a_missing_file_is_reported_at_its_key() {
    let error = Setup::<Sword>::parse("arena", "rules = 'gone.toml'").err().unwrap().to_string();
    assert_eq!(error, "setup, line 1: rules: there is no file or built-in called `gone.toml`");
}

#[test]
fn a_wave_at_the_limit_plays() {
    let mut fight =
        Fight::with(&["wave = [{ enemies = { archer = 20000 } }]\ntiming.spawn_mark = 0"]);
    let scene = fight.wait(3).scene();
    assert_eq!(scene.enemies.len(), 20_000);
    assert_on_floor(&scene);
}

pub(crate) fn numbers(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Number(_) => vec![value],
        Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(numbers).collect(),
        _ => Vec::new(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 16,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Rules also come out of replays, as JSON that nothing has checked.
    #[test]
    fn any_numbers_are_refused_or_play(
        edits in prop::collection::vec(
            (any::<prop::sample::Index>(), prop::sample::select(&[0, 1, 2, 4, 100, 200, 255, 3600, 65535, -1])),
            60,
        ),
    ) {
        let crowd = "wave = [{ enemies = { slime = 2, charger = 1, archer = 1, knight = 1, boss-3 = 1 } }]";
        let mut setup = load(&arena_with(&[crowd]), "endless = true").unwrap();
        let mut json = serde_json::to_value(&setup.rules).unwrap();
        for (place, number) in edits {
            let mut edited = json.clone();
            let mut all = numbers(&mut edited);
            let place = place.index(all.len());
            *all[place] = number.into();
            if let Ok(rules) = serde_json::from_value(edited.clone())
                && Sword::start(&rules, Seed(0)).is_ok()
            {
                (json, setup.rules) = (edited, rules);
            }
        }
        let mut fight = Fight::by_bot(&setup, 0);
        (0..300).for_each(|_| assert_on_floor(&fight.wait(1).scene()));
    }
}
