//! What the upgrades do. Those that change a weapon's moves are in `weapons.rs`.

use pentacade_core::Status;
use pentacade_sword::SwordAction::{Attack, Dash, Right};
use pentacade_sword::{Event, PropKind, Reward, Vector};

use super::stage::{BUILT_IN, Stage, number};
use crate::fight::Fight;

fn gives(id: &str, perk: &str) -> f32 {
    number(&format!("upgrade.{id}.gives.{perk}"))
}

/// A first blow's damage, with the share that an upgrade gives.
fn boosted(id: &str, perk: &str) -> u32 {
    (100.0 * (1.0 + gives(id, perk))).round() as u32
}

fn start(stage: Stage, id: &str) -> Fight {
    let mut fight = stage.owning(id).start();
    fight.aim(0.0);
    fight
}

fn against_dummy(id: &str) -> Fight {
    start(Stage::against_dummy(700), id)
}

fn against_brute(id: &str) -> Fight {
    start(Stage::against(&[("brute", 690, 275)]), id)
}

#[test]
fn a_description_gives_the_share_that_its_upgrade_adds() {
    let shares = "damage speed haggle held after-dash execute opener last-stand poise giant-slayer \
        tip every-fourth afflicted hoard backstab riposte momentum";
    for (id, upgrade) in BUILT_IN["upgrade"].as_table().unwrap() {
        let description = upgrade["description"].as_str().unwrap().to_lowercase();
        let has = |perk: &&str| upgrade.get("gives").is_some_and(|it| it.get(perk).is_some());
        for perk in shares.split(' ').filter(has) {
            let percent = (gives(id, perk) * 100.0).round();
            let word =
                [(100.0, "double"), (200.0, "triple")].into_iter().find(|it| it.0 == percent);
            let is_said = description.contains(&format!("{percent}%"))
                || word.is_some_and(|(_, word)| description.contains(word));
            assert!(is_said, "{id} gives {percent}% of {perk}: {description}");
        }
    }
}

#[test]
fn keen_edge_and_momentum_add_to_every_cut() {
    assert_eq!(against_dummy("keen-edge").blow().hits(), [boosted("keen-edge", "damage")]);
    assert_eq!(
        against_dummy("momentum").blow().blow().hits(),
        [100, boosted("momentum", "momentum")]
    );
}

#[test]
fn first_blood_opens_and_mercy_stroke_finishes() {
    assert_eq!(
        against_dummy("first-blood").blow().blow().hits(),
        [boosted("first-blood", "opener"), 100]
    );
    let mut fight =
        start(Stage::against_dummy(700).with("enemy.dummy.health = 320"), "mercy-stroke");
    assert_eq!(fight.blow().blow().blow().hits(), [100, 100, boosted("mercy-stroke", "execute")]);
}

#[test]
fn poise_needs_full_health_and_last_stand_two_hearts() {
    assert_eq!(against_dummy("poise").blow().hits(), [boosted("poise", "poise")]);
    assert_eq!(against_brute("poise").wait(20).blow().hits(), [100]);
    let last_stand = boosted("last-stand", "last-stand");
    assert_eq!(
        against_brute("last-stand").wait(20).blow().blow().blow().hits(),
        [100, 100, last_stand]
    );
}

#[test]
fn running_start_serves_one_cut_and_vital_point_every_fourth() {
    let mut fight = start(Stage::against_dummy(850), "running-start");
    assert_eq!(
        fight.tap(Dash).wait(40).blow().blow().hits(),
        [boosted("running-start", "after-dash"), 100]
    );
    let mut fight = start(Stage::against_dummy(680).weapon("daggers"), "vital-point");
    (0..5).for_each(|_| _ = fight.blow());
    assert_eq!(fight.hits(), [100, 100, 100, boosted("vital-point", "every-fourth"), 100]);
}

#[test]
fn needle_point_needs_the_far_end_of_the_spear() {
    let hits = |x| start(Stage::against_dummy(x).weapon("spear"), "needle-point").blow().hits();
    assert_eq!([hits(700), hits(770)], [[100], [boosted("needle-point", "tip")]]);
}

#[test]
fn heavy_hand_stays_with_a_knife_after_the_next_press() {
    let knife = |mut fight: Fight| fight.unleash().wait(16).tap(Attack).wait(40).hits()[0] as f32;
    let stage = Stage::against_dummy(1100).weapon("daggers");
    let ratio = knife(start(stage.clone(), "heavy-hand")) / knife(stage.start());
    assert!((ratio - 1.0 - gives("heavy-hand", "held")).abs() < 0.01, "{ratio}");
    assert_eq!(against_dummy("heavy-hand").blow().hits(), [100]);
}

#[test]
fn giant_slayer_is_for_bosses() {
    assert_eq!(against_dummy("giant-slayer").blow().hits(), [100]);
    let mut fight = Stage::stroll(1).offering(&["giant-slayer"]).start_at_a_giant();
    assert_eq!(fight.aim(90.0).blow().hits(), [boosted("giant-slayer", "giant-slayer")]);
}

#[test]
fn backstab_and_riposte_reward_a_dash() {
    let mut fight = start(Stage::against_dummy(700).with("enemy.dummy.turn = 0"), "backstab");
    assert_eq!(
        fight.tap(Dash).wait(15).aim(180.0).blow().hits(),
        [boosted("backstab", "backstab")]
    );
    let mut fight = start(
        Stage::against(&[("brute", 710, 275)]).with("clip.aura = [{ hit = 'body' }]"),
        "riposte",
    );
    assert_eq!(fight.tap(Dash).wait(15).aim(180.0).blow().hits(), [boosted("riposte", "riposte")]);
}

#[test]
fn dashes_cut_blast_and_come_sooner() {
    let dash = |x, id| start(Stage::against_dummy(x), id).tap(Dash).wait(30).hits()[0] as f32;
    assert_eq!(dash(700, "cutting-dash"), gives("cutting-dash", "dash-cut"));
    assert_eq!(
        dash(700, "storm-dancer"),
        dash(700, "cutting-dash") + gives("storm-dancer", "dash-cut")
    );
    assert_eq!(dash(850, "thunder-step"), gives("thunder-step", "dash-blast"));
    let rest = number("moves.dash_rest") - gives("light-feet", "dash-haste");
    assert_eq!(against_dummy("light-feet").tap(Dash).scene().dash_in, Some(rest as u16));
}

#[test]
fn fire_and_frost_come_of_cuts_and_in_pairs_of_blasts() {
    assert!(against_dummy("ember-edge").blow().enemy().burning);
    assert!(against_dummy("frost-edge").blow().enemy().chilled);
    let shock = boosted("thermal-shock", "afflicted");
    assert_eq!(against_dummy("thermal-shock").blow().blow().hits(), [100, shock]);
    let chills = |id| start(Stage::against_dummy(850), id).tap(Dash).wait(30).enemy().chilled;
    assert_eq!([chills("thunder-step"), chills("cold-snap")], [false, true]);
    let blasted = |id| {
        let row =
            Stage::against(&[("dummy", 800, 275), ("twig", 710, 275)]).with("enemy.twig = {}");
        let dummy = start(row, id).blow().enemy();
        (dummy.health < 10000, dummy.burning)
    };
    assert_eq!([blasted("powder-keg"), blasted("wildfire")], [(true, false), (true, true)]);
}

#[test]
fn battering_ram_slams_into_a_rooms_own_walls() {
    let stage = Stage::against_dummy(700).tiles('#', 16..17, 3..8);
    let mut fight =
        start(stage.with("enemy.dummy.knockback = { speed = 8, ticks = 10 }"), "battering-ram");
    assert_eq!(fight.blow().hits(), [100, gives("battering-ram", "wall-slam") as u32]);
}

#[test]
fn hearts_are_added_warded_won_back_and_avenged() {
    let hearts = |id| against_dummy(id).hero().max_health as f32;
    assert_eq!(hearts("big-heart"), 5.0 + gives("big-heart", "max-health"));
    assert_eq!(hearts("iron-will"), hearts("big-heart") + gives("iron-will", "max-health"));
    let thorns = |id| against_brute(id).wait(20).hits()[0] as f32;
    assert_eq!(thorns("thorns"), gives("thorns", "hurt-blast"));
    assert_eq!(thorns("iron-will"), thorns("thorns") + gives("iron-will", "hurt-blast"));
    let mut guarded = against_brute("guardian");
    assert_eq!([guarded.wait(50).hero().health, guarded.wait(20).hero().health], [5, 4]);
    let mut revived = against_brute("second-wind");
    revived.until(|fight| fight.status() == Status::Lost);
    assert_eq!(revived.hurts() as f32, 5.0 + gives("second-wind", "revive"));

    let once = "clip.aura = [{ hit = { blast = 60 } }, { ticks = 3000, armour = true }]";
    let mut fight = start(Stage::against(&[("brute", 690, 275)]).with(once), "bloodthirst");
    assert_eq!(fight.wait(20).blows(25).count(|event| matches!(event, Event::Heal { .. })), 1);
}

#[test]
fn swift_boots_quicken_and_thick_skin_lengthens_safety() {
    let walked =
        start(Stage::alone(), "swift-boots").press(Right).wait(10).hero().position.x - 625.0;
    assert!((walked - 40.0 * (1.0 + gives("swift-boots", "speed"))).abs() < 0.01, "{walked}");
    let between = against_brute("thick-skin").wait(1).until(|fight| fight.hurts() == 2) as f32;
    assert_eq!(between, 60.0 + gives("thick-skin", "safe") + 1.0);
}

#[test]
fn sure_foot_is_spared_mud_spikes_and_pits() {
    let stage =
        Stage::alone().tiles('~', 13..14, 5..6).tiles('^', 14..15, 5..6).tiles('_', 16..20, 5..6);
    let mut fight = start(stage, "sure-foot");
    assert_eq!(
        fight.press(Right).wait(25).release(Right).hero().position,
        Vector::new(725.0, 275.0)
    );
    assert_eq!((fight.wait(200).tap(Dash).wait(30).hurts(), fight.hero().position.x), (0, 725.0));
}

#[test]
fn lucky_purse_haggler_and_dragon_hoard_are_about_coins() {
    let rich =
        Stage::against(&[("twig", 700, 275), ("dummy", 625, 190)]).with("enemy.twig.coins = 4");
    let coins = start(rich.clone(), "lucky-purse").tap(Attack).wait(200).quest().coins;
    assert_eq!(coins, (4.0 * (1.0 + gives("lucky-purse", "greed"))) as u32);
    let mut fight = start(rich, "dragon-hoard");
    let hoard = fight.tap(Attack).wait(200).quest().coins as f32 * gives("dragon-hoard", "hoard");
    let cut = *fight.aim(270.0).blow().hits().last().unwrap() as f32;
    assert!(
        hoard > 0.0 && (cut - boosted("keen-edge", "damage") as f32 * (1.0 + hoard)).abs() < 1.0
    );

    let mut fight = Stage::stroll(2).with("quest.heart.price = 100").offering(&["haggler"]).start();
    let price = (100.0 * (1.0 - gives("haggler", "haggle"))).round() as u32;
    let heart = PropKind::Ware { upgrade: None, price };
    assert_eq!(fight.go_on(Reward::Stall).props(|kind| *kind == heart).len(), 1);
}
