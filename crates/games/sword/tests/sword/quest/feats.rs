//! Feats, vows and the almanac.

use std::collections::BTreeSet;

use pentacade_core::{Game, Setup};
use pentacade_sword::{Almanac, Event, PropKind, Reward, Sword};

use super::stage::{Stage, number};
use crate::fight::Fight;

/// Whether a run has earned a feat with these `needs`, before and after `play`.
fn earns(stage: Stage, needs: &str, play: impl Fn(&mut Fight) -> &mut Fight) -> [bool; 2] {
    let feat = format!("feat.mine = {{ name = '', description = '', needs = {{ {needs} }} }}");
    let has = |fight: &Fight| {
        fight.session.game().exploits().feats.iter().any(|it| it.as_str() == "mine")
    };
    let mut fight = stage.with(&feat).start();
    [has(&fight), has(play(&mut fight))]
}

fn twig() -> Stage {
    Stage::against(&[("twig", 700, 275), ("dummy", 30, 30)]).with("enemy.twig.coins = 3")
}

#[test]
fn a_feat_is_earned_by_all_that_it_needs() {
    const EARNED: [bool; 2] = [false, true];
    const NOT: [bool; 2] = [false, false];
    assert_eq!(earns(twig(), "slain.twig = 1", Fight::blow), EARNED);
    assert_eq!(earns(twig(), "slain.twig = 2", Fight::blow), NOT);
    assert_eq!(earns(twig(), "slain.twig = 1, weapon = 'spear'", Fight::blow), NOT);
    assert_eq!(
        earns(twig().weapon("spear"), "slain.twig = 1, weapon = 'spear'", Fight::blow),
        EARNED
    );
    assert_eq!(earns(twig(), "slain.twig = 1, vows = 1", Fight::blow), NOT);
    assert_eq!(
        earns(twig().keys("vows = ['fury']"), "slain.twig = 1, vows = 1", Fight::blow),
        EARNED
    );
    assert_eq!(earns(twig(), "coins = 3", |it| it.blow().wait(100)), EARNED);
    assert_eq!(
        earns(Stage::against_dummy(700), "combo = 2", |it| it.blow().blow().wait(300)),
        EARNED
    );
    assert_eq!(earns(twig(), "hazard_kills = 1", Fight::blow), NOT);
    assert_eq!(
        earns(twig().tiles('^', 14..15, 5..6), "hazard_kills = 1", |it| it.wait(120)),
        EARNED
    );
    assert_eq!(
        earns(
            Stage::against_dummy(700).with("enemy.dummy.health = 1"),
            "unhurt_rooms = 1",
            Fight::blow
        ),
        EARNED
    );
    let brute = Stage::against(&[("brute", 690, 275)]).with("enemy.brute.health = 1");
    assert_eq!(earns(brute, "unhurt_rooms = 1", |it| it.wait(20).blow()), NOT);
}

#[test]
fn exploits_count_the_slain_of_a_quest_alone() {
    let slain = twig().start().blow().session.game().exploits().slain;
    assert_eq!(
        slain.iter().map(|(kind, &count)| (kind.as_str(), count)).collect::<Vec<_>>(),
        [("twig", 1)]
    );
    let mut arena = Fight::against(&[("slimelet", 660, 250)], "");
    assert_eq!(
        (arena.blow().scene().kills, arena.session.game().exploits()),
        (1, Default::default())
    );
}

#[test]
fn the_almanac_lists_every_beast_and_a_feat_for_every_lock() {
    let almanac = Almanac::built_in();
    let bosses = almanac.beasts.iter().filter(|beast| beast.is_boss).count();
    let kinds: BTreeSet<_> = almanac.beasts.iter().map(|beast| beast.id.as_str()).collect();
    let enemies = super::stage::BUILT_IN["enemy"].as_table().unwrap();
    assert_eq!((bosses, kinds), (3, enemies.keys().map(String::as_str).collect()));
    assert_eq!(almanac.weapons[0].unlocked_by, None);
    for entry in almanac.weapons[1..].iter().chain(&almanac.vows) {
        assert!(almanac.feats.iter().any(|feat| Some(&feat.id) == entry.unlocked_by.as_ref()));
    }
}

#[test]
fn each_vow_makes_it_harder_and_scores_more() {
    let vowed = |stage: Stage, vow: &str| stage.keys(&format!("vows = ['{vow}']")).start();
    let change = |vow: &str, key: &str| number(&format!("vow.{vow}.changes.{key}"));
    assert_eq!(
        vowed(Stage::alone(), "frailty").hero().max_health as f32,
        5.0 + change("frailty", "health")
    );
    assert_eq!(
        vowed(Stage::alone(), "iron").enemy().health as f32,
        (1e4 * change("iron", "enemy_health")).round()
    );
    let crowd =
        vowed(Stage::alone().wave("enemies = { dummy = 2, brute = 3 }"), "swarm").wait(2).scene();
    assert!(
        (crowd.enemies.len() as f32 - 5.0 * (1.0 + change("swarm", "more_enemies"))).abs() < 1.01
    );
    assert!(crowd.enemies.len() > 5);
    let archer = || Stage::against(&[("archer", 1000, 275)]).with("hero.health = 99");
    let shots = |mut fight: Fight| fight.wait(1500).count(|it| matches!(it, Event::Shoot { .. }));
    assert!(shots(vowed(archer(), "fury")) > shots(archer().start()));
    let heart = PropKind::Ware {
        upgrade: None,
        price: (5.0 * (1.0 + change("poverty", "dearer"))).round() as u32,
    };
    assert_eq!(
        vowed(Stage::stroll(2).offering(&[]), "poverty")
            .go_on(Reward::Stall)
            .props(|it| *it == heart)
            .len(),
        1
    );
    for vow in &Almanac::built_in().vows {
        let stage = Stage::against_dummy(700).with("enemy.dummy.health = 1");
        let score = vowed(stage, vow.id.as_str()).blow().session.game().score() as f32;
        assert!(
            (score - 100.0 * (1.0 + change(vow.id.as_str(), "more_score"))).abs() <= 1.0
                && score > 100.0
        );
    }
}

#[test]
fn the_order_of_vows_does_not_change_the_rules() {
    let id = |vows| Setup::<Sword>::parse("quest", &format!("vows = {vows}")).unwrap().rules_id();
    assert_eq!(id("['iron', 'fury', 'iron']"), id("['fury', 'iron']"));
    assert_ne!(id("['iron']"), id("[]"));
}
