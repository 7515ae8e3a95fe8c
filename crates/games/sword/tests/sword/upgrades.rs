//! What each upgrade does.

use pentacade_core::Status;
use pentacade_sword::SwordAction::{Attack, Choose1, Dash};
use pentacade_sword::{ARENA_RULES, Event, Phase};
use toml::Table;

use crate::fight::{Fight, arena_with, load, placed};

/// Hurts everything in reach on every tick.
const AURA: &str = "enemy.dummy.idle = 'aura'\nclip.aura = [{ hit = { blast = 120 } }]";

/// A fight against `enemies`, just after taking the upgrade `id`. The hero has not moved.
fn armed(id: &str, enemies: &[(&str, i32, i32)], changes: &str) -> Fight {
    let (first, second) = (placed(&[("straw", 620, 180)]), placed(enemies));
    let waves = format!(
        "enemy.straw = {{ health = 1 }}
        timing.spawn_mark = 0
        clip.slash = [{{ ticks = 6, angle = -75, turn = 30, hit = 'blade' }}, {{ ticks = 9, cancel = 'any' }}]
        wave = [{{ {first} }}, {{ {second} }}]"
    );
    let mut rules: Table = arena_with(&[&waves, changes]).parse().unwrap();
    rules["upgrade"].as_table_mut().unwrap().retain(|name, _| name == id);
    let mut fight = Fight::of(&load(&rules.to_string(), "").unwrap(), 0);
    fight.tap(Attack).until(|fight| fight.scene().phase == Phase::Choosing);
    fight.tap(Choose1).events.clear();
    assert_eq!(
        (fight.scene().owned[0].id.as_str(), fight.scene().enemies.len()),
        (id, enemies.len())
    );
    fight
}

fn against_dummy(id: &str, x: i32) -> Fight {
    armed(id, &[("dummy", x, 250)], "")
}

#[test]
fn the_ids_are_stable() {
    let rules: Table = ARENA_RULES.parse().unwrap();
    let mut ids: Vec<_> = rules["upgrade"].as_table().unwrap().keys().cloned().collect();
    ids.sort();
    assert_eq!(
        ids.join(" "),
        "backstab battering-ram big-heart bloodthirst cutting-dash ember-edge frost-edge \
         light-feet long-blade mirror-blade momentum powder-keg riposte second-wind \
         shield-breaker sword-beam thorns thunder-step ward whetstone whirlwind"
    );
}

#[test]
fn long_blade_reaches_further() {
    assert_eq!(against_dummy("long-blade", 730).tap(Attack).wait(20).hits(), [10]);
    assert_eq!(against_dummy("ward", 730).tap(Attack).wait(20).hits(), [0; 0]);
}

#[test]
fn whirlwind_hits_behind() {
    assert_eq!(against_dummy("whirlwind", 540).combo().hits(), [20]);
}

#[test]
fn sword_beam_hits_from_afar() {
    assert_eq!(against_dummy("sword-beam", 1000).combo().hits(), [20]);
}

#[test]
fn cutting_dash_cuts_once() {
    assert_eq!(against_dummy("cutting-dash", 680).tap(Dash).wait(30).hits(), [15]);
}

#[test]
fn thunder_step_blasts_where_the_dash_ends() {
    assert_eq!(against_dummy("thunder-step", 860).tap(Dash).wait(30).hits(), [10]);
}

#[test]
fn light_feet_halves_the_rest() {
    assert_eq!(against_dummy("light-feet", 100).tap(Dash).scene().dash_in, Some(18));
}

#[test]
fn riposte_triples_one_cut_after_a_dodge() {
    let spikes = "enemy.dummy.idle = 'spikes'\nclip.spikes = [{ hit = 'body' }]";
    let mut fight = armed("riposte", &[("dummy", 670, 250)], spikes);
    fight.tap(Dash).wait(15).aim(180.0).tap(Attack).wait(40).tap(Attack).wait(40);
    assert_eq!(fight.hits(), [30, 10]);
}

#[test]
fn shield_breaker_shatters_with_the_third_blow() {
    let mut fight = armed("shield-breaker", &[("knight", 670, 250)], "enemy.knight.attacks = []");
    assert_eq!((fight.combo().hits(), fight.enemy().shield), (vec![20], None));
}

#[test]
fn backstab_doubles_from_behind() {
    let mut fight = armed("backstab", &[("dummy", 680, 250)], "enemy.dummy.turn = 0");
    fight.tap(Attack).wait(40).tap(Dash).wait(15).aim(180.0).tap(Attack).wait(20);
    assert_eq!(fight.hits(), [10, 20]);
}

#[test]
fn ember_edge_burns_for_a_while() {
    let mut fight = against_dummy("ember-edge", 680);
    assert!(fight.tap(Attack).wait(20).enemy().burning);
    assert_eq!((fight.wait(300).enemy().health, fight.enemy().burning), (1000 - 10 - 4 * 3, false));
}

#[test]
fn frost_edge_halves_speed_for_a_while() {
    let changes = "enemy.dummy = { speed = 0.25 }";
    let mut fight = armed("frost-edge", &[("dummy", 700, 250)], changes);
    let pace = |fight: &mut Fight| fight.enemy().previous.x - fight.enemy().position.x;
    assert_eq!(pace(fight.tap(Attack).wait(40)), 0.125);
    assert_eq!(pace(fight.wait(130)), 0.25);
}

#[test]
fn battering_ram_slams_into_walls() {
    let changes = "enemy.dummy.knockback = { speed = 30, ticks = 10 }";
    let hits = |id| armed(id, &[("dummy", 680, 250)], changes).tap(Attack).wait(40).hits();
    assert_eq!([hits("battering-ram"), hits("ward")], [vec![10, 20], vec![10]]);
}

#[test]
fn powder_keg_sets_off_a_chain() {
    let row = [("straw", 680, 250), ("straw", 780, 250), ("straw", 880, 250), ("dummy", 980, 250)];
    let mut fight = armed("powder-keg", &row, "");
    assert_eq!((fight.tap(Attack).wait(60).scene().enemies.len(), fight.enemy().health), (1, 990));
}

#[test]
fn mirror_blade_returns_three() {
    let mut fight = armed("mirror-blade", &[("archer", 900, 250)], "");
    fight.until(|fight| fight.scene().projectiles.iter().any(|arrow| arrow.position.x < 710.0));
    assert_eq!(fight.tap(Attack).wait(8).scene().projectiles.len(), 3);
}

#[test]
fn momentum_grows_to_its_limit() {
    let mut fight =
        armed("momentum", &[("dummy", 680, 250)], "hero.damage = 100\nenemy.dummy.health = 9999");
    (0..22).for_each(|_| _ = fight.tap(Attack).wait(40));
    // The first wave's kill began the combo.
    assert_eq!(
        (&fight.hits()[..2], &fight.hits()[18..]),
        (&[103, 106][..], &[157, 160, 160, 160][..])
    );
}

#[test]
fn bloodthirst_heals_on_the_25th_cut() {
    let changes = "enemy.dummy.idle = 'once'
        clip.once = [{ hit = { blast = 120 } }, { ticks = 3000, armour = true }]
        hero.knockback.ticks = 0";
    let mut fight = armed("bloodthirst", &[("dummy", 680, 250)], changes);
    fight.wait(30);
    (0..24).for_each(|_| _ = fight.tap(Attack).wait(40));
    assert_eq!([fight.hero().health, fight.tap(Attack).wait(40).hero().health], [4, 5]);
}

#[test]
fn thorns_answer_a_wound() {
    assert_eq!(armed("thorns", &[("dummy", 680, 250)], AURA).wait(20).hits(), [40]);
}

#[test]
fn ward_takes_the_first_hit() {
    let mut fight = armed("ward", &[("dummy", 680, 250)], AURA);
    assert_eq!((fight.scene().wards, fight.wait(50).hero().health), (1, 5));
    assert_eq!((fight.scene().wards, fight.wait(20).hero().health), (0, 4));
}

#[test]
fn second_wind_works_once() {
    let changes = format!("{AURA}\nhero.knockback.ticks = 0");
    let mut fight = armed("second-wind", &[("dummy", 680, 250)], &changes);
    fight.until(|fight| fight.status() == Status::Lost);
    assert_eq!(
        (fight.hurts(), fight.count(|event| *event == Event::Heal { amount: 3 })),
        (5 + 3, 1)
    );
}

#[test]
fn big_heart_and_whetstone_add_to_the_numbers() {
    let hero = against_dummy("big-heart", 680).hero();
    assert_eq!((hero.health, hero.max_health), (6, 6));
    assert_eq!(against_dummy("whetstone", 680).tap(Attack).wait(20).hits(), [12]);
}
