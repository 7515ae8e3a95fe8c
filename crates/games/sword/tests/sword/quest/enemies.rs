//! The quest's own enemies, their behaviours, and its bosses.

use std::collections::BTreeSet;

use pentacade_core::{Game, Status};
use pentacade_sword::SwordAction::{Attack, Dash, Left, Up};
use pentacade_sword::{Activity, Cause, Event, Guise, Phase, Reward, Shape, Shot, Vector};

use super::stage::{Stage, number};
use crate::fight::Fight;

fn against(kind: &str, x: i32) -> Stage {
    Stage::against(&[(kind, x, 275)]).with("hero.health = 999")
}

fn lair(boss: &'static str) -> Fight {
    let mut fight = Stage::stroll(1).boss(boss).with("hero.health = 999").offering(&[]).start();
    fight.go_on(Reward::Boss).until(|fight| !fight.scene().enemies.is_empty());
    fight.events.clear();
    fight
}

#[test]
fn a_bomb_comes_down_where_the_hero_stood() {
    for (moves, hurts) in [(false, 1), (true, 0)] {
        let mut fight = against("bomber", 950).start();
        fight.until(|fight| !fight.scene().bombs.is_empty());
        assert_eq!(fight.scene().bombs[0].to, fight.hero().position);
        if moves {
            fight.press(Left);
        }
        fight.until(|fight| fight.scene().bombs.is_empty());
        assert_eq!(fight.hurts(), hurts);
    }
}

#[test]
fn a_bat_circles_over_pits_and_spikes() {
    let stage = against("bat", 900).tiles('_', 14..18, 2..8).tiles('^', 7..11, 2..8);
    let mut fight = stage.with("enemy.bat.attacks = []").start();
    let (radius, mut quarters) = (number("enemy.bat.behaviours.orbit.radius"), BTreeSet::new());
    fight.wait(150);
    for _ in 0..60 {
        let offset = fight.wait(10).enemy().position - fight.hero().position;
        assert!((offset.length() - radius).abs() < 20.0, "{offset:?}");
        quarters.insert((offset.x > 0.0, offset.y > 0.0));
    }
    assert_eq!((quarters.len(), fight.hits().len(), fight.enemy().flying), (4, 0, true));
}

#[test]
fn a_mage_blinks_away_and_must_then_rest() {
    let mut fight = against("mage", 700).with("enemy.mage = { attacks = [], speed = 0 }").start();
    let mage = fight.wait(1).enemy().position;
    assert!(mage.distance(fight.hero().position) > 200.0);
    let rest = "enemy.mage = { attacks = [], behaviours.blink = { within = 2000, rest = 100 } }";
    let mut fight = against("mage", 700).with(rest).start();
    assert_eq!(fight.wait(250).count(|event| matches!(event, Event::Dash { .. })), 3);
}

#[test]
fn orbs_turn_after_the_hero_and_then_fly_straight() {
    let slow =
        "clip.cast = [{ shoot = { look = 'orb', speed = 1, homing = 0.5 } }, { ticks = 999 }]";
    let mut fight = against("mage", 1000).with(slow).start();
    fight.until(|fight| !fight.scene().projectiles.is_empty());
    let heading = |fight: &mut Fight| fight.scene().projectiles[0].velocity;
    let turned = heading(fight.press(Up).wait(101));
    assert!(turned.y > 0.3, "{turned:?}");
    assert_eq!(heading(fight.wait(50)), turned);
}

#[test]
fn a_mole_can_be_hit_only_after_it_comes_up() {
    let mut fight = against("mole", 680).with("enemy.mole.health = 999").start();
    assert!(fight.tap(Attack).wait(15).enemy().buried && fight.hits().is_empty());
    fight.until(|fight| !fight.enemy().buried);
    assert_eq!((fight.wait(15).blow().hits().len(), fight.hurts()), (1, 1));
    fight.until(|fight| fight.enemy().buried);
}

#[test]
fn a_priest_heals_the_most_wounded_but_never_a_priest() {
    let still = "enemy.priest = { health = 999, speed = 0, attacks = [], knockback.ticks = 0 }";
    let friends = [("dummy", 700, 275), ("priest", 690, 320), ("priest", 1000, 275)];
    let mut fight = Stage::against(&friends).with(still).start();
    fight.tap(Attack).until(|fight| fight.scene().enemies[2].mending == Some(fight.enemy().id));
    fight.until(|fight| fight.enemy().health == 10000);
    assert_eq!(fight.wait(100).scene().enemies[1].health, 899);
}

#[test]
fn a_blastling_leaves_a_bomb_that_hurts_both_sides() {
    let mut fight = Stage::against(&[("blastling", 680, 275), ("dummy", 760, 275)]).start();
    assert_eq!((fight.tap(Attack).wait(15).scene().bombs.len(), fight.hurts()), (1, 0));
    fight.until(|fight| fight.scene().bombs.is_empty());
    let wound = fight.scene().heroes[0].wound.clone().unwrap();
    assert_eq!((wound.cause, wound.guise), (Cause::Bomb, Some(Guise::Bomb)));
    assert!(fight.enemy().health < 10000);
}

#[test]
fn a_summoner_stops_at_its_most() {
    let calls =
        "enemy.dummy.behaviours.summon = { enemy = 'twig', count = 2, every = 50, most = 4 }
        enemy.twig = {}";
    let mut fight = Stage::alone().with(calls).start();
    assert_eq!(
        [40, 50, 50, 200].map(|ticks| fight.wait(ticks).scene().enemies.len()),
        [1, 3, 4, 4]
    );
}

#[test]
fn rage_halves_the_rest() {
    let keen = "clip.tick = [{ warn = true }]
        enemy.dummy = { health = 150, rest = 100, attacks = [{ clip = 'tick', within = 999 }], behaviours.rage.below = 0.5 }";
    let mut fight = Stage::against_dummy(700).with(keen).start();
    let attacks = |fight: &mut Fight| {
        fight.events.clear();
        (fight.wait(1000).count(|event| matches!(event, Event::Warn { .. })), fight.enemy().enraged)
    };
    assert_eq!([attacks(&mut fight), attacks(fight.blow())], [(9, false), (20, true)]);
}

#[test]
fn each_boss_uses_all_of_its_attacks_and_calls_for_help() {
    for (boss, expected) in [
        ("toad", "Spit circle help lane leap line"),
        ("king", "Arrow circle help lane line rush"),
        ("golem", "Rock circle help line rocks"),
    ] {
        let (mut fight, mut seen) = (lair(boss), BTreeSet::new());
        for _ in 0..1500 {
            let scene = fight.wait(3).scene();
            let body = &scene.enemies[0];
            let marks = scene.telegraphs.iter().filter(|mark| mark.body == body.id);
            seen.extend(marks.map(|mark| match mark.shape {
                Shape::Lane { .. } => "lane".to_owned(),
                Shape::Line { .. } => "line".to_owned(),
                Shape::Circle { .. } | Shape::Arc { .. } => "circle".to_owned(),
            }));
            seen.extend(scene.projectiles.iter().map(|shot| format!("{:?}", shot.look)));
            let rocks = scene.bombs.iter().any(|bomb| bomb.look == Shot::Rock);
            let signs = [
                ("leap", body.height > 0.0),
                ("rush", body.ramming),
                ("rocks", rocks),
                ("help", scene.enemies.len() > 1),
            ];
            seen.extend(signs.iter().filter(|sign| sign.1).map(|sign| sign.0.to_owned()));
        }
        assert_eq!(Vec::from_iter(seen).join(" "), expected, "{boss}");
    }
}

#[test]
fn the_toad_comes_down_where_the_hero_stood() {
    let mut fight = lair("toad");
    fight.until(|fight| fight.enemy().height > 0.0);
    let (stood, hurts) = (fight.hero().position, fight.hurts());
    assert!(fight.enemy().invulnerable);
    fight.press(Left).tap(Dash).until(|fight| fight.enemy().height == 0.0);
    assert!(fight.enemy().position.distance(stood) < 1.0);
    assert_eq!(fight.wait(5).hurts(), hurts);
}

#[test]
fn the_golem_is_shielded_in_front_and_a_wall_stuns_the_king() {
    assert!(lair("golem").wait(1).enemy().shield.is_some_and(|shield| shield.raised));
    lair("king").until(|fight| fight.enemy().activity == Activity::Stunned);
}

#[test]
fn a_boss_takes_its_helpers_and_their_shots_with_it() {
    let lord =
        "enemy.lord.behaviours.summon = { enemy = 'archer', count = 3, every = 30, most = 9 }
        timing.spawn_mark = 20
        hero.health = 99";
    let mut fight = Stage::stroll(1).with(lord).boss("lord").offering(&[]).start();
    fight.go_on(Reward::Boss).walk_to(Vector::new(625.0, 300.0));
    fight.until(|fight| !fight.scene().projectiles.is_empty());
    let (before, kills) = (fight.scene().enemies.len(), fight.scene().kills);
    fight.events.clear();
    let scene = fight.aim(90.0).tap(Attack).wait(15).scene();
    assert_eq!((scene.phase, fight.status(), scene.kills), (Phase::Won, Status::Won, kills + 1));
    assert_eq!((scene.enemies.len(), scene.marks.len(), scene.projectiles.len()), (0, 0, 0));
    assert!(before > 3 && fight.count(|event| matches!(event, Event::Kill { .. })) == before);
}

#[test]
fn a_boss_scores_and_its_helpers_do_not() {
    let lord = "enemy.lord = { score = 7, health = 30, behaviours.summon = { enemy = 'fluff', count = 1, every = 30, most = 2 } }
        enemy.fluff = { health = 1, score = 1000, idle = 'fizzle' }";
    let mut fight = Stage::stroll(1).with(lord).boss("lord").offering(&[]).start();
    fight.go_on(Reward::Boss).until(|fight| fight.status() == Status::Won);
    assert!(fight.scene().kills > 30);
    assert_eq!(fight.session.game().score(), 7);
}
