//! What holds whatever the seed, the party and the inputs.

use std::collections::BTreeSet;

use pentacade_core::{Game, Input, Seat, Seed, Setup, conformance};
use pentacade_sword::{Activity, Phase, PropKind, Scene, Sword};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

use super::tour::{Tour, WEAPONS, clearance};

/// The rules let a body rest this deep in a wall.
const ROUNDING: f32 = 0.3;

#[track_caller]
pub(super) fn assert_on_firm_floor(scene: &Scene) {
    for body in scene.bodies() {
        assert!(clearance(scene, body.position) >= body.radius - ROUNDING, "in a wall: {body:?}");
        let is_over_pit = scene.pits().iter().any(|pit| pit.distance(body.position) == 0.0);
        let is_standing = body.activity == Activity::Idle && !body.flying;
        assert!(!(is_standing && is_over_pit), "standing in a pit: {body:?}");
    }
}

/// A tour fails unless each room's doors let the heroes through to the last boss.
fn tour_on_firm_floor_and_through_open_doors(cases: u32) {
    let config = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(20),
        max_shrink_iters: 0,
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let tours = (any::<u64>(), 1..=4_u8, prop::sample::select(&WEAPONS), 0..150_u32);
    let outcome = TestRunner::new(config).run(&tours, |(seed, heroes, weapon, truce)| {
        let (mut fights, mut was_empty) = (BTreeSet::new(), false);
        Tour { seed, heroes, weapon, truce }.play(|fight, scene| {
            assert_on_firm_floor(scene);
            let props = &scene.quest.as_ref().unwrap().props;
            let has_door = |open| {
                props
                    .iter()
                    .any(|it| matches!(it.kind, PropKind::Door { is_open, .. } if is_open == open))
            };
            let is_empty = scene.enemies.len() + scene.marks.len() == 0 && scene.waiting == 0;
            assert!(!(is_empty && was_empty && has_door(false)), "shut:\n{}", fight.picture());
            assert!(is_empty || !has_door(true), "open in a fight:\n{}", fight.picture());
            was_empty = is_empty;
            fights.extend((scene.phase == Phase::Fighting).then_some(scene.wave));
        });
        assert!(fights.len() >= 33, "only {} rooms were fought in", fights.len());
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn nobody_ends_in_a_wall_and_no_door_stays_shut_on_an_empty_room() {
    tour_on_firm_floor_and_through_open_doors(3);
}

#[test]
#[ignore = "takes a minute or two"]
fn nor_on_sixty_more_tours() {
    tour_on_firm_floor_and_through_open_doors(63);
}

#[test]
fn a_snapshot_of_any_tick_plays_on_the_same_in_any_world() {
    let tour = Tour { seed: 5, heroes: 3, weapon: "daggers", truce: 60 };
    let mut copy = Sword::start(&tour.setup().rules, Seed(tour.seed)).unwrap();
    let (first, mut played) = (copy.snapshot(), 0);
    tour.play(|fight, scene| {
        let (game, tick) = (fight.session.game(), fight.session.tick().0);
        let inputs = &fight.session.recording().inputs()[played..];
        played += inputs.len();
        let mut events = Vec::new();
        copy.tick(&inputs.iter().map(|&(_, input)| input).collect::<Vec<Input<_>>>(), &mut events);
        assert_eq!(events.len(), fight.events.len(), "at tick {tick}");
        if !tick.is_multiple_of(41) {
            return;
        }
        assert_eq!(copy.digest(), game.digest(), "at tick {tick}");
        assert_eq!((&copy.scene(), copy.exploits()), (scene, game.exploits()), "at tick {tick}");
        // A rollback keeps most entities, and a seek keeps none.
        (0..6).for_each(|_| copy.tick(&[], &mut events));
        if tick.is_multiple_of(2) {
            copy.restore(&first);
        }
        copy.restore(&game.snapshot());
        assert_eq!(&copy.scene(), scene, "restored at tick {tick}");
    });
}

#[test]
fn a_party_whose_inputs_come_late_falls_as_in_straight_play() {
    for mode in ["quest", "arena"] {
        let setup = Setup::<Sword>::parse(mode, "heroes = 4\ndifficulty = 'hard'").unwrap();
        conformance::check_late_run(&setup, Seed(1), Seat::Script, 900);
    }
}
