//! Several heroes.

use pentacade_core::{Control, Game, Seat, Setup, Status};
use pentacade_sword::SwordAction::{Attack, Choose1, Choose2, Left, Right};
use pentacade_sword::{Event, Phase, PropKind, Reward, Sword, Vector};

use super::stage::Stage;
use crate::fight::{Fight, arena_with, load, placed};

/// The second hero starts 50 to the right of the first, and only it is within the brute's reach.
fn by_a_brute(changes: &str) -> Fight {
    let mut fight = Stage::against(&[("brute", 735, 275)]).keys("heroes = 2").with(changes).start();
    fight.tap_as(1, Choose1).wait(1);
    fight
}

fn health(fight: &Fight) -> Vec<u32> {
    fight.scene().heroes.iter().map(|hero| hero.body.health).collect()
}

fn weapons(fight: &Fight) -> Vec<String> {
    fight.scene().heroes.iter().map(|hero| hero.weapon.as_ref().unwrap().to_string()).collect()
}

const ONE_BLOW: &str = "clip.aura = [{ hit = { blast = 60 }, power = 9 }, { ticks = 3000 }]";

#[test]
fn the_others_choose_weapons_and_the_fight_then_begins() {
    let mut fight = Stage::alone().keys("heroes = 4").start();
    assert_eq!((fight.scene().phase, fight.scene().offered.len()), (Phase::Choosing, 0));
    assert!(fight.props(|kind| matches!(kind, PropKind::Door { is_open: true, .. })).is_empty());
    fight.tap_as(1, Choose1).tap_as(2, Choose1).wait(5);
    assert_eq!(fight.scene().phase, Phase::Choosing);
    fight.tap_as(3, Choose1).wait(5);
    assert_eq!(weapons(&fight), ["sword", "daggers", "hammer", "spear"]);
    assert_eq!((fight.scene().phase, fight.enemy().health), (Phase::Fighting, 25000));
}

#[test]
fn one_who_keeps_the_others_waiting_is_given_the_first_card() {
    let mut fight = Stage::alone().keys("heroes = 2").start();
    assert_eq!(fight.scene().choice_ends_in, Some(299));
    assert_eq!(fight.until(|fight| fight.scene().phase == Phase::Fighting), 299);
    assert_eq!(weapons(&fight), ["sword", "daggers"]);
    let mut alone = Stage::stroll(2).start();
    assert_eq!(
        (alone.wait(1000).scene().phase, alone.scene().choice_ends_in),
        (Phase::Choosing, None)
    );
}

#[test]
fn each_has_its_own_pad_cards_and_perks_and_none_hurts_another() {
    let mut fight = Stage::stroll(2).keys("heroes = 2").start();
    fight.tap_as(1, Choose1).wait(1).tap(Attack).wait(30);
    let before = fight.scene().heroes;
    assert_ne!(before[0].offered, before[1].offered);
    let after = fight.tap_as(0, Choose1).tap_as(1, Choose2).wait(1).scene().heroes;
    assert_eq!(
        [&after[0].owned[..], &after[1].owned[..]],
        [&before[0].offered[..1], &before[1].offered[1..2]]
    );
    let moved = fight.send_as(1, Control::Press(Right)).wait(10).blow().scene().heroes;
    assert!(moved[1].body.position.x > 900.0 && moved[0].body.position.x < 680.0);
    assert_eq!(fight.hurts(), 0);
}

#[test]
fn a_fallen_hero_lies_still_until_a_friend_has_stood_by() {
    let mut fight = by_a_brute(ONE_BLOW);
    fight.walk_to(Vector::new(500.0, 275.0)).send_as(1, Control::Press(Left)).tap_as(1, Attack);
    let fallen = fight.wait(300).scene().heroes.remove(1);
    assert_eq!(
        (health(&fight), fallen.body.position.x, fight.status()),
        (vec![5, 0], 675.0, Status::Playing)
    );
    assert!(fallen.raising.is_some_and(|help| help < 0.2));
    fight.walk_to(Vector::new(620.0, 275.0)).until(|fight| health(fight) == [5, 2]);
    assert!(fight.scene().heroes[1].body.invulnerable && fight.scene().heroes[1].raising.is_none());
}

#[test]
fn nothing_lands_on_the_fallen_even_with_no_safe_ticks() {
    let mut fight = by_a_brute("hero.safe = 0\ntogether.raise_within = 1");
    assert_eq!((fight.wait(100).hurts(), health(&fight)), (5, vec![5, 0]));
    assert!(fight.scene().heroes[1].body.invulnerable);
}

#[test]
fn enemies_turn_to_whoever_still_stands_and_the_run_is_lost_with_the_last() {
    let chasing = "enemy.brute.speed = 2\ntogether.raise_within = 1\nhero.safe = 5
        clip.aura = [{ hit = { blast = 60 }, steer = 1 }]";
    let mut fight = by_a_brute(chasing);
    fight.walk_to(Vector::new(200.0, 100.0));
    assert_eq!((health(&fight), fight.status()), (vec![5, 0], Status::Playing));
    fight.until(|fight| fight.status() == Status::Lost);
    assert_eq!(health(&fight), [0, 0]);
}

#[test]
fn the_fallen_get_up_when_the_fight_ends_and_all_go_through_one_door() {
    let mut fight =
        by_a_brute(&format!("{ONE_BLOW}\nenemy.brute.health = 1\ntogether.raise_within = 1"));
    assert_eq!(health(fight.wait(10)), [5, 0]);
    assert_eq!(health(fight.tap(Attack).wait(12)), [5, 1]);
    let heroes = fight.go_on(Reward::Fountain).scene().heroes;
    assert_eq!(heroes[1].body.position, Vector::new(675.0, 275.0));
    let before = health(&fight)[1];
    assert_eq!(health(fight.walk_to(Vector::new(625.0, 375.0)))[1], before + 2);
}

#[test]
fn a_party_falls_rises_and_chooses_in_the_arena_too() {
    let wave = format!("{{ {} }}", placed(&[("dummy", 700, 250)]));
    let changes = format!(
        "wave = [{wave}, {wave}]\nenemy.dummy = {{ health = 1, idle = 'aura' }}
        hero.knockback.ticks = 0\ntogether.raise_within = 1\n{ONE_BLOW}"
    );
    let mut fight = Fight::of(&load(&arena_with(&[&changes]), "heroes = 2").unwrap(), 0);
    assert_eq!(health(fight.wait(10)), [5, 0]);
    fight.tap(Attack).until(|fight| fight.scene().phase == Phase::Choosing);
    assert_eq!(health(&fight), [5, 1]);
    assert_eq!(fight.tap(Choose1).wait(50).scene().wave, 1);
    assert_eq!(fight.tap_as(1, Choose1).wait(2).scene().wave, 2);
    assert_eq!(fight.count(|event| matches!(event, Event::Upgrade { .. })), 2);
}

#[test]
fn a_shared_world_seats_up_to_four_people_but_not_in_classic() {
    let rules = |mode, keys| Setup::<Sword>::parse(mode, keys).unwrap().rules;
    let companion = rules("quest", "heroes = 2\ncompanions = 1");
    assert_eq!(Sword::seats(&companion), [Seat::Person, Seat::Bot]);
    for rules in [companion, rules("arena", "")] {
        assert_eq!(Sword::seats(&Sword::shared_rules(&rules, 4).unwrap()), [Seat::Person; 4]);
        assert_eq!((Sword::shared_rules(&rules, 0), Sword::shared_rules(&rules, 5)), (None, None));
    }
    assert_eq!(Sword::shared_rules(&rules("classic", ""), 2), None);
}
