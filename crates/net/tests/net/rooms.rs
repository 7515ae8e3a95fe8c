//! Hosts, members and series.

use std::time::Duration;

use pentacade_core::{MatchKind, PlayerStatus, TextFile};
use pentacade_net::protocol::Emote;
use pentacade_net::{
    End, Failure, Limits, LinkState, News, Plan, Refusal, Request, Role, RoomView, Sitter,
};

use crate::network::{CATALOG, Network, millis};

fn lobby(people: usize, limits: Limits) -> Network {
    let mut network = Network::new(0, limits);
    (0..people).for_each(|_| network.join(Sitter::Person, Role::Player, millis(40)));
    network.run(millis(100));
    network
}

fn view(network: &Network) -> &RoomView {
    network.parties.last().unwrap().client.room().unwrap()
}

fn top_out(network: &mut Network, party: usize) {
    while network.room.is_playing() {
        network.parties[party].tap("blocks", "hard-drop");
        network.run(millis(50));
    }
    network.finish();
}

#[test]
fn every_mode_of_every_game_is_some_kind_of_match() {
    for game in CATALOG.entries() {
        for mode in game.modes() {
            let kind = Plan::of(game.name(), mode.name).ruleset(game, None).unwrap().kind;
            let expected = match mode.name {
                "versus" => MatchKind::Battle,
                "duel" | "party" => MatchKind::Shared,
                _ => MatchKind::Race,
            };
            assert_eq!(kind, expected, "{} {}", game.name(), mode.name);
        }
    }
}

#[test]
fn what_cannot_be_done_is_refused_and_the_room_goes_on() {
    let mut network = lobby(1, Limits { bots: 1, ..Limits::default() });
    network.ask(0, Request::Start);
    network.ask(
        0,
        Request::Plan(Plan { kind: Some(MatchKind::Battle), ..Plan::of("sword", "classic") }),
    );
    network.ask(0, Request::AddBot);
    network.ask(0, Request::AddBot);
    network.join(Sitter::Person, Role::Player, millis(40));
    network.ask(1, Request::Start);
    network.ask(0, Request::Plan(Plan::of("snake", "duel")));
    network.ask(0, Request::Start);
    let no_attacks = "sword classic has no attacks, so it cannot be a battle".to_owned();
    let expected = [
        Refusal::TooFew(2),
        Refusal::BadPlan(no_attacks),
        Refusal::TooManyBots(1),
        Refusal::NotHost,
        Refusal::TooMany(2),
    ];
    assert_eq!(network.refusals, expected);
    assert!(network.parties.iter().all(|party| *party.client.state() == LinkState::Connected));
}

#[test]
fn a_room_seats_32_and_the_next_watches() {
    let mut network = lobby(33, Limits { watchers: 1, ..Limits::default() });
    assert_eq!(network.parties[32].client.own().unwrap().role, Role::Watcher);
    network.ask(0, Request::Start);
    network.run(millis(4000));
    assert_eq!(network.parties[32].game().table().entrants().len(), 32);
    network.join(Sitter::Person, Role::Player, millis(40));
    let full = LinkState::Failed(Failure::Refused(Refusal::RoomFull));
    assert_eq!(*network.parties[33].client.state(), full);
}

#[test]
fn the_host_removes_a_player_for_good_and_the_role_passes_on() {
    let mut network = lobby(3, Limits::default());
    let second = network.parties[1].client.own().unwrap().id;
    network.ask(0, Request::Remove(second));
    network.parties[1].restart();
    network.ask(0, Request::Leave);
    network.run(millis(200));
    let removed = LinkState::Failed(Failure::Refused(Refusal::Removed));
    assert_eq!(*network.parties[1].client.state(), removed);
    assert!(network.parties[2].client.is_host());
    assert_eq!(view(&network).members.len(), 1);
}

#[test]
fn emotes_reach_everyone_but_not_in_floods() {
    let mut network = lobby(2, Limits::default());
    (0..5).for_each(|_| network.ask(1, Request::Emote(Emote::Wow)));
    let emotes = network.parties[0].news.iter().filter(|news| matches!(news, News::Emote(..)));
    assert_eq!(emotes.count(), 1);
}

#[test]
fn a_series_goes_on_by_itself_and_a_rematch_starts_once_all_are_ready() {
    let plan = Plan { first_to: 2, ..Plan::of("blocks", "versus") };
    let mut network = Network::playing(plan, &[Sitter::Person, Sitter::Person], millis(40));
    top_out(&mut network, 0);
    assert_eq!(view(&network).champion(), None);
    network.run(millis(8500));
    top_out(&mut network, 0);
    assert_eq!(view(&network).champion().map(|member| member.wins), Some(2));

    network.ask(0, Request::Ready(true));
    network.run(millis(10_000));
    assert!(!network.room.is_playing());
    network.ask(1, Request::Ready(true));
    assert!(network.room.is_playing() && view(&network).members.iter().all(|it| it.wins == 0));
}

#[test]
fn custom_rules_are_played_unless_they_cost_too_much() {
    let json = crate::battle::terms(&[0, 0]).rules.json;
    let mut network = lobby(2, Limits::default());
    network.parties[0].client.plan_custom(Plan::of("blocks", "versus"), &json).unwrap();
    network.run(millis(200));
    assert_eq!(network.parties[1].client.rules().unwrap().json, json);

    let mut network = lobby(2, Limits { tick_work: 5, ..Limits::default() });
    network.parties[0].client.plan_custom(Plan::of("blocks", "versus"), &json).unwrap();
    network.run(millis(200));
    assert_eq!(network.refusals, [Refusal::TooCostly(5)]);

    // These pass the trial, in which nothing locks.
    let mut network = lobby(2, Limits { tick_work: 11, ..Limits::default() });
    network.parties[0].client.plan_custom(Plan::of("blocks", "versus"), &json).unwrap();
    network.ask(0, Request::Start);
    top_out(&mut network, 0);
    assert_eq!(network.parties[1].game().table().end(), Some(End::TooCostly));
}

#[test]
fn a_race_does_not_wait_for_ever_on_someone_who_stands_by() {
    let script = |text| Sitter::Script(TextFile::new("script", text).unwrap());
    let sitters = [script("tap drop\nwait 1s\n".repeat(9)), script(String::new())];
    let mut network = Network::playing(Plan::of("fruit", "classic"), &sitters, millis(40));
    network.finish();
    assert_eq!(network.table().placings()[0].standing.status, PlayerStatus::Won);
    assert!(network.now < Duration::from_secs(200));
}

#[test]
fn a_closing_room_lets_its_match_finish_and_then_sends_everyone_away() {
    let plan = Plan::of("blocks", "versus");
    let mut network = Network::playing(plan, &[Sitter::Person, Sitter::Person], millis(40));
    network.room.close_by(network.now + Duration::from_secs(30));
    network.run(millis(2000));
    assert!(view(&network).closes.is_some() && network.room.is_playing());
    top_out(&mut network, 0);
    network.run(millis(1000));
    assert_eq!(network.table().end(), Some(End::Finished));
    assert_eq!(network.refusals, [Refusal::Closing, Refusal::Closing]);
    assert!(network.room.is_empty());
}
