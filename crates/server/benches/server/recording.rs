//! All that two bots say in a duel, to be said again by many.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use pentacade_net::protocol::{ClientMessage, ServerMessage};
use pentacade_net::{Dialer, Entry, Sitter, Socket, SocketEvent};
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
    said: Vec<(Duration, ClientMessage)>,
    log: Vec<u8>,
    bytes_up: usize,
    bytes_down: usize,
}

/// A message, to be said again.
pub(crate) struct Line {
    pub(crate) message: ClientMessage,
    pub(crate) after: Duration,
    /// How far the rival had been played first. In another order, attacks would cross otherwise.
    pub(crate) rivals_tick: u64,
}

impl Side {
    pub(crate) fn lines(self, seat: usize) -> Result<Vec<Line>> {
        let (mut ticks, mut rivals_tick_at) = ([0; 2], HashMap::new());
        for (world, played) in stretches(&self.log)? {
            if world == seat {
                rivals_tick_at.insert(ticks[seat], ticks[1 - seat]);
            }
            ticks[world] += played;
        }
        let line = |(after, message)| {
            let ClientMessage::Report(report) = &message else {
                return Line { message, after, rivals_tick: 0 };
            };
            let rivals_tick = rivals_tick_at.get(&report.from.0).copied().unwrap_or_default();
            Line { message, after, rivals_tick }
        };
        Ok(self.said.into_iter().map(line).collect())
    }
}

/// Which worlds some whole entries of a log play, and by how many ticks.
pub(crate) fn stretches(mut log: &[u8]) -> Result<Vec<(usize, u64)>> {
    let mut stretches = Vec::new();
    while !log.is_empty() {
        let (entry, rest) = postcard::take_from_bytes(log).map_err(|_| "a log was cut")?;
        match entry {
            Entry::Played { world, ticks } => stretches.push((world.into(), ticks.into())),
            Entry::TakenOver(_) | Entry::Ended(_) => return Err("a duel was not kept up".into()),
            _ => {}
        }
        log = rest;
    }
    Ok(stretches)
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
            match ServerMessage::decode(message) {
                Ok(ServerMessage::Match { .. }) => side.told = Some(Instant::now()),
                Ok(ServerMessage::Log(log)) => side.log.extend(log),
                _ => {}
            }
        }
        Some(event)
    }
}
