//! A client that plays ranked runs as fast as a server takes them.

use std::net::{SocketAddr, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use pentacade_catalog::Catalog;
use pentacade_core::{Seat, Tick};
use pentacade_net::protocol::{
    Act, Answer, Ask, ClientMessage, Hello, Report, ServerMessage, Timed, VERSION, encode,
};
use pentacade_net::{Token, Wish};
use tungstenite::{Message, WebSocket};

use crate::Result;

/// Each keeps within the limit on messages.
const FLOOD_SOCKETS: usize = 200;
const FLOOD_PACE: Duration = Duration::from_millis(40);

pub(crate) struct Asker(WebSocket<TcpStream>, Option<Token>);

impl Asker {
    pub(crate) fn arrive(address: SocketAddr) -> Result<Self> {
        Self::with(address, None)
    }

    /// As the same player, on a new socket.
    pub(crate) fn come_back(&mut self, address: SocketAddr) -> Result<()> {
        Self::with(address, self.1).map(|again| *self = again)
    }

    fn with(address: SocketAddr, token: Option<Token>) -> Result<Self> {
        let stream = TcpStream::connect(address)?;
        stream.set_nodelay(true)?;
        let mut asker =
            Self(tungstenite::client(format!("ws://{address}/socket"), stream)?.0, token);
        let hello = Hello { version: VERSION, token, seat: Seat::Person, wish: Wish::Browse };
        asker.ask(&[ClientMessage::Hello(hello), ClientMessage::Ask(Ask::Profile)])?;
        Ok(asker)
    }

    /// Sends messages, and waits for an answer.
    pub(crate) fn ask(&mut self, messages: &[ClientMessage]) -> Result<Answer> {
        messages.iter().try_for_each(|message| self.0.write(Message::binary(encode(message))))?;
        self.0.flush()?;
        loop {
            let Message::Binary(bytes) = self.0.read()? else { continue };
            match ServerMessage::decode(&bytes)? {
                ServerMessage::Answer(answer) => return Ok(answer),
                ServerMessage::Refused(refusal) => return Err(refusal.into()),
                ServerMessage::Welcome(welcome) => self.1 = welcome.token.or(self.1),
                _ => {}
            }
        }
    }
}

/// Sockets that hand in runs for the server to play, until it stops. Returns a count of the rulings.
pub(crate) fn flood(address: SocketAddr) -> Result<Arc<AtomicU64>> {
    let (catalog, ruled) = (Catalog::built_in(), Arc::<AtomicU64>::default());
    let game = catalog.find("sword")?.describe();
    let (attack, rate) = (game.action_numbers["attack"], game.tick_rate);
    // All that can be sent with no wait. Its hash is wrong, which only playing all of it can show.
    let ticks = rate.ticks_in_millis(2900) as u32;
    let taps = (0..ticks / 8).flat_map(|_| [Act::Press(attack), Act::Release(attack)]);
    let report =
        Report { from: Tick(0), ticks, moves: taps.map(|act| Timed { wait: 3, act }).collect() };
    let deal = [ClientMessage::Ask(Ask::Deal { game: "sword".into(), mode: "arena".into() })];
    let run = [
        ClientMessage::Ask(Ask::Go),
        ClientMessage::Report(report),
        ClientMessage::Ask(Ask::Finish(0)),
    ];
    for _ in 0..FLOOD_SOCKETS {
        let (mut asker, ruled, deal, run) =
            (Asker::arrive(address)?, ruled.clone(), deal.clone(), run.clone());
        thread::spawn(move || {
            let mut began = Instant::now();
            while asker.ask(&deal).and_then(|_| asker.ask(&run)).is_ok() {
                ruled.fetch_add(1, Ordering::Relaxed);
                thread::sleep(FLOOD_PACE.saturating_sub(began.elapsed()));
                began = Instant::now();
            }
        });
    }
    Ok(ruled)
}
