//! Serves a folder to this machine alone, as a desktop does its copy of the book.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;

use axum::Router;
use tokio::net::TcpListener;
use tokio::runtime::Builder;
use tower_http::services::ServeDir;

/// Serves `folder` on a free port of the loopback address until the program ends.
pub fn serve_folder(folder: &Path) -> io::Result<SocketAddr> {
    let listener = std::net::TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    listener.set_nonblocking(true)?;
    let (address, runtime) =
        (listener.local_addr()?, Builder::new_current_thread().enable_all().build()?);
    let files = Router::new().fallback_service(ServeDir::new(folder));
    let serve = async { axum::serve(TcpListener::from_std(listener)?, files).await };
    std::thread::Builder::new().name("folder".into()).spawn(move || runtime.block_on(serve))?;
    Ok(address)
}
