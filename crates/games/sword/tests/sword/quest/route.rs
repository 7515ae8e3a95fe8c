//! How the seed deals the way.

use std::collections::BTreeSet;

use pentacade_core::{Setup, Status};
use pentacade_sword::{Reward, Scenery};

use super::stage::{BUILT_IN, Stage};
use crate::fight::Fight;

const ALL_DOORS: &str =
    "quest.doors = { upgrade = 1, weapon = 1, coins = 1, chest = 1, fountain = 9, stall = 9 }";

/// The doors into each room of a region, once it has been walked.
fn doors(length: u8, seed: u64) -> Vec<Vec<Reward>> {
    let quick = "hero.speed = 8";
    let setup = Stage::stroll(length).with(ALL_DOORS).with(quick).offering(&[]).load().unwrap();
    let mut fight = Fight::of(&setup, seed);
    for room in 1..=length {
        assert_eq!(fight.quest().route.len(), usize::from((room + 2).min(length + 1)));
        fight.go_on(Reward::Upgrade);
    }
    assert_eq!(fight.wait(10).status(), Status::Won);
    fight.quest().route.into_iter().map(|fork| fork.doors).collect()
}

#[test]
fn every_fork_is_a_choice_with_a_fight_until_the_rest_before_the_boss() {
    let routes: BTreeSet<_> = (0..4).map(|seed| doors(9, seed)).collect();
    assert_eq!(routes.len(), 4);
    for route in &routes {
        assert_eq!(route[0], [Reward::Upgrade]);
        assert_eq!(route[8..], [vec![Reward::Fountain, Reward::Stall], vec![Reward::Boss]]);
        let rests = |doors: &[Reward]| doors.iter().filter(|door| door.is_restful()).count();
        assert!(route[1..8].iter().all(|it| it.len() == 2 && it[0] != it[1] && rests(it) < 2));
        assert!(route.windows(2).all(|pair| rests(&pair[0]) == 0 || rests(&pair[1]) == 0));
        assert!(route[1..8].iter().any(|doors| rests(doors) == 1));
    }
}

#[test]
fn the_shortest_regions_can_be_finished() {
    assert_eq!([doors(1, 0).len(), doors(2, 0).len()], [2, 3]);
    let mut fight = Stage::stroll(1).owning("poise").start();
    assert!(fight.quest().reward.is_restful());
    assert_eq!(fight.go_on(Reward::Boss).wait(10).status(), Status::Won);
}

#[test]
fn the_seed_deals_the_rooms() {
    let setup = Setup::parse("quest", "").unwrap();
    let first_room = |seed| Fight::of(&setup, seed).picture();
    assert_eq!(first_room(1), first_room(1));
    assert!((0..8).map(first_room).collect::<BTreeSet<_>>().len() >= 4);
    assert_eq!(Fight::of(&setup, 0).quest().scenery, Scenery::Garden);
}

#[test]
fn there_are_three_regions_of_ten_rooms_or_more_and_no_two_alike() {
    let regions = BUILT_IN["quest"]["region"].as_array().unwrap();
    assert_eq!(regions.len(), 3);
    assert!(regions.iter().all(|region| region["rooms"].as_array().unwrap().len() >= 10));
    let rooms = BUILT_IN["room"].as_table().unwrap();
    assert_eq!(rooms.values().map(ToString::to_string).collect::<BTreeSet<_>>().len(), rooms.len());
}
