//! The life of one socket, on the background thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use pentacade_net::SocketEvent;
use tokio::net::TcpStream;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::cause;

/// Well above the largest custom rules that a server takes by default.
const MAX_MESSAGE_BYTES: usize = 4 << 20;
/// What may wait for a program that has stopped polling.
const MAX_UNREAD_BYTES: usize = 16 << 20;
/// The library zeroes this much before each read.
const READ_BUFFER_BYTES: usize = 4 << 10;
/// How long a dropped socket tries to deliver what was sent.
const LINGER: Duration = Duration::from_secs(2);
const NO_DELAY: bool = true;

type Stream = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// The [`weight`] of the messages that have come and are not yet polled.
pub(crate) type UnreadBytes = Arc<AtomicUsize>;

/// The memory that a waiting message takes, so that empty ones count too.
pub(crate) fn weight(message: &[u8]) -> usize {
    message.len() + size_of::<SocketEvent>()
}

pub(crate) struct Call {
    pub(crate) events: UnboundedSender<SocketEvent>,
    pub(crate) unread: UnreadBytes,
}

impl Call {
    pub(crate) async fn run(self, url: String, to_send: UnboundedReceiver<Vec<u8>>) {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .max_message_size(Some(MAX_MESSAGE_BYTES))
            .max_frame_size(Some(MAX_MESSAGE_BYTES));
        let dialled = tokio::select! {
            dialled = connect_async_with_config(url, Some(config), NO_DELAY) => dialled,
            () = self.events.closed() => return,
        };
        let cause = match dialled {
            Ok((stream, _)) => self.talk(stream, to_send).await,
            Err(error) => cause::of(&error),
        };
        _ = self.events.send(SocketEvent::Closed(cause));
    }

    /// Only reading ends it: after a write has failed, the server's reason may still be unread.
    async fn talk(&self, stream: Stream, to_send: UnboundedReceiver<Vec<u8>>) -> String {
        _ = self.events.send(SocketEvent::Opened);
        let (sink, source) = stream.split();
        let writing = tokio::spawn(write(sink, to_send));
        let given_up = async {
            self.events.closed().await;
            tokio::time::sleep(LINGER).await;
        };
        let cause = tokio::select! {
            cause = self.read(source) => cause,
            () = given_up => cause::CLOSED.to_owned(),
        };
        writing.abort();
        cause
    }

    /// The library answers pings as it reads.
    async fn read(&self, mut source: SplitStream<Stream>) -> String {
        while let Some(message) = source.next().await {
            match message {
                Ok(Message::Binary(bytes)) => {
                    if self.unread.fetch_add(weight(&bytes), Ordering::Relaxed) > MAX_UNREAD_BYTES {
                        return "it sent more than could be read".to_owned();
                    }
                    _ = self.events.send(SocketEvent::Message(bytes.to_vec()));
                }
                Ok(Message::Text(_)) => return cause::FOREIGN.to_owned(),
                Ok(_) => {}
                Err(error) => return cause::of(&error),
            }
        }
        cause::CLOSED.to_owned()
    }
}

/// Sends until the socket is dropped, and then starts to close it.
async fn write(mut sink: SplitSink<Stream, Message>, mut to_send: UnboundedReceiver<Vec<u8>>) {
    while let Some(message) = to_send.recv().await {
        let is_fed = sink.feed(Message::binary(message)).await.is_ok();
        // A frame's messages share a packet.
        if !is_fed || (to_send.is_empty() && sink.flush().await.is_err()) {
            return;
        }
    }
    _ = sink.close().await;
}
