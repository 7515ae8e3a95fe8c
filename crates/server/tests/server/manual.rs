//! The example in `docs/protocol.md`, sent as it is written.

use pentacade_net::Entry;
use pentacade_net::protocol::ServerMessage;
use tungstenite::Message;

use crate::fixture::Server;
use crate::wire::Wire;

#[test]
fn the_protocols_example_plays() {
    let page = include_str!("../../../../docs/protocol.md");
    let rows = page.split_once("## An example").unwrap().1.lines();
    let server = Server::start();
    let mut wire = Wire::open(&server.url);
    for bytes in rows.filter_map(|row| row.split('`').nth(3)) {
        let bytes = bytes.split(' ').map(|byte| u8::from_str_radix(byte, 16).unwrap());
        wire.send(Message::binary(bytes.collect::<Vec<_>>()));
    }
    let moves = wire.expect(|message| {
        let ServerMessage::Log(log) = message else { return None };
        match postcard::from_bytes(&log).unwrap() {
            Entry::Moves { entrant, moves } if entrant.0 == 0 => Some(moves.len()),
            _ => None,
        }
    });
    assert_eq!(moves, 2);
}
