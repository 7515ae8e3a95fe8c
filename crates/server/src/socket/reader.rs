//! From a socket's frames to messages, within the limits.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use futures_util::StreamExt;
use futures_util::stream::SplitStream;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use pentacade_net::Refusal;
use pentacade_net::protocol::ClientMessage;
use tokio::time::{Instant, timeout_at};
use tungstenite::error::ProtocolError;

use super::Parting;
use crate::hub::Hub;
use crate::outbox::Outbox;

/// A socket that is this quiet is pinged, well before its room would show it as reconnecting.
const PING_AFTER: Duration = Duration::from_secs(1);
/// After this many pings with no answer it is closed. Its seat is still held.
const MOST_UNANSWERED: u32 = 30;

pub(super) enum Heard {
    Message(ClientMessage),
    SignOfLife,
}

pub(super) struct Reader {
    source: SplitStream<WebSocket>,
    hub: Arc<Hub>,
    outbox: Arc<Outbox>,
    rate: DefaultDirectRateLimiter,
    next_ping: Instant,
    unanswered: u32,
    /// Whether there are bytes coming that the library will not read.
    is_stuck: bool,
}

impl Reader {
    pub(super) fn new(source: SplitStream<WebSocket>, hub: Arc<Hub>, outbox: Arc<Outbox>) -> Self {
        let rate = RateLimiter::direct(Quota::per_second(hub.options.limits.message_rate));
        let next_ping = Instant::now() + PING_AFTER;
        Self { source, hub, outbox, rate, next_ping, unanswered: 0, is_stuck: false }
    }

    /// Nothing is lost if this is cut off.
    pub(super) async fn next(&mut self) -> Result<Heard, Parting> {
        let frame = self.next_frame().await?;
        if self.rate.check().is_err() {
            return Err(Refusal::TooFrequent(self.hub.options.limits.message_rate.get()).into());
        }
        match frame {
            Message::Binary(bytes) => {
                self.hub.metrics.bytes_received.inc_by(bytes.len() as u64);
                Ok(Heard::Message(ClientMessage::decode(&bytes)?))
            }
            Message::Ping(_) | Message::Pong(_) => Ok(Heard::SignOfLife),
            Message::Text(_) => Err(Refusal::Malformed.into()),
            Message::Close(_) => Err(Parting::Gone),
        }
    }

    /// Closing with bytes unread resets the connection, which can lose the client its refusal.
    pub(super) async fn wait_for_close(&mut self) {
        while self.source.next().await.is_some() {}
        if self.is_stuck {
            std::future::pending::<()>().await;
        }
    }

    async fn next_frame(&mut self) -> Result<Message, Parting> {
        while self.unanswered < MOST_UNANSWERED {
            let read = timeout_at(self.next_ping, self.source.next()).await;
            self.next_ping = Instant::now() + PING_AFTER;
            if let Ok(frame) = read {
                self.unanswered = 0;
                return frame.ok_or(Parting::Gone)?.map_err(|error| self.parting_for(error));
            }
            self.unanswered += 1;
            self.outbox.ping();
        }
        Err(Parting::Gone)
    }

    fn parting_for(&mut self, error: axum::Error) -> Parting {
        use tungstenite::Error::{Capacity, Protocol, Utf8};
        let refusal = match error.into_inner().downcast_ref() {
            Some(Capacity(_)) => Refusal::TooLarge(self.hub.options.limits.message_bytes),
            Some(Protocol(ProtocolError::ResetWithoutClosingHandshake)) => return Parting::Gone,
            Some(Protocol(_) | Utf8(_)) => Refusal::Malformed,
            _ => return Parting::Gone,
        };
        self.is_stuck = true;
        refusal.into()
    }
}
