//! From a request to a socket.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::{ConnectInfo, State, WebSocketUpgrade};
use axum::http::header::{HOST, ORIGIN};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};

use crate::hub::Hub;
use crate::origin;
use crate::peers::Peer;
use crate::socket::{self, Caller};

/// The library's own are 128 KiB each, and it zeroes one before every read.
const BUFFER_BYTES: usize = 1 << 10;
const FOREIGN: &str = "this server takes no sockets from that page's origin; see --allow-origin\n";

pub(super) async fn answer(
    State(hub): State<Arc<Hub>>,
    ConnectInfo(from): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    uri: Uri,
    upgrade: WebSocketUpgrade,
) -> Response {
    let peer = Peer::of(from.ip(), &headers, &hub.options.trusted_proxies);
    if !origin::is_allowed(&headers, &hub.options) {
        hub.metrics.foreign_origins.inc();
        tracing::info!(%peer, origin = ?headers[ORIGIN], "refused a socket from another site");
        return (StatusCode::FORBIDDEN, FOREIGN).into_response();
    }
    if hub.options.node.is_some() && hub.is_closing() && uri.path() == "/socket" {
        // The proxy then tries another node.
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    let knows_better = hub.options.public_url.is_some() || names_this_machine(&headers);
    let caller = Caller { peer, public_url: hub.reach.public.clone().filter(|_| knows_better) };
    let most = hub.options.limits.message_bytes as usize;
    upgrade
        .read_buffer_size(BUFFER_BYTES)
        .write_buffer_size(BUFFER_BYTES)
        .max_frame_size(most)
        .max_message_size(most)
        .on_upgrade(|socket| socket::serve(hub, socket, caller))
}

/// Whether the client came by an address that means something else to everyone else.
fn names_this_machine(headers: &HeaderMap) -> bool {
    let authority = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    authority.is_some_and(|authority| {
        let host = authority.host().trim_matches(['[', ']']);
        let is_own = |ip: IpAddr| ip.is_loopback() || ip.is_unspecified();
        host.eq_ignore_ascii_case("localhost") || host.parse().is_ok_and(is_own)
    })
}
