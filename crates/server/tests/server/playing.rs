//! Matches, through a proxy that delays and cuts.

use std::time::Duration;

use pentacade_net::{End, LinkState, LiveMatch, News, Plan, Refusal, Request, Role, Sitter};

use crate::fixture::{ANY_PORT, Server, wait_until};
use crate::party::{Party, assert_agreed, duel, play_out, play_until, start};
use crate::proxy::{Network, Proxy};
use crate::wire::{Wire, as_player};

fn slow_way_to(server: &Server) -> (Proxy, String) {
    let network = Network { round_trip: Duration::from_millis(150), loss_percent: 2 };
    let proxy = Proxy::start(ANY_PORT, server.address(), network).unwrap();
    let url = format!("http://{}", proxy.address());
    (proxy, url)
}

fn is_anyone_away(party: &Party) -> bool {
    party.client.room().unwrap().members.iter().any(|member| member.away_since.is_some())
}

fn cut_and_mend(proxy: &Proxy, host: &mut Party, guest: &mut Party) {
    proxy.cut();
    play_until(&mut [host, guest], |it| {
        is_anyone_away(it) || *it.client.state() == LinkState::Reconnecting
    });
    proxy.mend();
    play_until(&mut [host, guest], |it| {
        !is_anyone_away(it) && *it.client.state() == LinkState::Connected
    });
    assert!(guest.news.contains(&News::Reconnected));
}

#[test]
fn a_battle_goes_on_through_a_cut_and_is_played_out() {
    let server = Server::start();
    let (proxy, slow) = slow_way_to(&server);
    let (mut host, mut guest) = duel(&server.url, &slow);
    play_until(&mut [&mut host, &mut guest], |party| party.has_played(1));
    assert_eq!((server.metric("rooms"), server.metric("matches")), (1, 1));
    cut_and_mend(&proxy, &mut host, &mut guest);
    play_out(&mut [&mut guest, &mut host]);
    wait_until(|| (server.metric("matches"), server.metric("matches_ended_total")) == (0, 1));
}

#[test]
fn a_shared_world_and_a_race_end_alike_for_players_and_a_late_watcher() {
    for (game, mode) in [("snake", "duel"), ("fruit", "classic")] {
        let server = Server::start();
        let (proxy, slow) = slow_way_to(&server);
        let mut host = Party::host(&server.url, Sitter::Bot, Plan::of(game, mode));
        let mut guest = Party::join(&slow, Sitter::Bot, host.code(), Role::Player);
        start(&mut [&mut host, &mut guest]);
        play_until(&mut [&mut host, &mut guest], |it| it.has_played(1) || it.end().is_some());
        let mut watcher = Party::join(&server.url, Sitter::Person, host.code(), Role::Watcher);
        cut_and_mend(&proxy, &mut host, &mut guest);

        host.client.request(Request::Stop);
        let all = &mut [&mut host, &mut guest, &mut watcher];
        play_until(all, |party| party.end().is_some());
        assert_agreed(all);
    }
}

#[test]
fn a_restarted_program_gets_its_seat_back_by_its_token() {
    let server = Server::start();
    let (mut host, guest) = duel(&server.url, &server.url);
    let (identity, seat) = (guest.identity(), guest.client.game().unwrap().own().to_vec());
    drop(guest);
    play_until(&mut [&mut host], is_anyone_away);

    let mut guest = Party::new(&server.url, identity, as_player(host.code()));
    play_until(&mut [&mut host, &mut guest], |party| party.has_played(1));
    assert_eq!(guest.client.game().unwrap().own(), seat);
    play_out(&mut [&mut guest, &mut host]);
}

#[test]
fn a_pong_is_a_sign_of_life() {
    let server = Server::start();
    let mut host = Party::host(&server.url, Sitter::Person, Plan::of("blocks", "versus"));
    let mut hidden = Wire::open(&server.url).greet(None, as_player(host.code()));
    play_until(&mut [&mut host], is_anyone_away);
    // It answers pings as it reads, and says nothing else.
    wait_until(|| {
        hidden.0.read().unwrap();
        host.advance();
        !is_anyone_away(&host)
    });
    assert_eq!(host.client.room().unwrap().members.len(), 2);
}

#[test]
fn a_server_that_is_dropped_ends_its_match_and_frees_its_port() {
    let server = Server::start();
    let (mut host, mut guest) = duel(&server.url, &server.url);
    let listen = server.address();
    let restarting = std::thread::spawn(move || server.restart(|options| options.listen = listen));
    play_until(&mut [&mut host, &mut guest], |party| party.refusal().is_some());
    assert_eq!(restarting.join().unwrap().address(), listen);
    // It does not wait long for a client, who then finds that the room has gone.
    match host.refusal().unwrap() {
        Refusal::Closing => assert_eq!(host.end(), Some(End::Stopped)),
        other => assert_eq!(*other, Refusal::NoSuchRoom),
    }
}
