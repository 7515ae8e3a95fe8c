//! The combo, and what a hit does.

use pentacade_sword::SwordAction::Attack;
use pentacade_sword::{Activity, Event};

use crate::fight::Fight;

#[test]
fn the_first_blow_is_live_within_four_ticks() {
    let mut fight = Fight::alone("");
    fight.press(Attack);
    assert!(fight.until(|fight| fight.hero().blade.unwrap().live) <= 4);
}

#[test]
fn a_combo_is_two_cuts_and_a_heavy_one() {
    let mut fight = Fight::against(&[("dummy", 690, 250)], "");
    assert_eq!(fight.combo().hits(), [10, 10, 20]);
    assert_eq!(fight.scene().combo, 3);
    assert_eq!(fight.wait(240).scene().combo, 0);
}

#[test]
fn a_pause_starts_the_combo_again() {
    let mut fight = Fight::against(&[("dummy", 700, 250)], "");
    (0..3).for_each(|_| _ = fight.tap(Attack).wait(60));
    assert_eq!(fight.hits(), [10, 10, 10]);
}

#[test]
fn a_hit_stops_time_flashes_and_knocks_back() {
    for (health, stop) in [(1000, 3), (10, 5)] {
        let changes = format!("enemy.slime = {{ health = {health}, speed = 0 }}");
        let mut fight = Fight::against(&[("slime", 670, 250), ("dummy", 30, 30)], &changes);
        fight.tap(Attack).until(|fight| !fight.hits().is_empty());
        let (hero, enemy) = (fight.hero(), fight.enemy());
        assert_eq!(fight.wait(1).until(|fight| !fight.scene().held), stop);
        assert_ne!(fight.hero().blade, hero.blade);
        if health > 10 {
            assert_eq!((enemy.flash, fight.enemy().activity), (1.0, Activity::Hurt));
            assert!(fight.wait(10).enemy().position.x > 700.0);
            assert_eq!(fight.enemy().flash, 0.0);
        }
    }
}

#[test]
fn one_swing_hits_each_enemy_once_and_none_behind() {
    let around =
        [("dummy", 640, 200), ("dummy", 660, 250), ("dummy", 640, 300), ("dummy", 540, 250)];
    let mut fight = Fight::against(&around, "");
    let enemies = fight.tap(Attack).wait(40).scene().enemies;
    assert_eq!(enemies.iter().map(|enemy| enemy.health).collect::<Vec<_>>(), [990, 990, 990, 1000]);
}

#[test]
fn the_blade_that_is_seen_is_the_blade_that_hits() {
    let still = "clip.slash = [{ ticks = 3, angle = -30, turn = 30, hit = 'blade' }]";
    let tip = Fight::alone(still).tap(Attack).wait(1).hero().blade.unwrap().tip.x as i32;
    let hits = |x| Fight::against(&[("dummy", x, 250)], still).tap(Attack).wait(20).hits().len();
    assert_eq!([hits(tip + 19), hits(tip + 21)], [1, 0]);
}

#[test]
fn the_hero_is_safe_for_a_second_after_being_hurt() {
    let hazard = "enemy.dummy.idle = 'aura'\nclip.aura = [{ hit = { blast = 900 } }]";
    let mut fight = Fight::against(&[("dummy", 700, 250)], hazard);
    fight.until(|fight| fight.hurts() == 1);
    assert!(fight.hero().invulnerable);
    // Five ticks of hit-stop, sixty of safety, and then the hit.
    assert_eq!(fight.until(|fight| fight.hurts() == 2), 5 + 60 + 1);
    assert_eq!(fight.hero().health, 3);
}

#[test]
fn enemies_do_not_hurt_each_other() {
    let mut fight = Fight::against(&[("dummy", 700, 270), ("archer", 900, 250)], "");
    fight.until(|fight| fight.hurts() == 1);
    assert_eq!(fight.count(|event| matches!(event, Event::Hit { .. })), 0);
}
