//! Codes, links and names, as people type them.

use pentacade_net::protocol::{ClientMessage, VERSION};
use pentacade_net::{Invitation, Refusal, RoomCode, Token, names};

#[test]
fn a_code_is_read_in_any_case_with_or_without_spaces_and_dashes() {
    for typed in ["KQ7M3XPD", " kq7m-3xpd\n", "kq7m 3xpd", "KQ7M–3XPD", "ＫＱ７Ｍー３ＸＰＤ"]
    {
        assert_eq!(typed.parse::<RoomCode>().unwrap().to_string(), "KQ7M-3XPD", "{typed}");
    }
    for wrong in ["", "KQ7M3XP", "KQ7M3XPDD", "KQ7M3XP0", "KQ7M3XPé"] {
        assert!(wrong.parse::<RoomCode>().is_err(), "{wrong}");
    }
}

#[test]
fn a_link_gives_its_server_and_its_room() {
    for (typed, socket) in [
        ("192.168.1.5:7777", "ws://192.168.1.5:7777/socket"),
        ("Example.org", "wss://example.org/socket"),
        ("http://[::1]:80/", "ws://[::1]:80/socket"),
        (" <HTTP://box:1/kq7m-3xpd/> ", "ws://box:1/socket/KQ7M3XPD"),
        ("https://example.org/arcade/KQ7M3XPD?ref=x", "wss://example.org/arcade/socket/KQ7M3XPD"),
        ("http://box:1/?room=KQ7M3XPD", "ws://box:1/socket/KQ7M3XPD"),
    ] {
        let Invitation { address, code, .. } = Invitation::parse(typed).unwrap();
        assert_eq!(address.socket_url(code), socket);
        assert_eq!(Invitation::parse(&address.to_string()).unwrap().address, address);
    }
    for wrong in ["", "ftp://box", "box:port", "a b", "user@box:1", "http://", &"a".repeat(600)] {
        assert!(Invitation::parse(wrong).is_err(), "{wrong}");
    }
}

#[test]
fn a_typed_name_is_one_short_line_that_a_terminal_does_not_obey() {
    assert_eq!(names::typed("  Ada \t <b>\n"), Ok("Ada <b>".to_owned()));
    for wrong in ["", " ", "\u{1b}[2J", "a\u{202e}b", &"x".repeat(21)] {
        assert_eq!(names::typed(wrong), Err(Refusal::BadName));
    }
}

#[test]
fn a_hello_of_another_version_is_told_so_whatever_follows() {
    let refusal = ClientMessage::decode(&[0, 9, 0xff, 0xff]).unwrap_err();
    assert_eq!(refusal, Refusal::Version { server: VERSION, client: 9 });
    assert_eq!(ClientMessage::decode(&[5, 0]), Err(Refusal::Malformed));
}

#[test]
fn a_token_is_not_in_its_debug_text() {
    assert_eq!(format!("{:?}", Token([171; 16])), "Token(..)");
}
