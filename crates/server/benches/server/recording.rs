//! All that two bots say in a duel, to be said again by many.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use pentacade_net::protocol::{ClientMessage, ServerMessage};
use pentacade_net::{Dialer, Sitter, Socket, SocketEvent};
use pentacade_socket::NativeDialer;

use crate::Result;
use crate::duel::Duel;
use crate::program::Program;
use crate::row::Row;

const PLAYED: Duration = Duration::from_secs(30);

/// One seat's side, from when it was told of the match.
#[derive(Clone, Default)]
pub(crate) struct Side {
    told: Option<Instant>,
    pub(crate) said: Vec<(Duration, ClientMessage)>,
    bytes_up: usize,
    bytes_down: usize,
}

pub(crate) fn record() -> Result<[Side; 2]> {
    let server = Program::start()?;
    let taps = [Tap::default(), Tap::default()];
    let ways = taps.clone().map(|tap| (server.address, Arc::new(tap) as _));
    let mut duel = Duel::start(&Sitter::Bot, ways)?;
    // The payload is that of play, which the countdown would thin.
    for mut side in taps.iter().map(|tap| tap.0.lock().unwrap()) {
        (side.bytes_up, side.bytes_down) = (0, 0);
    }
    duel.play(PLAYED)?;
    Ok(taps.map(|tap| tap.0.lock().unwrap().clone()))
}

pub(crate) fn payload(sides: &[Side; 2]) -> Row {
    let rate = |bytes: [usize; 2]| bytes[0].max(bytes[1]) as u64 / PLAYED.as_secs();
    let up = rate(sides.each_ref().map(|side| side.bytes_up));
    let down = rate(sides.each_ref().map(|side| side.bytes_down));
    let row = Row::new("Payload in a Blocks duel", format!("{up} bytes a second up, {down} down"));
    row.against("500 each way", up.max(down) <= 500)
}

#[derive(Clone, Default)]
struct Tap(Arc<Mutex<Side>>);

struct Tapped(Tap, Box<dyn Socket>);

impl Dialer for Tap {
    fn dial(&self, url: &str) -> Box<dyn Socket> {
        Box::new(Tapped(self.clone(), NativeDialer.dial(url)))
    }
}

impl Socket for Tapped {
    fn send(&mut self, message: Vec<u8>) {
        let mut side = self.0.0.lock().unwrap();
        side.bytes_up += message.len();
        let said = side.told.map(|told| told.elapsed()).zip(ClientMessage::decode(&message).ok());
        side.said.extend(said);
        self.1.send(message);
    }

    fn poll(&mut self) -> Option<SocketEvent> {
        let event = self.1.poll()?;
        if let SocketEvent::Message(message) = &event {
            let mut side = self.0.0.lock().unwrap();
            side.bytes_down += message.len();
            if let Ok(ServerMessage::Match { .. }) = ServerMessage::decode(message) {
                side.told = Some(Instant::now());
            }
        }
        Some(event)
    }
}
