//! Listening, and serving HTTP to each connection.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ConnectInfo;
use hyper::Request;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket};

use crate::hub::Hub;
use crate::{Error, web};

/// Left to itself the system would hold megabytes for a client that never reads.
const SYSTEM_SEND_BYTES: u32 = 64 << 10;
const BACKLOG: u32 = 1024;
/// A connection that asks for nothing is closed after this long.
const REQUEST_WAIT: Duration = Duration::from_secs(10);
const MAX_REQUEST_BYTES: usize = 32 << 10;
/// The usual cause of a failure to accept is having no files left, which takes a while to mend.
const RETRY_AFTER: Duration = Duration::from_millis(250);

/// Returns the address with its real port too.
pub(crate) fn listen(address: SocketAddr) -> Result<(TcpListener, SocketAddr), Error> {
    let bind = || -> io::Result<_> {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // So that it can restart at once. On Windows this would let it share the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.set_send_buffer_size(SYSTEM_SEND_BYTES)?;
        socket.bind(address)?;
        let bound = socket.local_addr()?;
        Ok((socket.listen(BACKLOG)?, bound))
    };
    bind().map_err(|cause| match cause.kind() {
        ErrorKind::AddrInUse => Error::PortTaken(address),
        _ => Error::Listen(address, cause),
    })
}

/// This is `axum::serve` with a time limit on requests, which that has no way to set.
pub(crate) async fn run(listener: TcpListener, hub: Arc<Hub>) {
    let routes = TowerToHyperService::new(web::routes(hub));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(REQUEST_WAIT).max_buf_size(MAX_REQUEST_BYTES);
    loop {
        match listener.accept().await {
            Ok((stream, from)) => {
                // It fails only for a connection that has already gone.
                _ = stream.set_nodelay(true);
                let routes = routes.clone();
                let service = service_fn(move |mut request: Request<_>| {
                    request.extensions_mut().insert(ConnectInfo(from));
                    routes.call(request)
                });
                tokio::spawn(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
            }
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(RETRY_AFTER).await;
            }
        }
    }
}
