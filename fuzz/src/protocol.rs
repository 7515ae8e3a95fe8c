//! The messages of online play.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use pentacade_catalog::Catalog;
use pentacade_core::{Seat, Seed};
use pentacade_net::protocol::{ClientMessage, Cursor, ServerMessage, encode};
use pentacade_net::{ConnectionId, Guest, Limits, PlayerId, Request, Role, Room, RoomCode};

const COUNTDOWN: Duration = Duration::from_secs(3);
const STEP: Duration = Duration::from_millis(50);
/// So that a room full of bots is no hang.
const LONGEST: Duration = Duration::from_secs(15);

/// Whatever either end accepts must mean the same once it is written again.
pub(crate) fn decode(bytes: &[u8]) -> Option<()> {
    if let Ok(message) = ClientMessage::decode(bytes) {
        assert_eq!(ClientMessage::decode(&encode(&message)), Ok(message));
    }
    let message = ServerMessage::decode(bytes).ok()?;
    assert_eq!(ServerMessage::decode(&encode(&message)), Ok(message));
    Some(())
}

/// Frames for a room whose duel has begun. Each follows a byte whose lowest bit is its sender and
/// whose others are a wait, and a byte for its length.
pub(crate) fn room(mut bytes: &[u8]) -> Option<()> {
    let (mut room, mut now) = (duel(), COUNTDOWN);
    while now < LONGEST {
        let (&[choice, length], rest) = bytes.split_first_chunk()?;
        let (frame, rest) = rest.split_at_checked(length.into())?;
        bytes = rest;
        now += STEP * u32::from(choice >> 1);
        room.advance(now);
        if let Ok(message) = ClientMessage::decode(frame) {
            room.hear(ConnectionId((choice & 1).into()), message, now);
        }
        for (_, message) in room.take_mail() {
            assert_eq!(ServerMessage::decode(&encode(&message)), Ok(message));
        }
    }
    Some(())
}

fn duel() -> Room {
    static CATALOG: LazyLock<Arc<Catalog>> = LazyLock::new(|| Arc::new(Catalog::built_in()));
    let (code, limits) = (RoomCode::generated(0), Limits { bots: 1, ..Limits::default() });
    let room = Room::new(code, "blocks", CATALOG.clone(), limits, Box::new(|| Seed(0)));
    let mut room = room.expect("Blocks is built in");
    for id in 0..2_u8 {
        let player = PlayerId(id.into());
        let guest = Guest { player, name: "A".into(), avatar: 0, seat: Seat::Person };
        room.enter(ConnectionId(id.into()), guest, Role::Player, None, Duration::ZERO);
    }
    room.hear(ConnectionId(0), ClientMessage::Request(Request::Start), Duration::ZERO);
    for id in 0..2 {
        let have = ClientMessage::Have(Cursor { number: 1, bytes: 0 });
        room.hear(ConnectionId(id), have, Duration::ZERO);
    }
    room
}
