//! From an outbox to its socket.

use std::convert::Infallible;
use std::future::poll_fn;

use axum::Error;
use axum::extract::ws::{Message, WebSocket};
use futures_util::SinkExt;
use futures_util::stream::SplitSink;
use pentacade_net::Refusal;
use pentacade_net::protocol::{ServerMessage, encode};

use crate::outbox::Outbox;

type Sink = SplitSink<WebSocket, Message>;

pub(super) async fn keep_sending(sink: &mut Sink, outbox: &Outbox) -> Result<Infallible, Error> {
    loop {
        outbox.wait_for_frames().await;
        feed(sink, outbox).await?;
        sink.flush().await?;
    }
}

/// Sends what is left, then any refusal, and starts to close the socket.
pub(super) async fn finish(
    sink: &mut Sink,
    outbox: &Outbox,
    last_word: Option<Refusal>,
) -> Result<(), Error> {
    if let Some(refusal) = last_word {
        feed(sink, outbox).await?;
        sink.feed(Message::binary(encode(&ServerMessage::Refused(refusal)))).await?;
    }
    sink.close().await
}

/// A frame leaves the outbox only once the socket can take it, so none is lost if this is cut off.
async fn feed(sink: &mut Sink, outbox: &Outbox) -> Result<(), Error> {
    loop {
        poll_fn(|context| sink.poll_ready_unpin(context)).await?;
        let Some(frame) = outbox.take_frame() else { return Ok(()) };
        sink.start_send_unpin(frame)?;
    }
}
