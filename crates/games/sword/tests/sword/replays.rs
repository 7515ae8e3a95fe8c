//! The same inputs always give the same run.

use pentacade_core::{Game, Input, Seat, Seed, Setup, conformance};
use pentacade_sword::Sword;

use crate::fight::{Fight, arena_with, assert_on_floor, load};

/// Every kind of enemy at once, against a hero who gains every perk with its first choice.
pub(crate) fn melee() -> Setup<Sword> {
    let changes = "hero.health = 99
        wave = [
            { enemies = { slimelet = 1 } },
            { enemies = { slime = 12, charger = 5, archer = 8, knight = 5, boss-3 = 1 }, at_once = 16 },
        ]";
    let mut rules: toml::Table = arena_with(&[changes]).parse().unwrap();
    let upgrades = rules["upgrade"].as_table_mut().unwrap();
    let perks =
        upgrades.values().filter_map(|upgrade| upgrade.get("gives")?.as_table().cloned()).flatten();
    upgrades["ward"]["gives"] = toml::Table::from_iter(perks).into();
    upgrades.retain(|name, _| name == "ward");
    load(&rules.to_string(), "").unwrap()
}

#[test]
fn modes_conform() {
    conformance::check_modes::<Sword>();
}

#[test]
fn replays_verify_seek_and_can_be_taken_over() {
    conformance::check_replays::<Sword>(2, 1500);
    conformance::check_run(&melee(), Seed(0), Seat::Bot, 1500);
}

#[test]
fn late_inputs_and_rollbacks_equal_straight_play() {
    conformance::check_rollbacks::<Sword>(1, 700);
    conformance::check_late_run(&melee(), Seed(0), Seat::Bot, 900);
}

#[test]
fn a_snapshot_restored_mid_fight_plays_on_the_same() {
    let setup = melee();
    let mut fight = Fight::by_bot(&setup, 3);
    let mut copy = Sword::start(&setup.rules, Seed(3)).unwrap();
    for tick in 0..2000 {
        // Hit-stop, swings, spawns and the choice all last long enough to be caught.
        if tick % 3 == 0 {
            copy.restore(&fight.session.game().snapshot());
            assert_eq!(copy.scene(), fight.scene(), "restored at tick {tick}");
        }
        let played = fight.session.recording().inputs().len();
        fight.wait(1);
        let inputs = &fight.session.recording().inputs()[played..];
        copy.tick(
            &inputs.iter().map(|&(_, input)| input).collect::<Vec<Input<_>>>(),
            &mut Vec::new(),
        );
        assert_eq!(copy.digest(), fight.session.game().digest(), "at tick {tick}");
        assert_on_floor(&copy.scene());
        if fight.session.is_over() {
            break;
        }
    }
    assert!(fight.scene().kills > 20);
}

#[test]
fn the_seed_changes_the_run() {
    let setup = Setup::parse("arena", "").unwrap();
    let marks = |seed| Fight::of(&setup, seed).wait(1).scene().marks;
    assert_eq!(marks(1), marks(1));
    assert_ne!(marks(1), marks(2));
}
