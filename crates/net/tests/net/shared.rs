//! A world with two seats: what is guessed, and what waits for the log.

use pentacade_catalog::Run;
use pentacade_core::{EntrantId, Player, Seed};
use pentacade_net::{Plan, Sitter};
use pentacade_snake::{Event, Snake};

use crate::network::{Network, elapsed, millis};

const FIRST: EntrantId = EntrantId(0);

fn duel(sitters: &[Sitter], trip: u64) -> Network {
    let plan = Plan { seed: Some(Seed(3)), ..Plan::of("snake", "duel") };
    Network::playing(plan, sitters, millis(trip))
}

fn shown(network: &Network) -> &dyn Run {
    network.parties[0].game().shown(FIRST).world
}

#[test]
fn each_event_fires_once_and_a_crash_only_once_it_is_sealed() {
    let mut network = duel(&[Sitter::Person, Sitter::Bot], 200);
    let mut fired = Vec::new();
    while network.parties[0].game().table().end().is_none() {
        network.frame();
        let run = shown(&network);
        for (tick, event) in run.event_ticks().iter().zip(run.events::<Snake>()) {
            let is_crash = matches!(event, Event::Crashed { .. });
            assert!(!is_crash || *tick < network.table().world_of(FIRST).tick());
            fired.push((*tick, *event));
        }
    }
    let mut replayed =
        crate::network::CATALOG.open(&network.table().replay(&Default::default())).unwrap();
    while !replayed.is_at_end() {
        replayed.step();
    }
    let real =
        replayed.event_ticks().iter().copied().zip(replayed.events::<Snake>().iter().copied());
    let real: Vec<_> = real.collect();
    assert!(real.iter().any(|(_, event)| matches!(event, Event::Crashed { .. })));
    for timed in &real {
        assert_eq!(fired.iter().filter(|fired| *fired == timed).count(), 1, "{timed:?}");
    }
}

#[test]
fn a_guess_goes_at_most_24_ticks_past_the_log() {
    let mut network = duel(&[Sitter::Bot, Sitter::Bot], 40);
    network.run(millis(500));
    network.parties[0].route().stalled_until = network.now + millis(2000);
    network.run(millis(1500));
    let settled = network.parties[0].game().table().world_of(FIRST).tick();
    assert_eq!(shown(&network).tick().0, settled.0 + 24);
}

#[test]
fn a_late_input_moves_to_the_first_open_tick_and_the_rival_waits_a_fifth_of_a_second() {
    let mut network = duel(&[Sitter::Person, Sitter::Bot], 40);
    let start = network.table().world_of(FIRST).tick().0;
    network.parties[0].route().stalled_until = network.now + millis(600);
    network.parties[0].tap("snake", "up");
    network.run(millis(1000));
    let recording = network.table().replay(&Default::default()).recording::<Snake>().unwrap();
    let own = recording.inputs().iter().filter(|(_, input)| input.player == Player::ONE);
    let waits: Vec<_> = own.map(|(tick, _)| tick.0 - start).collect();
    assert!(waits.len() == 2 && waits.iter().all(|wait| (22..=28).contains(wait)), "{waits:?}");
}

#[test]
fn a_seat_that_is_always_late_is_soon_no_longer_waited_for() {
    let mut network = duel(&[Sitter::Bot, Sitter::Bot], 20);
    let began = network.now;
    let behind = |network: &Network| network.now - began - elapsed(network.table().world_of(FIRST));
    // Both ways alike, so that its clock stays right and only its reports are late.
    network.parties[0].route().one_way = millis(400);
    network.run(millis(1500));
    assert!(behind(&network) >= millis(170), "{:?}", behind(&network));
    network.run(millis(2000));
    assert!(behind(&network) <= millis(90), "{:?}", behind(&network));
}
