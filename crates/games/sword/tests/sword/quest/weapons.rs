//! Each weapon's combo and held attack, and the upgrades that change them.

use pentacade_sword::SwordAction::{Attack, Dash, Up};
use pentacade_sword::{Activity, Event, Shot};

use super::stage::{Stage, number};
use super::tour::WEAPONS;
use crate::fight::Fight;

fn at(x: i32, weapon: &str) -> Stage {
    Stage::against_dummy(x).weapon(weapon)
}

fn behind(weapon: &str) -> Stage {
    at(575, weapon)
}

/// How far ahead of the hero a dummy's centre can be, and be hit by the first blow.
fn range(stage: impl Fn(i32) -> Stage) -> i32 {
    let steps: Vec<_> = (680..900).step_by(10).collect();
    let first_miss = steps.partition_point(|&x| !stage(x).start().blow().hits().is_empty());
    steps[first_miss] - 635
}

fn shots(fight: &mut Fight) -> Vec<Shot> {
    fight.until(|fight| !fight.scene().projectiles.is_empty());
    fight.scene().projectiles.iter().map(|shot| shot.look).collect()
}

#[test]
fn each_combo_ends_in_its_one_heavy_blow_and_begins_again() {
    for (weapon, length) in WEAPONS.into_iter().zip([3, 3, 2, 4]) {
        let mut fight = at(690, weapon).start();
        let hits = fight.blows(length + 1).hits();
        let heavy: Vec<_> = (0..=length).filter(|&blow| hits[blow] > hits[0]).collect();
        assert_eq!(heavy, [length - 1], "{weapon}: {hits:?}");
        assert_eq!(fight.scene().combo as usize, hits.len(), "{weapon}'s blows are cuts");
    }
}

#[test]
fn daggers_are_short_and_quick_a_spear_is_long_and_a_hammer_is_slow() {
    let [sword, spear, _, daggers] = WEAPONS.map(|weapon| range(|x| at(x, weapon)));
    assert!(daggers < sword && sword < spear, "{daggers}, {sword}, {spear}");
    let [sword, _, hammer, daggers] = WEAPONS.map(|weapon| {
        let mut fight = at(680, weapon).start();
        (0..200).for_each(|_| _ = fight.tap(Attack));
        fight.count(|event| matches!(event, Event::Swing { .. } | Event::Slam { .. }))
    });
    assert!(hammer < sword && sword < daggers, "{hammer}, {sword}, {daggers}");
}

#[test]
fn only_the_hammer_goes_through_a_shield() {
    let hits =
        WEAPONS.map(|it| at(690, it).with("enemy.dummy.shield = 140").start().blow().hits().len());
    assert_eq!(hits, [0, 0, 1, 0]);
}

#[test]
fn a_held_sword_spins_a_spear_lunges_a_hammer_stuns_and_daggers_are_thrown() {
    assert!(behind("sword").start().unleash().wait(40).hits()[0] > 200);
    assert!(at(850, "spear").start().unleash().wait(40).hits()[0] > 200);
    let mut quake = behind("hammer").with("enemy.dummy.stunned = 'stunned'").start();
    assert_eq!(quake.unleash().wait(30).enemy().activity, Activity::Stunned);
    let mut knives = at(1000, "daggers").start();
    assert_eq!(shots(knives.unleash()), [Shot::Knife; 3]);
    assert_eq!(knives.wait(40).scene().combo, 1);
}

#[test]
fn letting_go_too_soon_plays_nothing() {
    let mut fight = behind("sword").start();
    fight.press(Attack).until(|fight| fight.scene().heroes[0].charge > 0.9);
    assert!(fight.release(Attack).wait(40).hits().is_empty());
    assert_eq!(fight.scene().heroes[0].charge, 0.0);
}

#[test]
fn a_charge_slows_the_feet_outlasts_a_dash_and_is_lost_to_a_wound() {
    let mut fight = Stage::against(&[("brute", 1000, 275)]).start();
    fight.press(Attack).wait(90);
    assert!(fight.press(Up).wait(1).hero().position.y < 275.0 + 3.0);
    assert_eq!(fight.release(Up).aim(0.0).tap(Dash).wait(40).scene().heroes[0].charge, 1.0);
    fight.tap(Dash).until(|fight| fight.hurts() == 1);
    assert_eq!(fight.wait(1).scene().heroes[0].charge, 0.0);
}

#[test]
fn deep_breath_shortens_the_charge() {
    let ticks =
        |stage: Stage| stage.start().press(Attack).until(|it| it.scene().heroes[0].charge == 1.0);
    let saved = ticks(Stage::alone()) - ticks(Stage::alone().owning("deep-breath"));
    assert_eq!(saved as f32, number("upgrade.deep-breath.gives.quick-charge"));
}

#[test]
fn long_blade_long_haft_and_wide_quake_reach_further() {
    for (weapon, id) in [("sword", "long-blade"), ("spear", "long-haft"), ("hammer", "wide-quake")]
    {
        let x = 625 + range(|x| at(x, weapon)) + 10;
        assert_eq!(at(x, weapon).owning(id).start().aim(0.0).blow().hits().len(), 1, "{id}");
    }
}

#[test]
fn new_last_blows_spin_or_strike_again() {
    for (weapon, id, blows) in [("sword", "whirlwind", 3), ("daggers", "blade-dance", 5)] {
        let hits = |stage: Stage| stage.start().aim(0.0).blows(blows).hits().len();
        assert_eq!(hits(behind(weapon)), 0, "{weapon}");
        assert!(hits(behind(weapon).owning(id)) > 0, "{id}");
    }
    assert_eq!(at(740, "spear").owning("flurry").start().aim(0.0).blows(5).hits().len(), 2 + 3);
    assert_eq!(at(830, "hammer").start().blows(2).hits().len(), 0);
    assert_eq!(at(830, "hammer").owning("aftershock").start().aim(0.0).blows(2).hits().len(), 1);
}

#[test]
fn javelin_and_fan_of_knives_change_what_is_thrown() {
    let mut fight = at(1150, "spear").owning("javelin").start();
    assert_eq!(shots(fight.aim(0.0).unleash()), [Shot::Spear]);
    assert!(fight.wait(60).hits()[0] > 200);
    let mut fight = at(1150, "daggers").owning("fan-of-knives").start();
    assert_eq!(shots(fight.unleash()), [Shot::Knife; 7]);
}

#[test]
fn meteor_is_a_leap_that_nothing_can_hit() {
    let mut fight = at(720, "hammer").owning("meteor").start();
    fight.unleash().wait(2);
    while fight.hits().is_empty() {
        assert!(fight.hero().invulnerable);
        assert!(fight.wait(1).hero().activity == Activity::Attack, "it missed");
    }
}

#[test]
fn concussion_stuns_with_heavy_blows_but_never_a_giant() {
    let stage = at(690, "hammer").with("enemy.dummy.stunned = 'stunned'").owning("concussion");
    let mut fight = stage.start();
    assert_eq!(fight.aim(0.0).blow().wait(20).enemy().activity, Activity::Idle);
    assert_eq!(fight.blows(2).enemy().activity, Activity::Stunned);

    let mut fight = Stage::stroll(1).weapon("hammer").offering(&["concussion"]).start_at_a_giant();
    fight.aim(90.0).unleash().wait(30);
    assert_eq!((fight.hits().len(), fight.enemy().activity), (1, Activity::Idle));
}

#[test]
fn shadow_step_dashes_further_and_is_safe_for_longer() {
    let dash = |stage: Stage| {
        let mut fight = stage.weapon("daggers").start();
        let safe = fight.aim(0.0).tap(Dash).until(|fight| !fight.hero().invulnerable);
        (fight.hero().position.x, safe)
    };
    let (plain, shadow) = (dash(Stage::alone()), dash(Stage::alone().owning("shadow-step")));
    assert!(shadow.0 > plain.0 && shadow.1 > plain.1, "{plain:?}, {shadow:?}");
}

#[test]
fn sword_beam_mirror_blade_and_shield_breaker_serve_a_weapon_too() {
    assert_eq!(at(1100, "sword").owning("sword-beam").start().aim(0.0).combo().hits().len(), 1);
    let mut fight = Stage::against(&[("archer", 1000, 275)]).owning("mirror-blade").start();
    fight.aim(0.0).until(|it| it.scene().projectiles.iter().any(|arrow| arrow.position.x < 735.0));
    assert_eq!(fight.tap(Attack).wait(8).scene().projectiles.len(), 3);
    let guarded = at(690, "spear").with("enemy.dummy.shield = 140").owning("shield-breaker");
    assert_eq!(guarded.start().aim(0.0).combo().enemy().shield, None);
}
