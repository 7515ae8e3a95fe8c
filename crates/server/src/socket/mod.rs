//! The life of one socket.

mod browsing;
mod clerk;
mod greeting;
mod ranked;
mod reader;
mod visit;
mod writer;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::WebSocket;
use futures_util::StreamExt;
use pentacade_net::Refusal;

use self::reader::Reader;
use self::visit::Visit;
use crate::hub::Hub;
use crate::metrics::Counted;
use crate::outbox::Outbox;
use crate::peers::{Holding, Peer};

/// How long a client has to read why it is being sent away.
const LINGER: Duration = Duration::from_secs(2);

/// Who is at the other end.
#[derive(Clone)]
pub(crate) struct Caller {
    pub(crate) peer: Peer,
    /// The URL for their links, if the one that they came by would not do for others.
    pub(crate) public_url: Option<String>,
}

/// Why a socket is read no more.
enum Parting {
    Gone,
    Refused(Refusal),
}

impl From<Refusal> for Parting {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub(crate) async fn serve(hub: Arc<Hub>, socket: WebSocket, caller: Caller) {
    let _held = (hub.closing(), Counted::among(&hub.metrics.sockets));
    let (peer, outbox) = (caller.peer, Arc::new(Outbox::new(Arc::clone(&hub))));
    let (mut sink, source) = socket.split();
    let mut reader = Reader::new(source, Arc::clone(&hub), Arc::clone(&outbox));
    let claim = hub.peers.claim(peer, Holding::Socket);
    if let Err(refusal) = &claim {
        outbox.end(refusal.clone());
    } else {
        let mut visit = Visit::new(Arc::clone(&hub), caller, Arc::clone(&outbox));
        tokio::select! {
            biased;
            () = outbox.wait_for_end() => {}
            Err(parting) = visit.run(&mut reader) => if let Parting::Refused(refusal) = parting {
                outbox.end(refusal);
            },
            _ = writer::keep_sending(&mut sink, &outbox) => {}
        }
        visit.leave().await;
    }
    // Someone who is refused for having too many sockets must not get to keep more this way.
    let linger = if claim.is_ok() { LINGER } else { LINGER / 10 };
    let farewell = async {
        let last_word = outbox.last_word();
        if let Some(refusal) = &last_word {
            hub.metrics.count_refusal(refusal);
            tracing::info!(%peer, reason = %refusal, "closed a socket");
        }
        if writer::finish(&mut sink, &outbox, last_word).await.is_ok() {
            reader.wait_for_close().await;
        }
    };
    _ = tokio::time::timeout(linger, farewell).await;
}
