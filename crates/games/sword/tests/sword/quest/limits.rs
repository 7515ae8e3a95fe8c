//! Odd and extreme files that are accepted, and so must play.

use pentacade_core::{Game, Player, Rng, Seed, conformance};
use pentacade_sword::SwordAction::{Attack, Dash, Right};
use pentacade_sword::{Phase, PropKind, Reward, Sword};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::promises::assert_on_firm_floor;
use super::stage::{BUILT_IN, Stage};
use super::tour::clearance;
use crate::fight::{Fight, load};
use crate::rules_file::numbers;

#[test]
fn with_no_odds_nothing_is_offered_and_the_doors_open() {
    let mut fight =
        Stage::stroll(2).with("quest.odds = { common = 0, rare = 0, epic = 0, pair = 0 }").start();
    let wares = fight.go_on(Reward::Stall).props(|kind| matches!(kind, PropKind::Ware { .. }));
    assert_eq!((fight.scene().owned.len(), wares.len()), (0, 1));
}

#[test]
fn discounts_stop_at_nothing() {
    let free = "upgrade.haggler.gives.haggle = 3
        vow = { fury.changes.dearer = -0.5, iron.changes.dearer = -0.5, swarm.changes.dearer = -0.5 }";
    let stage = Stage::stroll(2).with(free).keys("vows = ['fury', 'iron', 'swarm']");
    let heart = PropKind::Ware { upgrade: None, price: 0 };
    assert_eq!(
        stage.offering(&["haggler"]).start().go_on(Reward::Stall).props(|it| *it == heart).len(),
        1
    );
}

#[test]
fn growth_splits_bombs_and_coins_are_capped() {
    let flood = "difficulty.normal.more_enemies = 10
        hero.health = 1000000
        enemy.dummy = { idle = 'rain', splits.twig = 3, coins = 255, health = 1 }
        enemy.twig = { health = 1000000 }
        clip.rain = [{ lob = { count = 8, blast = { fuse = 600 } } }]
        clip.slash = [{ hit = { blast = 2000 } }]";
    let mut fight = Stage::alone().wave("enemies.dummy = 100").with(flood).start();
    let scene = fight.wait(4).scene();
    assert_eq!((scene.enemies.len(), scene.bombs.len()), (500, 1024));
    let scene = fight.tap(Attack).scene();
    assert_eq!((scene.enemies.len(), fight.quest().coins), (500, 500 * 255));
}

#[test]
fn a_tick_of_many_blasts_stops_at_the_work_that_it_is_allowed() {
    let rain = "enemy.dummy.idle = 'rain'
        clip.rain = [{ lob = { blast = { radius = 2000, fuse = 1, harm = { heroes = 0, enemies = 1 } } } }]";
    let setup = Stage::alone().wave("enemies.dummy = 500").with(rain).load().unwrap();
    let work = |most| {
        let mut game = Sword::start(&setup.rules, Seed(0)).unwrap();
        (0..2).for_each(|_| game.tick(&[], &mut Vec::new()));
        let mut events = Vec::new();
        (game.tick_within(&[], &mut events, most), events.len())
    };
    let (whole, cut_short) = (work(u64::MAX), work(100_000));
    assert!(whole.0 > 32 * 500 * 80 && whole.1 < 34 * 500 + 1000, "{whole:?}");
    assert!(cut_short.1 < whole.1 / 4, "{cut_short:?}");
}

#[test]
fn an_enemy_placed_in_a_sealed_nook_arrives_outside_it() {
    let stage = Stage::against(&[("dummy", 25, 25)]).tiles('#', 0..3, 0..3).tiles('p', 0..1, 0..1);
    let at = stage.start().enemy().position;
    assert!(at.x > 150.0 || at.y > 150.0, "{at:?}");
}

#[test]
fn a_hero_who_comes_down_between_a_pit_and_a_pillar_can_walk_away() {
    for degrees in (-12..=12).step_by(3) {
        let stage = Stage::alone().tiles('_', 13..15, 3..8).tiles('O', 16..17, 3..8).tiles(
            'O',
            15..16,
            5..6,
        );
        let mut fight = stage.with("hero.health = 99").start();
        let landed = fight.aim(degrees as f32 * 3.0).tap(Dash).wait(20).hero().position;
        let mut rng = Rng::new(Seed(0), "wriggle", Player::ONE);
        let moves = (0..200).any(|_| {
            let way = pentacade_sword::Vector::new(rng.unit() - 0.5, rng.unit() - 0.5) * 100.0;
            assert_on_firm_floor(&fight.steer(0, way).wait(5).scene());
            fight.hero().position.distance(landed) > 20.0
        });
        assert!(moves, "wedged at {landed:?}");
    }
}

#[test]
fn a_heros_frames_may_have_an_enemys_keys() {
    let odd = "clip.slash = [{ ticks = 9, leap = true, buried = true, lob = {}, shoot = { homing = 9 }, hit = 'blade' }]";
    let mut fight = Stage::against_dummy(700).with(odd).start();
    let scene = fight.press(Right).tap(Attack).wait(2).scene();
    assert!(scene.hero.buried && scene.hero.height > 0.0 && scene.bombs.is_empty());
    assert_eq!(fight.wait(30).hits(), [100, 100]);
}

#[test]
fn the_quests_enemies_and_weapons_play_in_an_arena() {
    let mut rules = BUILT_IN.clone();
    rules.remove("quest");
    let kinds: Vec<_> =
        rules["enemy"].as_table().unwrap().keys().map(|it| format!("{it} = 1")).collect();
    let changes = format!("hero.health = 999\nwave = [{{ enemies = {{ {} }} }}]", kinds.join(", "));
    crate::fight::merge(&mut rules, changes.parse().unwrap());
    let mut fight = Fight::of(&load(&rules.to_string(), "weapon = 'hammer'").unwrap(), 0);
    (0..1200).for_each(|_| assert_on_firm_floor(&fight.tap(Attack).scene()));
    assert!(fight.scene().kills > 0 && fight.scene().phase == Phase::Fighting);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 6,
        rng_seed: RngSeed::Fixed(1),
        max_shrink_iters: 0,
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_numbers_are_refused_or_play(
        edits in prop::collection::vec(
            (any::<prop::sample::Index>(), prop::sample::select(&[0, 1, 2, 4, 24, 200, 255, 3600, 65535, -1])),
            60,
        ),
    ) {
        let crowd = "enemies = { bomber = 1, bat = 1, mage = 1, mole = 1, priest = 1, blastling = 2, slime = 1 }";
        let room = "_#O^~vbp<".chars().zip(14..).fold(Stage::alone(), |it, (sign, x)| it.tiles(sign, x..x + 1, 2 + x % 2 * 3..4 + x % 2 * 3));
        let mut setup = room.wave(crowd).offering(&[]).keys("heroes = 2\nvows = ['swarm']").with("together.choice_ticks = 1").load().unwrap();
        let mut json = serde_json::to_value(&setup.rules).unwrap();
        for (place, number) in edits {
            let mut edited = json.clone();
            let mut all = numbers(&mut edited);
            // Most of a file is frames that this room never plays, with every key written out.
            all.retain(|number| number.as_f64() != Some(0.0));
            let place = place.index(all.len());
            *all[place] = number.into();
            if let Ok(rules) = serde_json::from_value(edited.clone())
                && Sword::start(&rules, Seed(0)).is_ok()
            {
                (json, setup.rules) = (edited, rules);
            }
        }
        let (mut fight, mut rng) = (Fight::of(&setup, 0), Rng::new(Seed(0), "hands", Player::ONE));
        for _ in 0..400 {
            conformance::step_at_random(&mut fight.session, &mut rng);
            let scene = fight.scene();
            assert!(scene.bodies().all(|body| clearance(&scene, body.position) > body.radius - 0.3));
        }
    }
}
