//! Doors, and what lies behind them.

use std::collections::BTreeSet;

use pentacade_sword::SwordAction::{Choose1, Dash};
use pentacade_sword::{Phase, PropKind, Rarity, Reward, Vector};

use super::stage::{BUILT_IN, Stage};
use super::tour::WEAPONS;
use crate::fight::Fight;

const PRIZE: Vector = Vector::new(625.0, 375.0);

fn offered(fight: &Fight) -> Vec<String> {
    fight.scene().offered.iter().map(|card| card.id.to_string()).collect()
}

fn next_offer(fight: &mut Fight) -> &mut Fight {
    fight.until(|fight| fight.scene().phase == Phase::Choosing);
    fight
}

/// A stroll in which the first room's pit has cost the hero three hearts.
fn wounded(stage: Stage) -> Fight {
    let mut fight = stage.tiles('_', 14..18, 5..6).with("quest.hazards.pit.heroes = 3").start();
    assert_eq!(fight.finish().tap(Dash).wait(30).hero().health, 2);
    fight
}

fn wares(fight: &Fight) -> Vec<Vector> {
    fight.props(|kind| matches!(kind, PropKind::Ware { .. })).iter().map(|it| it.position).collect()
}

#[test]
fn a_door_is_shut_in_a_fight_and_takes_a_moment_once_open() {
    let mut fight = Stage::alone().start();
    let door =
        fight.props(|kind| matches!(kind, PropKind::Door { is_open: false, .. }))[0].position;
    assert_eq!(fight.walk_to(door).wait(200).scene().wave, 1);

    let mut fight = Stage::stroll(2).start();
    fight.finish().walk_to(door).walk_to(PRIZE).wait(100);
    assert_eq!(fight.scene().wave, 1);
    assert_eq!((fight.walk_to(door).wait(30).scene().wave, fight.hero().position.y), (2, 275.0));
}

#[test]
fn a_hero_at_a_door_as_the_fight_ends_still_gets_its_coins() {
    let slow = "timing = { spawn_mark = 100, wave_pause = 50 }";
    let mut fight = Stage::stroll(4).with(slow).offering(&[]).start();
    fight.until(|fight| fight.scene().phase == Phase::Cleared);
    let door = fight.go_on(Reward::Coins).props(|kind| matches!(kind, PropKind::Door { .. }));
    fight.walk_to(door[0].position).until(|fight| fight.scene().wave == 3);
    assert_eq!(fight.quest().coins, 30);
}

#[test]
fn a_fountain_heals_once() {
    let mut fight = wounded(Stage::stroll(2).offering(&[]));
    assert_eq!(fight.go_on(Reward::Fountain).walk_to(PRIZE).wait(100).hero().health, 4);
    assert_eq!(fight.props(|kind| *kind == PropKind::Fountain { is_spent: true }).len(), 1);
}

#[test]
fn a_stall_sells_what_can_be_paid_for_and_used() {
    let coins =
        "enemy.straw.coins = 17\nupgrade = { poise.rarity = 'common', momentum.rarity = 'rare' }";
    let mut fight =
        wounded(Stage::stroll(2).with(coins).offering(&["poise", "momentum", "backstab"]));
    let wares = self::wares(fight.wait(100).go_on(Reward::Stall));
    let state =
        |fight: &Fight| (fight.quest().coins, fight.scene().owned.len(), fight.hero().health);
    assert_eq!((wares.len(), state(&fight)), (3, (17, 1, 2)));
    assert_eq!(state(fight.walk_to(wares[0]).wait(60)), (7, 2, 2));
    assert_eq!(state(fight.walk_to(wares[1]).wait(60)), (7, 2, 2));
    assert_eq!(state(fight.walk_to(wares[2]).wait(60)), (2, 2, 4));
    assert_eq!(self::wares(&fight), [wares[1]]);

    let mut unhurt = Stage::stroll(2).with(coins).offering(&["poise", "momentum"]).start();
    let heart = self::wares(unhurt.finish().wait(100).go_on(Reward::Stall))[1];
    assert_eq!(unhurt.walk_to(heart).wait(60).quest().coins, 17);
}

#[test]
fn a_chest_is_a_harder_fight_for_coins_and_rare_cards() {
    let stage = Stage::stroll(4).wave("enemies = { straw = 1, twig = 3 }");
    let stage = stage.with(
        "quest.doors = { coins = 0, chest = 1 }\nenemy.twig.health = 1\ntiming.spawn_mark = 5",
    );
    let mut fight = stage.with("enemy.straw.health = 2").start();
    let scene = fight.go_on(Reward::Chest).wait(5).scene();
    assert_eq!(scene.enemies.len(), 6);
    assert!(scene.enemies.iter().any(|enemy| enemy.max_health == 3));
    fight.finish().walk_to(Vector::new(625.0, 315.0));
    let cards = next_offer(&mut fight).scene().offered;
    assert!(cards.len() == 3 && cards.iter().all(|card| card.rarity != Rarity::Common));
    assert_eq!(fight.tap(Choose1).wait(100).quest().coins, 20);
}

#[test]
fn a_weapon_door_deals_the_weapons_own_upgrades() {
    for weapon in WEAPONS {
        let doors = "quest.doors = { coins = 0, weapon = 1 }";
        let mut fight = Stage::stroll(4).weapon(weapon).with(doors).start();
        for id in offered(next_offer(fight.go_on(Reward::Weapon))) {
            let weapons = BUILT_IN["upgrade"][&id]["weapons"].as_array().unwrap();
            assert!(weapons.contains(&weapon.into()), "{id} for the {weapon}");
        }
    }
}

#[test]
fn a_boss_heals_and_leads_to_the_next_region() {
    let painful = "quest.boss_heal = 1
        clip.fizzle = [{ ticks = 60, lob = { blast = { radius = 2000, fuse = 1, harm = { heroes = 1, enemies = 1 } } } }]";
    let fight = Stage::alone().with(painful).owning("poise").start();
    assert_eq!((fight.scene().wave, fight.quest().region_index, fight.quest().room), (3, 1, 1));
    assert_eq!(fight.hero().health, 5 - 2 + 1);
}

#[test]
fn a_pair_is_offered_only_to_one_who_holds_both() {
    let upgrades = BUILT_IN["upgrade"].as_table().unwrap();
    let pairs: Vec<_> = upgrades.iter().filter(|(_, it)| it.get("needs").is_some()).collect();
    assert!(upgrades.len() >= 45 && pairs.len() >= 4);
    for (pair, upgrade) in pairs {
        let needs: Vec<_> =
            upgrade["needs"].as_array().unwrap().iter().flat_map(|it| it.as_str()).collect();
        let once = format!("upgrade = {{ {}.most = 1, {}.most = 1 }}", needs[0], needs[1]);
        let mut fight = Stage::stroll(5).offering(&[needs[0], needs[1], pair]).with(&once).start();
        assert_eq!(
            BTreeSet::from_iter(offered(next_offer(&mut fight))),
            needs.iter().map(|it| it.to_string()).collect()
        );
        assert!(!offered(next_offer(fight.tap(Choose1).go_on(Reward::Upgrade))).contains(pair));
        assert_eq!(offered(next_offer(fight.tap(Choose1).go_on(Reward::Upgrade))), [pair.as_str()]);
    }
}
