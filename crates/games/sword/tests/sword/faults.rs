//! Faults that are common in games of this kind.

use pentacade_core::{Game, Status};
use pentacade_sword::Event;
use pentacade_sword::SwordAction::{Attack, Dash};

use crate::fight::{Fight, arena_with, assert_near, assert_on_floor, load};

fn kills(fight: &Fight) -> usize {
    fight.count(|event| matches!(event, Event::Kill { .. }))
}

#[test]
fn a_fast_blade_does_not_skip_a_small_target() {
    let changes = "enemy.dummy.radius = 4
        clip.slash = [{ ticks = 2, angle = -85, turn = 170, hit = 'blade' }]";
    for y in (220..=280).step_by(5) {
        let mut fight = Fight::against(&[("dummy", 685, y)], changes);
        assert_eq!(fight.tap(Attack).wait(10).hits(), [10], "at y = {y}");
    }
}

#[test]
fn a_fast_arrow_skips_neither_the_hero_nor_a_pillar() {
    let fast = "enemy.archer.speed = 0
        clip.shoot = [{ ticks = 30, warn = true }, { shoot = { speed = 200 } }]";
    for x in [700, 900, 1100] {
        assert_eq!(Fight::against(&[("archer", x, 250)], fast).wait(150).hurts(), 1);
    }
    // A turret, since an archer would not waste an arrow on a pillar.
    let turret = |y| {
        let changes = format!(
            "floor.start = {{ x = 700, y = {y} }}
            enemy.dummy.idle = 'fire'
            clip.fire = [{{ ticks = 10, shoot = {{ speed = 200 }} }}]"
        );
        Fight::against(&[("dummy", 890, y)], &changes).wait(30).hurts()
    };
    assert_eq!([turret(250), turret(335)], [1, 0]);
}

#[test]
fn a_fast_rush_does_not_skip_the_hero() {
    let fast =
        "clip.charge = [{ ticks = 30, warn = true }, { ticks = 3, forward = 200, hit = 'body' }]";
    assert_eq!(Fight::against(&[("charger", 900, 250)], fast).wait(130).hurts(), 1);
}

#[test]
fn knockback_does_not_carry_through_a_wall_or_pillar() {
    for (hero_x, y, rests_at) in [(1080, 250, 1180.0), (670, 335, 750.0)] {
        let changes = format!(
            "floor.start = {{ x = {hero_x}, y = {y} }}
            enemy.dummy.knockback = {{ speed = 200, ticks = 10 }}"
        );
        let mut fight = Fight::against(&[("dummy", hero_x + 70, y)], &changes);
        fight.tap(Attack);
        (0..30).for_each(|_| assert_on_floor(&fight.wait(1).scene()));
        assert_near(fight.enemy().position, rests_at, y as f32);
    }
}

#[test]
fn a_dead_enemy_does_not_finish_its_attack() {
    let mut fight =
        Fight::against(&[("charger", 690, 250), ("dummy", 30, 30)], "enemy.charger.health = 1");
    fight.until(|fight| fight.scene().telegraphs.iter().any(|warning| warning.due == 10));
    fight.tap(Attack).wait(100);
    assert_eq!((kills(&fight), fight.hurts(), fight.scene().telegraphs.len()), (1, 0, 0));
}

#[test]
fn a_dead_hero_does_not_finish_its_swing() {
    let changes =
        "hero.health = 1\nenemy.dummy.idle = 'aura'\nclip.aura = [{ hit = { blast = 200 } }]";
    let mut fight = Fight::against(&[("dummy", 660, 250)], changes);
    fight.tap(Attack).wait(30);
    assert_eq!((fight.status(), fight.hits().len()), (Status::Lost, 0));
}

#[test]
fn two_fatal_hits_in_one_tick_are_one_kill() {
    let changes = "enemy.dummy.health = 1
        clip.slash = [{ hit = 'blade', shoot = { count = 3, speed = 60 } }]";
    let mut fight = Fight::against(&[("dummy", 660, 250), ("dummy", 30, 470)], changes);
    fight.tap(Attack).wait(30);
    assert_eq!((kills(&fight), fight.hits().len()), (1, 1));
    assert_eq!((fight.scene().kills, fight.session.game().score()), (1, 7));
}

#[test]
fn a_hero_who_falls_with_the_last_enemy_has_lost_but_scores_it() {
    let changes = "hero.health = 1
        enemy.dummy = { health = 1, idle = 'aura' }
        clip = { slash = [{ hit = 'blade' }], aura = [{ hit = { blast = 200 } }] }";
    let mut fight = Fight::against(&[("dummy", 660, 250)], changes);
    fight.tap(Attack);
    assert_eq!((fight.status(), kills(&fight), fight.session.game().score()), (Status::Lost, 1, 7));
    assert_eq!(fight.count(|event| matches!(event, Event::WaveEnd { .. })), 0);
}

#[test]
fn rules_whose_wave_could_never_end_are_refused() {
    for (changes, cause) in [
        ("enemy.slimelet.splits = { slime = 1 }", "splits for ever"),
        ("moves.combo = ['idle']", "no frame hits"),
        ("hero.blade = 0", "hero.blade"),
        ("enemy.knight.shield = 360", "enemy.knight.shield"),
        ("enemy.dummy.idle = 'dash'", "can never be hit"),
        ("wave = [{ enemies = { slime = 1 }, at_once = 0 }]", "at_once"),
        ("floor.pillars = [{ x = 60, y = 60, radius = 30 }]", "the widest fighter needs 128"),
    ] {
        let error = load(&arena_with(&[changes]), "").err().expect(changes).to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn an_enemy_exactly_on_the_hero_gives_no_nan() {
    for kind in ["slime", "charger", "archer", "knight", "boss"] {
        let mut fight = Fight::against(&[(kind, 600, 250), (kind, 600, 250)], "hero.health = 99");
        for tick in 0..200 {
            assert_on_floor(&fight.tap(if tick == 100 { Dash } else { Attack }).scene());
        }
    }
    // Bodies that hurt by touch are not pushed apart, so these stay exactly together.
    let ghost = "enemy.dummy = { idle = 'touch', walk = { creep = { share = 1, within = 9 } } }
        clip.touch = [{ steer = 1, hit = 'body' }]";
    let mut fight = Fight::against(&[("dummy", 600, 250)], ghost);
    (0..30).for_each(|_| assert_on_floor(&fight.wait(1).scene()));
    assert_eq!(fight.hurts(), 1);
}

#[test]
fn a_body_placed_in_a_pillar_or_wall_starts_beside_it() {
    let enemies = [("dummy", 800, 335), ("boss", 0, 0)];
    assert_on_floor(&Fight::against(&enemies, "floor.start = { x = 250, y = 335 }").scene());
}
