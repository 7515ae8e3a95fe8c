//! The minimal game, figure by figure.

use pentacade_core::{Game, Setup, Status};
use pentacade_sword::Look;
use pentacade_sword::SwordAction::{Attack, Dash, Left, Right, Up};

use crate::fight::{Fight, assert_near};

/// The hero at (150, 500): 94 from the nearer enemy, which has not yet moved far.
fn near_an_enemy() -> Fight {
    let mut fight = Fight::mode("classic");
    fight.press(Up).wait(25).release(Up);
    fight
}

#[test]
fn it_starts_as_written() {
    let scene = Fight::mode("classic").scene();
    let bodies =
        scene.bodies().map(|body| (body.position.into(), body.radius, body.health, body.look));
    let circle = |at: [f32; 2], radius| (at, radius, 100, Look::Circle);
    assert_eq!(
        bodies.collect::<Vec<_>>(),
        [circle([150.0, 450.0], 10.0), circle([20.0, 580.0], 15.0), circle([100.0, 580.0], 15.0)]
    );
    assert_eq!((scene.floor.width, scene.floor.height, scene.dash_in), (800.0, 600.0, None));
}

#[test]
fn the_report_has_the_promised_keys() {
    let report = Fight::mode("classic").press(Right).tap(Dash).wait(9).session.game().report();
    assert_eq!((&report["hero"]["x"], &report["hero"]["y"]), (&170.0.into(), &450.0.into()));
    assert_eq!((&report["hero"]["health"], &report["wave"]), (&100.into(), &1.into()));
    let enemy = &report["enemies"][1];
    assert_eq!((&enemy["kind"], &enemy["x"]), (&"chaser".into(), &100.0.into()));
}

#[test]
fn the_sword_sweeps_for_twelve_ticks() {
    let mut fight = Fight::mode("classic");
    fight.press(Attack);
    for step in 0..12 {
        let blade = fight.wait(1).hero().blade.unwrap();
        let along = blade.tip - blade.hilt;
        assert!(blade.live && (along.length() - 18.0).abs() < 0.001);
        assert!((along.degrees() - (-67.5 + 11.25 * step as f32)).abs() < 0.001);
    }
    assert!(!fight.wait(1).hero().blade.unwrap().live);
}

#[test]
fn only_an_enemy_within_100_closes_a_fiftieth_of_the_gap() {
    let mut fight = near_an_enemy();
    let before = fight.scene();
    let expected = before.enemies[1].position.lerp(before.hero.position, 1.0 / 50.0);
    let after = fight.wait(1).scene();
    assert_near(after.enemies[1].position, expected.x, expected.y);
    assert_near(after.enemies[0].position, 20.0, 580.0);
}

#[test]
fn a_touch_takes_ten_and_knocks_back_eight_a_tick_for_twelve_ticks() {
    let mut fight = near_an_enemy();
    fight.until(|fight| fight.hurts() == 1);
    let step = |fight: &mut Fight| fight.wait(1).hero().position.distance(fight.hero().previous);
    for _ in 0..12 {
        assert!(fight.hero().invulnerable && (step(&mut fight) - 8.0).abs() < 0.001);
    }
    assert_eq!((step(&mut fight), fight.hero().health), (0.0, 90));
}

#[test]
fn no_other_hit_lands_during_knockback() {
    // Pinned in the corner, the hero cannot be knocked out of reach.
    let mut fight = Fight::mode("classic");
    fight.press(Up).press(Left).until(|fight| fight.hero().health <= 60);
    for _ in 0..3 {
        let hurts = fight.hurts();
        assert!(fight.until(|fight| fight.hurts() > hurts) > 12);
    }
}

#[test]
fn killing_both_wins() {
    let mut fight = Fight::by_bot(&Setup::parse("classic", "").unwrap(), 0);
    fight.until(|fight| fight.session.is_over());
    assert_eq!((fight.status(), fight.hits()), (Status::Won, vec![10; 20]));
}
