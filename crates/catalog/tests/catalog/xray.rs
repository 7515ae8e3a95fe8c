//! Sandboxes of the golden replays: exact until they are tampered with, and whole afterwards.

use std::path::Path;

use pentacade_catalog::{Catalog, Run};
use pentacade_core::xray::{AnySandbox, Change, Contents, Row, Slide, Table, Value};
use pentacade_core::{Action, Control, Player, Replay, Tick};
use pentacade_sword::{Sword, SwordAction};

/// Between them they have every kind of Sword's systems.
const SWORDS: [(&str, u64); 4] = [
    ("sword-arena", 3_000),
    ("sword-classic", 200),
    ("sword-quest-party", 900),
    ("sword-quest", 40_000),
];

fn golden(name: &str, tick: u64) -> Box<dyn Run> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/golden/{name}.replay"));
    let replay = Replay::from_bytes(&std::fs::read(path).unwrap()).unwrap();
    let mut run = Catalog::built_in().open(&replay).unwrap();
    run.seek(Tick(tick));
    run
}

fn levers(run: &mut Box<dyn Run>) -> &mut dyn AnySandbox {
    run.as_sandbox().unwrap()
}

fn slide(run: &mut Box<dyn Run>) -> Slide {
    levers(run).probe().unwrap().slide()
}

fn system(run: &mut Box<dyn Run>, name: &str) -> usize {
    let systems = levers(run).probe().unwrap().systems();
    systems.iter().position(|system| system.name.in_module() == name).unwrap()
}

fn change(row: &Row, component: &str, path: &str, value: Value) -> Change {
    let cell = row.cells.iter().find(|cell| cell.component.short() == component).unwrap();
    Change { row: row.id, component: cell.component.clone(), path: path.to_owned(), value }
}

/// A view and a bot read the scene, so that must be there to read too.
fn play(run: &mut Box<dyn Run>, ticks: u32) {
    for _ in 0..ticks {
        run.step();
        run.forget_events();
        assert!(!run.game::<Sword>().unwrap().scene().heroes.is_empty());
    }
}

#[test]
fn a_sandbox_goes_the_way_of_its_replay_forwards_and_backwards() {
    for name in
        ["blocks-marathon-r2-by-hand", "cubes-versus", "snake-party", "fruit-versus", "sword-arena"]
    {
        let mut original = golden(name, 40);
        let mut copy = original.sandbox().unwrap();
        for _ in 0..700 {
            original.step();
            copy.step();
        }
        assert_eq!(copy.outcome(), original.outcome(), "{name}");
        while copy.tick() > Tick(0) {
            let before = copy.tick();
            levers(&mut copy).step_back();
            assert_eq!(copy.tick().0, before.0 - 1, "{name}");
            if copy.tick().0.is_multiple_of(37) {
                original.seek(copy.tick());
                assert_eq!(copy.outcome(), original.outcome(), "{name}");
            }
        }
    }
}

#[test]
fn a_tick_played_one_system_at_a_time_is_the_same_tick() {
    for (name, tick) in SWORDS {
        let mut original = golden(name, tick);
        let mut copy = original.sandbox().unwrap();
        let mut steps = 0;
        while copy.tick().0 <= tick + 120 && !copy.is_at_end() {
            levers(&mut copy).step_system();
            steps += 1;
        }
        copy.step();
        original.seek(copy.tick());
        assert_eq!(copy.outcome(), original.outcome(), "{name}");
        assert!(steps > 2_000, "{name}: {steps}");
    }
}

#[test]
fn a_system_changes_only_what_it_says_that_it_writes() {
    let mut copy = golden("sword-quest-party", 900).sandbox().unwrap();
    let mut written = 0;
    for _ in 0..3_000 {
        let before = slide(&mut copy);
        levers(&mut copy).step_system();
        let (mut after, ran) = (slide(&mut copy), levers(&mut copy).just_ran().unwrap());
        after.mark_changes(&before);
        let system = levers(&mut copy).probe().unwrap().systems()[ran].clone();
        // The first also takes the tick's inputs.
        for row in after.rows.iter().filter(|row| row.is_changed() && ran > 0) {
            assert!(system.has_commands || system.writes(row), "{:?}: {row:?}", system.name);
            written += 1;
        }
    }
    assert!(written > 100, "{written}");
}

#[test]
fn every_component_of_sword_can_be_read() {
    let mut run = golden("sword-quest", 0);
    let mut kinds = std::collections::BTreeSet::new();
    while !run.is_at_end() {
        for cell in slide(&mut run.sandbox().unwrap()).rows.into_iter().flat_map(|row| row.cells) {
            assert!(!matches!(cell.contents, Contents::Unread(_)), "{:?}", cell.component);
            kinds.insert(cell.component);
        }
        run.seek(Tick(run.tick().0 + 2_000));
    }
    assert!(kinds.len() > 35, "{kinds:?}");
}

#[test]
fn with_travel_off_nobody_moves_and_going_back_undoes_a_change() {
    let mut copy = golden("sword-classic", 20).sandbox().unwrap();
    let hero = |run: &dyn Run| run.game::<Sword>().unwrap().scene().hero;
    let (start, travel) = (hero(&*copy).position, system(&mut copy, "movement::travel"));
    levers(&mut copy).flip(travel);
    copy.send(Player::ONE, Control::Press(SwordAction::Up.number()));
    play(&mut copy, 10);
    assert_eq!(hero(&*copy).position, start);
    levers(&mut copy).flip(travel);
    play(&mut copy, 1);
    assert!(hero(&*copy).position.y > start.y);

    let moved = change(&slide(&mut copy).rows[0], "Position", "x", Value::Real(77.0));
    assert!(levers(&mut copy).change(&moved));
    assert_eq!(hero(&*copy).position.x, 77.0);
    levers(&mut copy).step_back();
    assert_eq!(hero(&*copy).position, start);
}

#[test]
fn a_sandbox_gives_no_file_but_its_originals() {
    let original = golden("sword-classic", 20);
    let mut copy = original.sandbox().unwrap();
    copy.send(Player::ONE, Control::Press(SwordAction::Up.number()));
    play(&mut copy, 50);
    let file = |run: &dyn Run| run.replay(&Default::default()).to_bytes();
    assert_eq!(file(&*copy), file(&*original));
}

fn panics(trial: impl FnOnce()) -> bool {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(trial)).is_err()
}

#[test]
fn sword_plays_on_with_any_system_off() {
    let mut fatal = Vec::new();
    for (name, tick) in SWORDS {
        let original = golden(name, tick);
        let systems = levers(&mut original.sandbox().unwrap()).probe().unwrap().systems().to_vec();
        for (index, system) in systems.iter().enumerate() {
            let mut copy = original.sandbox().unwrap();
            let off_and_on = || {
                for ticks in [900, 120] {
                    levers(&mut copy).flip(index);
                    play(&mut copy, ticks);
                }
            };
            fatal.extend(panics(off_and_on).then(|| system.name.in_module()));
        }
    }
    assert_eq!(fatal, [""; 0]);
}

/// Each field that can be changed, in one entity of each archetype, at the ends of its range.
fn extreme_changes(rows: &[Row]) -> Vec<Change> {
    let mut changes = Vec::new();
    for row in Table::all_of(rows).iter().map(|table| table.rows[0]) {
        for (cell, field) in
            row.cells.iter().flat_map(|it| it.fields().iter().map(move |field| (it, field)))
        {
            let values = ["0", "255", "10000", "-10000"].map(|text| field.value?.typed(text));
            let set = |value| change(row, &cell.component.short(), &field.path, value);
            changes.extend(values.into_iter().flatten().map(set));
        }
    }
    changes
}

#[test]
fn sword_plays_on_with_any_value_that_it_takes() {
    let (mut taken, mut fatal) = (0, Vec::new());
    for (name, tick) in SWORDS {
        let original = golden(name, tick);
        for change in extreme_changes(&slide(&mut original.sandbox().unwrap()).rows) {
            let mut copy = original.sandbox().unwrap();
            if levers(&mut copy).change(&change) {
                taken += 1;
                fatal.extend(panics(|| play(&mut copy, 90)).then_some(change));
            }
        }
    }
    assert_eq!(fatal, []);
    assert!(taken > 300, "{taken}");
}

#[test]
fn with_land_off_nobody_is_hurt_and_with_bury_off_the_dead_stay() {
    let enemies_after = |name| {
        let mut copy = golden("sword-arena", 0).sandbox().unwrap();
        let off = system(&mut copy, name);
        levers(&mut copy).flip(off);
        play(&mut copy, 400);
        copy.game::<Sword>().unwrap().scene().enemies
    };
    let unhurt = enemies_after("damage::land");
    assert!(!unhurt.is_empty() && unhurt.iter().all(|enemy| enemy.health == enemy.max_health));
    assert!(enemies_after("death::bury").iter().any(|enemy| enemy.health == 0));
}
