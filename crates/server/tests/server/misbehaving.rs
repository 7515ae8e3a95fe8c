//! A client that misbehaves is refused by name, and the match goes on.

use std::num::NonZeroU32;

use pentacade_core::Tick;
use pentacade_net::protocol::{
    Act, ClientMessage, Cursor, Hello, Millis, Report, ServerMessage, Timed, VERSION,
};
use pentacade_net::{LinkState, Plan, Refusal, Request, Role, Sitter, Wish};
use tungstenite::Message;

use crate::fixture::{Server, wait_until};
use crate::party::{Party, assert_agreed, play_until, start};
use crate::wire::{Wire, as_player, hello};

const PING: ClientMessage = ClientMessage::Ping { sent: Millis(0), round_trip: 0 };

/// Seats a third player in a battle, and returns what they are told for their `misdeed`.
fn refusal_for(server: &Server, misdeed: impl FnOnce(&mut Wire)) -> Refusal {
    let mut host = Party::host(&server.url, Sitter::Bot, Plan::of("blocks", "versus"));
    let mut guest = Party::join(&server.url, Sitter::Bot, host.code(), Role::Player);
    let mut culprit = Wire::open(&server.url).greet(None, as_player(host.code()));
    culprit.room();
    let honest = &mut [&mut host, &mut guest];
    start(honest);
    culprit.expect(|it| matches!(it, ServerMessage::Resumed { .. }).then_some(()));
    culprit.say(&ClientMessage::Have(Cursor { number: 1, bytes: 0 }));
    misdeed(&mut culprit);
    let refusal = culprit.refusal();
    culprit.assert_closed();

    play_until(honest, |party| party.has_played(1));
    honest[0].client.request(Request::Stop);
    play_until(honest, |party| party.end().is_some());
    assert_agreed(honest);
    assert!(honest.iter().all(|party| *party.client.state() == LinkState::Connected));
    refusal
}

fn refusal_of(frame: Message) -> Refusal {
    refusal_for(&Server::start(), |culprit| culprit.send(frame))
}

fn refusal_of_report(from: u64, ticks: u32, moves: Vec<Timed>) -> Refusal {
    let report = ClientMessage::Report(Report { from: Tick(from), ticks, moves });
    refusal_for(&Server::start(), |culprit| culprit.say(&report))
}

#[test]
fn bytes_that_are_no_message_are_malformed() {
    assert_eq!(refusal_of(Message::binary(vec![0xff; 40])), Refusal::Malformed);
}

#[test]
fn text_is_malformed() {
    assert_eq!(refusal_of(Message::text("hello")), Refusal::Malformed);
}

#[test]
fn a_message_past_4_kb_is_too_large() {
    assert_eq!(refusal_of(Message::binary(vec![0; 4097])), Refusal::TooLarge(4096));
}

#[test]
fn a_flood_is_too_frequent() {
    let flood = |culprit: &mut Wire| (0..5000).for_each(|_| culprit.say(&PING));
    assert_eq!(refusal_for(&Server::start(), flood), Refusal::TooFrequent(120));
}

#[test]
fn a_report_that_skips_ticks_is_out_of_turn() {
    assert_eq!(refusal_of_report(5, 1, Vec::new()), Refusal::OutOfTurn);
}

#[test]
fn a_report_of_ticks_to_come_is_in_the_future() {
    assert_eq!(refusal_of_report(0, 1_000_000, Vec::new()), Refusal::Future);
}

#[test]
fn presses_past_60_a_second_are_too_many() {
    let presses = vec![Timed { wait: 0, act: Act::Press(0) }; 61];
    assert_eq!(refusal_of_report(0, 1, presses), Refusal::TooManyPresses(60));
}

#[test]
fn a_client_that_never_reads_is_dropped() {
    // Or it would take minutes of pongs to fill what the system holds.
    let server = Server::with(|options| options.limits.message_rate = NonZeroU32::MAX);
    let mut host = Party::host(&server.url, Sitter::Bot, Plan::of("blocks", "versus"));
    host.client.request(Request::AddBot);
    start(&mut [&mut host]);
    let mut deaf = Wire::open(&server.url).greet(None, as_player(host.code()));
    wait_until(|| {
        (0..2000)
            .for_each(|_| deaf.say(&ClientMessage::Ping { sent: Millis(u64::MAX), round_trip: 0 }));
        host.advance();
        server.metric(r#"refusals_total{name="Unread"}"#) == 1
    });
    wait_until(|| {
        host.advance();
        server.metric("sockets") == 1 && host.has_played(1)
    });
    assert_eq!(*host.client.state(), LinkState::Connected);
}

#[test]
fn a_client_that_falls_too_far_behind_is_told_the_limit() {
    let server = Server::with(|options| options.limits.unsent_bytes = 200);
    let mut wire = Wire::open(&server.url).greet(None, Wish::Make("blocks".into()));
    assert_eq!(wire.refusal(), Refusal::Unread(200));
}

#[test]
fn a_hello_comes_first_and_only_once() {
    let server = Server::start();
    let mut silent = Wire::open(&server.url);
    silent.say(&PING);
    assert_eq!(silent.refusal(), Refusal::OutOfTurn);
    for wish in [Wish::Browse, Wish::Make("snake".into())] {
        let mut twice = Wire::open(&server.url).greet(None, wish.clone()).greet(None, wish);
        assert_eq!(twice.refusal(), Refusal::OutOfTurn);
    }
}

#[test]
fn another_version_is_told_so_in_words() {
    let server = Server::start();
    let mut wire = Wire::open(&server.url);
    wire.say(&ClientMessage::Hello(Hello { version: VERSION + 1, ..hello(None, Wish::Browse) }));
    let refusal = wire.refusal();
    assert_eq!(refusal, Refusal::Version { server: VERSION, client: VERSION + 1 });
    assert!(refusal.to_string().contains("another version of Pentacade"));
}

#[test]
fn a_room_for_no_game_is_not_made() {
    let server = Server::start();
    let host = Party::new(&server.url, Default::default(), Wish::Make("chess".into()));
    assert!(matches!(host.refusal(), Some(Refusal::BadPlan(cause)) if cause.contains("chess")));
    assert_eq!(server.metric("rooms"), 0);
}
