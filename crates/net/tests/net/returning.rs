//! Nobody loses to their network.

use std::time::Duration;

use pentacade_core::{Control, EntrantId, PlayerStatus};
use pentacade_net::{LinkState, News, Plan, Role, Sitter};

use crate::network::{CATALOG, FRAME, Network, elapsed, millis, outcomes};

const FIRST: EntrantId = EntrantId(0);

fn duel(trip: Duration) -> Network {
    Network::playing(Plan::of("blocks", "versus"), &[Sitter::Person, Sitter::Person], trip)
}

fn own_score(network: &Network) -> u64 {
    network.parties[0].game().shown(FIRST).world.outcome().score
}

/// Checks that the first party's drop reaches the referee.
fn assert_in_its_seat(network: &mut Network) {
    let before = network.table().world_of(FIRST).outcome().score;
    network.parties[0].tap("blocks", "hard-drop");
    network.run(millis(500));
    assert!(network.table().world_of(FIRST).outcome().score > before);
}

#[test]
fn a_press_shows_in_the_next_frame_whatever_the_network_does() {
    let mut network = duel(millis(300));
    network.parties[0].route().stalled_until = network.now + millis(1000);
    network.parties[0].tap("blocks", "hard-drop");
    network.frame();
    assert!(own_score(&network) > 0);
}

#[test]
fn a_rivals_board_is_within_the_round_trip_and_a_tenth_of_a_second() {
    let mut network = duel(millis(200));
    network.run(millis(3000));
    for _ in 0..100 {
        network.frame();
        let tick = |party: usize| network.parties[party].game().shown(FIRST).world.tick().0;
        assert!((1..=72).contains(&(tick(0) - tick(1))), "{} ticks", tick(0) - tick(1));
    }
}

#[test]
fn a_blocks_duel_takes_under_500_bytes_a_second_each_way() {
    let options = vec![("strength".to_owned(), "5".to_owned())];
    let plan = Plan { options, ..Plan::of("blocks", "versus") };
    let mut network = Network::playing(plan, &[Sitter::Bot, Sitter::Bot], millis(80));
    let bytes = |network: &Network| {
        let route = network.parties[0].route();
        [route.bytes_up, route.bytes_down]
    };
    let before = bytes(&network);
    network.run(millis(20_000));
    assert!(network.room.is_playing());
    let rates = [0, 1].map(|way| (bytes(&network)[way] - before[way]) / 20);
    assert!(rates.iter().all(|rate| (100..500).contains(rate)), "{rates:?}");
}

#[test]
fn moves_made_during_a_short_outage_keep_their_ticks() {
    let mut network = duel(millis(60));
    network.parties[0].route().cut();
    network.parties[0].route().stalled_until = network.now + millis(1500);
    network.run(millis(500));
    network.parties[0].tap("blocks", "hard-drop");
    network.frame();
    let pressed = network.parties[0].game().shown(FIRST).world.last_press();
    network.run(millis(2000));
    assert!(pressed.is_some());
    assert_eq!(network.table().world_of(FIRST).last_press(), pressed);
    assert!(network.parties[0].news.ends_with(&[News::Reconnecting, News::Reconnected]));
}

#[test]
fn after_a_long_outage_everyone_has_seen_it_and_the_seat_is_back_within_a_second() {
    let mut network = duel(millis(150));
    let left = CATALOG.find("blocks").unwrap().describe().action_numbers["left"];
    network.parties[0].control(Control::Press(left));
    network.run(millis(200));
    network.parties[0].route().go_dark(millis(8000));
    network.run(millis(8000));
    assert_eq!(*network.parties[0].client.state(), LinkState::Reconnecting);
    assert!(network.parties[1].client.room().unwrap().members[0].away_since.is_some());
    let world = network.table().world_of(FIRST);
    assert!(
        elapsed(world) > millis(7500) && !world.is_down(left),
        "it plays on, with nothing held"
    );

    network.run(millis(1000));
    assert_eq!(*network.parties[0].client.state(), LinkState::Connected);
    assert_in_its_seat(&mut network);
    assert_eq!(network.parties[1].client.room().unwrap().members[0].away_since, None);
}

#[test]
fn a_restarted_program_and_a_hidden_page_come_back_to_their_seats() {
    let mut network = duel(millis(60));
    assert_in_its_seat(&mut network);
    let score = own_score(&network);
    network.parties[0].restart();
    network.run(millis(1000));
    assert_eq!(own_score(&network), score);
    assert_in_its_seat(&mut network);

    network.parties[0].hidden_until = network.now + millis(10_000);
    network.run(millis(10_300));
    assert_in_its_seat(&mut network);
    assert_eq!(network.parties[1].client.room().unwrap().members.len(), 2);
}

#[test]
fn a_seat_is_held_for_a_minute_and_then_lost() {
    let mut network = duel(millis(60));
    network.parties[0].route().go_dark(Duration::from_secs(65));
    network.run(Duration::from_secs(59));
    assert!(network.room.is_playing());
    network.run(Duration::from_secs(2));
    let placings = network.parties[1].game().table().placings();
    assert!(placings[0].has_left && placings[1].standing.status == PlayerStatus::Won);
    assert!(network.parties[1].client.is_host());

    network.run(Duration::from_secs(6));
    assert_eq!(*network.parties[0].client.state(), LinkState::Connected);
    assert!(network.parties[0].client.game().is_none());
}

#[test]
fn a_watcher_who_comes_late_has_the_whole_match() {
    let mut network =
        Network::playing(Plan::of("snake", "duel"), &[Sitter::Bot, Sitter::Bot], FRAME);
    network.run(millis(5000));
    network.join(Sitter::Person, Role::Player, millis(100));
    network.ask(0, pentacade_net::Request::Stop);
    network.finish();
    assert_eq!(network.parties[2].client.own().unwrap().role, Role::Watcher);
    assert_eq!(outcomes(network.parties[2].game().table()), outcomes(network.table()));
}

#[test]
fn a_client_whose_hash_is_wrong_builds_the_match_again() {
    let mut network = duel(millis(60));
    network.run(millis(1500));
    let check = pentacade_net::protocol::ClientMessage::Check(pentacade_core::Tick(240), 7);
    network.room.hear(pentacade_net::ConnectionId(0), check, network.now);
    network.run(millis(500));
    assert_eq!(network.parties[0].news.last(), Some(&News::Began { is_rebuilt: true }));
    assert_in_its_seat(&mut network);
}

#[test]
fn reports_that_are_still_on_their_way_from_the_last_match_are_not_held_against_a_client() {
    let mut network = duel(millis(60));
    network.run(millis(1000));
    network.parties[0].route().stalled_until = network.now + millis(1000);
    network.run(millis(200));
    for request in [pentacade_net::Request::Stop, pentacade_net::Request::Start] {
        let request = pentacade_net::protocol::ClientMessage::Request(request);
        network.room.hear(pentacade_net::ConnectionId(0), request, network.now);
    }
    network.run(millis(3500));
    assert_eq!(network.refusals, []);
    assert_in_its_seat(&mut network);
}

#[test]
fn a_program_that_restarts_while_the_network_is_down_gets_its_seat_before_it_was_missed() {
    let mut network = duel(millis(60));
    network.parties[0].route().go_dark(millis(500));
    network.parties[0].restart();
    network.run(millis(1500));
    assert_eq!(network.parties[1].client.room().unwrap().members.len(), 3);
    network.run(millis(2000));
    assert_eq!(network.parties[1].client.room().unwrap().members.len(), 2);
    assert_in_its_seat(&mut network);
}
