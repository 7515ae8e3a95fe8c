//! What a room does to heroes and enemies.

use pentacade_sword::SwordAction::{Attack, Dash, Right};
use pentacade_sword::{Activity, Cause, Event, PropKind, Shape, Vector};

use super::stage::Stage;
use crate::fight::{Fight, assert_near};

const LIGHT: &str = "enemy.dummy.knockback = { speed = 10, ticks = 10 }";

fn cause(fight: &Fight) -> Option<Cause> {
    fight.scene().heroes[0].wound.as_ref().map(|wound| wound.cause)
}

#[test]
fn spikes_hurt_either_side_once_each_time_they_rise() {
    let mut fight = Stage::against_dummy(825).tiles('^', 13..17, 5..6).start();
    fight.walk_to(Vector::new(675.0, 275.0));
    fight.until(|fight| fight.hurts() == 2);
    assert_eq!((fight.hits(), cause(&fight)), (vec![25, 25], Some(Cause::Spikes)));
}

#[test]
fn a_pit_stops_a_walk_and_a_dash_crosses_it() {
    let mut fight = Stage::alone().tiles('_', 13..15, 3..8).start();
    assert_near(fight.press(Right).wait(60).hero().position, 640.0, 275.0);
    assert!(fight.tap(Dash).wait(20).hero().position.x > 760.0 && fight.hurts() == 0);
}

#[test]
fn a_dash_that_ends_over_a_pit_costs_a_heart_and_goes_back() {
    let mut fight = Stage::alone().tiles('_', 13..18, 3..8).start();
    assert_near(fight.tap(Dash).wait(20).hero().position, 625.0, 275.0);
    assert_eq!((fight.hero().health, cause(&fight)), (4, Some(Cause::Pit)));
}

#[test]
fn a_fall_while_safe_spends_no_ward() {
    let twice = "upgrade.guardian.gives.ward = 2\nhero.safe = 200";
    let mut fight = Stage::alone().tiles('_', 13..18, 3..8).with(twice).owning("guardian").start();
    assert_eq!(fight.aim(0.0).tap(Dash).wait(50).tap(Dash).wait(50).scene().wards, 1);
}

#[test]
fn an_enemy_knocked_or_lured_into_a_pit_falls() {
    let mut fight = Stage::against_dummy(700).tiles('_', 15..18, 3..8).with(LIGHT).start();
    assert_eq!(fight.blow().hits(), [100, 200]);
    assert_near(fight.enemy().position, 700.0, 275.0);
    let hopper =
        "enemy.slime = { speed = 0, health = 30, attacks = [{ clip = 'hop', within = 999 }] }";
    let mut fight =
        Stage::against(&[("slime", 925, 275)]).tiles('_', 13..18, 3..8).with(hopper).start();
    fight.until(|fight| fight.scene().kills == 1);
}

#[test]
fn barrels_are_lit_by_a_blow_set_one_another_off_and_hurt_both_sides() {
    let stage = Stage::against_dummy(925).tiles('b', 14..15, 5..6).tiles('b', 16..17, 5..6);
    let mut fight = stage.start();
    let lit =
        |fight: &mut Fight| fight.props(|kind| *kind == PropKind::Barrel { is_lit: true }).len();
    assert_eq!([lit(fight.wait(100)), lit(fight.tap(Attack).wait(10))], [0, 1]);
    assert_eq!(
        (lit(fight.wait(60)), cause(&fight), fight.hits()),
        (1, Some(Cause::Barrel), vec![])
    );
    assert_eq!((lit(fight.wait(60)), fight.hits()), (0, vec![80]));
}

#[test]
fn a_pot_is_in_the_way_until_it_gives_up_its_coin() {
    let mut fight = Stage::alone().tiles('p', 14..15, 5..6).start();
    assert_near(fight.press(Right).wait(60).hero().position, 687.0, 275.0);
    assert!(fight.tap(Attack).wait(40).hero().position.x > 725.0);
    assert_eq!(fight.release(Right).wait(100).quest().coins, 1);
}

#[test]
fn a_wall_shelters_what_is_behind_it() {
    let stage =
        Stage::against(&[("dummy", 725, 310)]).tiles('#', 13..14, 3..8).tiles('p', 14..15, 4..5);
    let mut fight = stage.with("clip.slash = [{ hit = { blast = 300 } }]").start();
    assert_eq!(
        (fight.blow().hits().len(), fight.props(|kind| *kind == PropKind::Pot).len()),
        (0, 1)
    );
}

#[test]
fn mud_slows_a_walk_but_not_a_dash() {
    let mut fight = Stage::alone().tiles('~', 13..24, 5..6).start();
    let from = fight.press(Right).wait(10).hero().position.x;
    assert_eq!(fight.wait(10).hero().position.x - from, 20.0);
    assert_eq!(fight.tap(Dash).wait(9).hero().position.x - from, 20.0 + 150.0);
}

#[test]
fn vents_and_dart_traps_keep_a_beat() {
    let mut fight = Stage::against_dummy(725).tiles('v', 13..14, 5..6).start();
    fight.until(|fight| fight.hurts() == 2);
    assert_eq!((fight.hits(), cause(&fight)), (vec![40, 40], Some(Cause::Vent)));
    let mut fight = Stage::alone().tiles('<', 23..24, 5..6).start();
    fight.until(|fight| fight.hurts() == 2);
    assert_eq!(fight.scene().heroes[0].wound.as_ref().map(|wound| &wound.enemy), Some(&None));
}

#[test]
fn traps_rest_once_the_fight_is_over() {
    let stage = Stage::stroll(2).tiles('v', 13..14, 5..6).tiles('>', 0..1, 5..6).offering(&[]);
    let mut fight = stage.start();
    fight.finish().events.clear();
    assert_eq!(
        fight.wait(400).count(|it| matches!(it, Event::Slam { .. } | Event::Shoot { .. })),
        0
    );
}

#[test]
fn a_rush_that_closes_on_a_wall_ends_where_its_lane_does() {
    // Its way to the hero is clear, and grazes the wall beyond.
    let stage = Stage::against(&[("charger", 1000, 270)]).tiles('#', 4..12, 6..7);
    let mut fight = stage.with("enemy.charger.speed = 0").start();
    fight.until(|fight| !fight.scene().telegraphs.is_empty());
    let Shape::Lane { to, .. } = fight.scene().telegraphs[0].shape else { panic!("not a lane") };
    fight.until(|fight| fight.enemy().activity == Activity::Stunned);
    assert!(to.x > 500.0 && fight.enemy().position.distance(to) < 0.5, "{to:?}");
}
