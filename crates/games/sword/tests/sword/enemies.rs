//! Each kind of enemy, and what they all promise.

use std::collections::BTreeMap;

use pentacade_core::{Player, Rng, Seed, conformance};
use pentacade_sword::SwordAction::{Attack, Dash, Left, Up};
use pentacade_sword::{Activity, Event, Look, Scene, Shape, Team, Telegraph, Vector};

use crate::fight::{Fight, assert_on_floor};

const KINDS: [&str; 8] =
    ["slime", "slimelet", "charger", "archer", "knight", "boss", "boss-2", "boss-3"];

#[test]
fn a_slime_splits_and_its_young_outlive_the_swing() {
    let mut fight = Fight::against(&[("slime", 660, 250)], "enemy.slime.health = 10");
    let young = fight.tap(Attack).wait(30).scene().enemies;
    let young: Vec<_> =
        young.iter().map(|enemy| (enemy.kind.as_str(), enemy.look, enemy.health)).collect();
    assert_eq!(young, [("slimelet", Look::Slime, 10); 2]);
}

#[test]
fn a_charger_keeps_to_its_lane_and_is_stunned_by_the_wall() {
    let mut fight = Fight::against(&[("charger", 400, 250)], "floor.start = { x = 100, y = 220 }");
    fight.until(|fight| !fight.scene().telegraphs.is_empty());
    let Shape::Lane { to, .. } = fight.scene().telegraphs[0].shape else { panic!("not a lane") };
    fight.press(Up).until(|fight| fight.enemy().activity == Activity::Stunned);
    assert!(fight.enemy().position.distance(to) < 0.1);
    assert_eq!((to.x.round(), fight.hurts()), (26.0, 0));
    assert_eq!(fight.wait(90).enemy().activity, Activity::Stunned);
}

#[test]
fn a_rush_that_only_grazes_a_wall_still_ends_with_its_lane() {
    let changes = "floor.start = { x = 200, y = 25.5 }\nenemy.charger.speed = 0";
    let mut fight = Fight::against(&[("charger", 600, 26)], changes);
    fight.until(|fight| fight.enemy().activity == Activity::Stunned);
    assert_eq!((fight.enemy().position.x, fight.hurts()), (600.0, 0));
}

#[test]
fn an_archer_keeps_its_distance() {
    for x in [680, 1150] {
        let mut fight = Fight::against(&[("archer", x, 250)], "enemy.archer.attacks = []");
        let distance = fight.wait(200).enemy().position.distance(fight.hero().position);
        assert!((260.0..=420.0).contains(&distance), "{distance}");
    }
}

#[test]
fn an_arrow_can_be_slashed_back() {
    let mut fight = Fight::against(&[("archer", 900, 250), ("dummy", 30, 30)], "");
    fight.until(|fight| fight.scene().projectiles.iter().any(|arrow| arrow.position.x < 720.0));
    fight.tap(Attack).wait(8);
    assert_eq!(fight.scene().projectiles[0].team, Team::Hero);
    assert_eq!((fight.wait(40).scene().kills, fight.hurts()), (1, 0));
}

#[test]
fn a_knight_blocks_from_the_front_only() {
    let mut fight = Fight::against(&[("knight", 680, 250)], "enemy.knight.attacks = []");
    fight.tap(Attack).wait(30);
    assert_eq!(fight.count(|event| matches!(event, Event::Block { .. })), 1);
    assert!(fight.hits().is_empty());
    fight.tap(Dash).wait(10).aim(180.0).tap(Attack).wait(15);
    assert_eq!(fight.hits(), [10]);
}

#[test]
fn a_knight_is_open_after_its_swing() {
    let mut fight = Fight::against(&[("knight", 680, 250)], "hero.knockback.ticks = 0");
    fight.until(|fight| fight.hurts() == 1);
    assert_eq!(fight.wait(20).tap(Attack).wait(15).hits(), [10]);
}

#[test]
fn each_boss_has_three_patterns_of_its_own() {
    let strikes = |boss| {
        let mut fight = Fight::against(&[(boss, 740, 250)], "hero.health = 999");
        let mut seen = Vec::new();
        for _ in 0..2500 {
            let due: Vec<_> = fight.wait(1).scene().telegraphs;
            seen.extend(due.first().filter(|warning| warning.due == 1).map(|warning| {
                match warning.shape {
                    Shape::Circle { radius, .. } => format!("slam {radius}"),
                    Shape::Line { .. } => format!("volley {}", due.len()),
                    Shape::Lane { .. } => "rush".to_owned(),
                    Shape::Arc { .. } => "swing".to_owned(),
                }
            }));
        }
        seen.sort();
        seen.dedup();
        seen
    };
    assert_eq!(strikes("boss"), ["rush", "slam 150", "volley 5"]);
    assert_eq!(strikes("boss-2"), ["rush", "slam 140", "slam 220", "volley 12"]);
    let last = strikes("boss-3");
    assert!(
        ["rush", "slam 180", "volley 7"].iter().all(|strike| last.contains(&strike.to_string()))
    );
}

#[test]
fn every_attack_is_shown_half_a_second_ahead_and_lands_where_shown() {
    for kind in KINDS {
        let mut fight = Fight::against(&[(kind, 760, 250)], "hero.health = 999\nhero.damage = 1");
        let mut rng = Rng::new(Seed(1), kind, Player::ONE);
        let (mut shown, mut strikes, mut was_striking) = (0, 0, false);
        let mut warnings: Vec<Telegraph> = Vec::new();
        for _ in 0..3000 {
            conformance::step_at_random(&mut fight.session, &mut rng);
            let scene = fight.scene();
            let Some(enemy) = scene.enemies.first().filter(|enemy| enemy.kind.as_str() == kind)
            else {
                break;
            };
            if scene.held {
                continue;
            }
            let is_shown =
                |at, slack| warnings.iter().any(|warning| warning.shape.distance(at) <= slack);
            let new_arrows: Vec<_> = scene
                .projectiles
                .iter()
                .filter(|arrow| arrow.team == Team::Enemy && arrow.previous == enemy.position)
                .collect();
            let blade = enemy.blade.filter(|blade| blade.live);
            let slams =
                warnings.iter().any(|warning| warning.due == 1) && scene.telegraphs.is_empty();
            let is_striking = enemy.ramming || blade.is_some() || !new_arrows.is_empty() || slams;
            if is_striking && !was_striking {
                assert!(shown >= 30, "{kind} struck after {shown} ticks of warning");
                strikes += 1;
            }
            assert!(new_arrows.iter().all(|arrow| is_shown(arrow.position, 0.0)), "{kind}'s arrow");
            assert!(blade.is_none_or(|blade| is_shown(blade.tip, 0.1)), "{kind}'s blade");
            // A hop that clips a pillar slides round it, a little way off its line.
            let slack = if enemy.look == Look::Slime { 10.0 } else { 0.1 - enemy.radius };
            assert!(!enemy.ramming || is_shown(enemy.position, slack), "{kind}'s lane");

            was_striking = is_striking;
            shown = if scene.telegraphs.is_empty() { 0 } else { shown + 1 };
            if !scene.telegraphs.is_empty() {
                warnings = scene.telegraphs;
            } else {
                warnings.iter_mut().for_each(|warning| warning.due = 0);
            }
        }
        assert!(strikes >= 3, "{kind} struck only {strikes} times");
    }
}

#[test]
fn enemies_find_their_way_round_a_pillar() {
    for kind in KINDS {
        // The hero hides right behind the pillar at (800, 335).
        let mut fight = Fight::against(&[(kind, 1100, 335)], "floor.start = { x = 750, y = 335 }");
        fight.until(|fight| fight.hurts() > 0);
    }
}

#[test]
fn a_crowd_spreads_out() {
    let mut fight = Fight::against(&[("slime", 1000, 400); 30], "enemy.slime.attacks = []");
    let scene = fight.wait(600).scene();
    assert_on_floor(&scene);
    let places: BTreeMap<_, Vector> =
        scene.enemies.iter().map(|enemy| (enemy.id, enemy.position)).collect();
    for (id, place) in &places {
        let nearest =
            places.range(..id).map(|(_, other)| other.distance(*place)).fold(f32::MAX, f32::min);
        assert!(nearest > 24.0, "two slimes are {nearest} apart");
    }
}

#[test]
fn slimes_that_hop_into_one_corner_do_not_stay_stacked() {
    let mut fight = Fight::against(&[("slime", 300, 200); 12], "hero.health = 5000");
    fight.press(Up).press(Left).wait(600);
    let mut ticks_stacked = BTreeMap::new();
    for _ in 0..1200 {
        let Scene { enemies, .. } = fight.wait(1).scene();
        // In mid-hop they pass over each other.
        let landed = || enemies.iter().filter(|enemy| !enemy.ramming);
        let pairs = landed().flat_map(|a| landed().map(move |b| (a, b)));
        ticks_stacked = pairs
            .filter(|(a, b)| a.id < b.id && a.position.distance(b.position) < 3.0)
            .map(|(a, b)| ((a.id, b.id), ticks_stacked.get(&(a.id, b.id)).unwrap_or(&0) + 1))
            .collect();
        assert!(ticks_stacked.values().all(|&ticks: &u32| ticks <= 15), "{ticks_stacked:?}");
    }
}

#[test]
fn a_new_enemy_is_data_alone() {
    let bomber = "
        [enemy.bomber]
        look = 'slime'
        radius = 18
        health = 20
        damage = 2
        speed = 2.5
        score = 75
        attacks = [{ clip = 'burst', within = 80 }]

        [clip]
        burst = [{ ticks = 40, warn = true }, { hit = { blast = 90 } }, { ticks = 200 }]

        [[wave]]
        enemies = { bomber = 1 }";
    let mut fight = Fight::with(&[bomber, "hero.knockback.ticks = 0"]);
    fight.until(|fight| !fight.scene().telegraphs.is_empty());
    let bomber = fight.enemy();
    let shape = Shape::Circle { centre: bomber.position, radius: 90.0 };
    assert_eq!((bomber.kind.as_str(), fight.scene().telegraphs[0].shape), ("bomber", shape));
    assert_eq!(fight.wait(60).hero().health, 3);
    fight.aim((bomber.position - fight.hero().position).degrees()).combo();
    assert_eq!(fight.count(|event| matches!(event, Event::Kill { score: 75, .. })), 1);
}
