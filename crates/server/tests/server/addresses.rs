//! The limits on one address, and which pages may open a socket.

use std::net::Ipv4Addr;
use std::num::NonZeroU32;

use pentacade_net::protocol::ClientMessage;
use pentacade_net::{Invitation, Refusal, Request, RoomCode, Wish};

use crate::fixture::{Server, wait_until};
use crate::wire::{Wire, as_player};

fn make(server: &Server) -> Wire {
    Wire::open(&server.url).greet(None, Wish::Make("snake".into()))
}

fn forwarded(server: &Server, hops: &str) -> Wire {
    Wire::with_headers(&server.url, &[("X-Forwarded-For", hops)]).unwrap().greet(None, Wish::Browse)
}

#[test]
fn an_address_has_only_so_many_sockets_and_cannot_claim_to_be_another() {
    let server = Server::with(|options| options.limits.sockets = NonZeroU32::MIN);
    let mut first = forwarded(&server, "192.0.2.1");
    let token = first.welcome().token;
    assert_eq!(forwarded(&server, "192.0.2.2").refusal(), Refusal::TooManySockets(1));
    drop(first);
    wait_until(|| server.metric("sockets") == 0);
    Wire::open(&server.url).greet(token, Wish::Browse).welcome();
}

#[test]
fn behind_a_trusted_proxy_the_address_is_the_one_that_it_heard_from() {
    let server = Server::with(|options| {
        options.limits.sockets = NonZeroU32::MIN;
        options.trusted_proxies = vec![Ipv4Addr::LOCALHOST.into()];
    });
    let mut open = ["192.0.2.1", "192.0.2.2", "2001:db8::1"].map(|it| forwarded(&server, it));
    open.iter_mut().for_each(|wire| drop(wire.welcome()));
    for same in ["192.0.2.9, 192.0.2.1", "::ffff:192.0.2.2", "2001:db8::2"] {
        assert_eq!(forwarded(&server, same).refusal(), Refusal::TooManySockets(1), "{same}");
    }
}

#[test]
fn an_address_has_only_so_many_rooms_and_an_empty_one_goes() {
    let server = Server::with(|options| options.limits.rooms = 1);
    let mut host = make(&server);
    let code = host.room().code;
    assert_eq!(make(&server).refusal(), Refusal::TooManyRooms(1));
    host.say(&ClientMessage::Request(Request::Leave));
    wait_until(|| server.metric("rooms") == 0);
    assert_eq!(Wire::open(&server.url).greet(None, as_player(code)).refusal(), Refusal::NoSuchRoom);
    make(&server).room();
}

#[test]
fn guessing_codes_is_stopped_but_a_member_at_that_address_can_come_back() {
    let server = Server::with(|options| options.limits.wrong_codes = 2);
    let mut host = make(&server);
    let (token, code) = (host.welcome().token, host.room().code);
    let try_code = |token, code| Wire::open(&server.url).greet(token, as_player(code));
    let codes = [RoomCode::generated(1), RoomCode::generated(2), RoomCode::generated(3), code];
    let (wrong, stopped) = (Refusal::NoSuchRoom, Refusal::TooManyWrongCodes(2));
    let refusals = codes.map(|code| try_code(None, code).refusal());
    assert_eq!(refusals, [wrong.clone(), wrong, stopped.clone(), stopped]);
    assert_eq!(try_code(token, code).room().code, code);
}

#[test]
fn only_its_own_pages_and_those_that_are_allowed_may_open_a_socket() {
    let server = Server::with(|options| {
        options.public_url = Some(Invitation::parse("games.example/arcade").unwrap().address);
        options.allowed_origins = vec!["HTTPS://Friend.example:443/page".parse().unwrap()];
    });
    let refusal = |origin| Wire::with_headers(&server.url, &[("Origin", origin)]).err();
    for origin in [server.url.as_str(), "https://games.example", "https://friend.example"] {
        assert_eq!(refusal(origin), None, "{origin}");
    }
    let strangers = [
        "null",
        "http://127.0.0.1",
        "http://friend.example",
        "https://friend.example.stranger.example",
    ];
    for origin in strangers {
        assert_eq!(refusal(origin), Some(403), "{origin}");
    }
    assert_eq!(server.metric("foreign_origins_total"), 4);

    let open = Server::with(|options| options.allowed_origins = vec!["*".parse().unwrap()]);
    assert!(Wire::with_headers(&open.url, &[("Origin", "null")]).is_ok());
}
