//! What replays cost to play, counted in work and never in time.

use pentacade_catalog::Catalog;
use pentacade_core::{Replay, ReplayError, Tick, WorkBudget};

use crate::sim::sim;

/// Each of 10,000 enemies dies in a blast that reaches 10,000 more.
const CHAIN_OF_BLASTS: &str = "[rules]
floor = { width = 800, height = 600, start = { x = 50, y = 50 } }
hero = {}
moves.combo = ['boom']
enemy = { a = { radius = 4, health = 1 }, b = { radius = 4, health = 1000000 } }
wave = [{ enemies = { a = 1 } }, { enemies = { a = 10000, b = 10000 } }]
clip = { idle = [{}], hurt = [{}], boom = [{ hit = { blast = 2000 } }] }
perks.blast_radius = 2000
upgrade.keg = { name = 'k', description = 'k', gives = { kill-blast = 1 } }";
const SET_OFF_THE_CHAIN: &str =
    "wait 5; tap attack; wait 60; tap choose-1; wait 5; tap attack; wait 5";

fn work(replay: &Replay) -> u64 {
    let mut run = Catalog::built_in().open(replay).unwrap();
    run.seek(Tick(u64::MAX));
    assert_eq!(run.refusal(), None);
    run.work()
}

/// The hero shoots `arrows` a tick among `enemies` that are spread thin.
fn archery(arrows: u32, enemies: u32) -> Replay {
    let setup = format!(
        "[rules]
        floor = {{ width = 40000, height = 40000, start = {{ x = 50, y = 50 }} }}
        hero.idle = 'bow'
        moves.combo = ['bow']
        enemy.e = {{ radius = 4, health = 1000000 }}
        wave = [{{ enemies = {{ e = {enemies} }} }}]
        clip = {{ idle = [{{}}], hurt = [{{}}], bow = [{{ shoot = {{ count = {arrows}, speed = 1 }} }}] }}"
    );
    sim("sword arena", &setup, "wait 30").replay.unwrap()
}

#[test]
fn arrows_and_enemies_cost_their_sum_and_not_their_product() {
    assert!(work(&archery(64, 2000)) <= work(&archery(64, 1)) + work(&archery(1, 2000)));
}

#[test]
fn a_chain_of_blasts_plays_and_in_revision_1_is_refused() {
    let (catalog, played) =
        (Catalog::built_in(), sim("sword arena", CHAIN_OF_BLASTS, SET_OFF_THE_CHAIN));
    let mut replay = played.replay.unwrap();
    assert_eq!(played.report.state["kills"], 10_001);
    assert_eq!(catalog.verify(&replay), Ok(played.report));
    replay.header.revision = 1;
    assert_eq!(catalog.verify(&replay), Err(ReplayError::TooMuchWork(WorkBudget::USUAL)));
}

#[test]
fn a_replay_is_refused_by_its_budget_and_counted_once_however_it_is_watched() {
    let (catalog, replay) =
        (Catalog::built_in(), sim("fruit orchard", "", "tap drop; wait 100s").replay.unwrap());
    let whole = work(&replay);
    let scant = WorkBudget(whole - 1);
    assert_eq!(catalog.verify_within(&replay, scant), Err(ReplayError::TooMuchWork(scant)));
    assert!(catalog.verify_within(&replay, WorkBudget(10 * whole)).is_ok());

    let mut run = catalog.open(&replay).unwrap();
    [4000, 10, u64::MAX, 0, u64::MAX].into_iter().for_each(|tick| run.seek(Tick(tick)));
    assert_eq!(run.work(), whole);
}

#[test]
fn an_hour_of_any_golden_replay_takes_under_a_twentieth_of_the_budget() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden")).unwrap();
    for path in folder.map(|entry| entry.unwrap().path()) {
        let Ok(replay) = Replay::from_bytes(&std::fs::read(&path).unwrap()) else { continue };
        let seconds = replay.header.duration().as_secs_f64().max(1.0);
        let an_hour = (work(&replay) as f64 * 3600.0 / seconds) as u64;
        println!("{an_hour:>12} an hour: {}", path.file_name().unwrap().display());
        assert!(an_hour < WorkBudget::USUAL.0 / 20, "{}", path.display());
    }
}

#[test]
fn a_short_replay_cannot_spend_the_whole_budget() {
    let replay = sim("snake classic", "", "wait 100").replay.unwrap();
    let verdict =
        |times| Catalog::built_in().verify_within(&replay, WorkBudget(times * work(&replay)));
    assert!(matches!(verdict(50), Err(ReplayError::TooMuchWork(_))));
    assert!(verdict(1000).is_ok());
}
