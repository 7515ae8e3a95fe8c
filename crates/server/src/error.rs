//! Why a server cannot start.

use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use pentacade_core::printable;
use pentacade_store::StoreError;

/// Why a server cannot start. Its message is one line.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Something else listens at this address.
    #[error("cannot listen on {0}: another program has that port")]
    PortTaken(SocketAddr),
    /// The address cannot be listened on.
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    /// No database was named, and there is no data folder.
    #[error(transparent)]
    NoDataFolder(#[from] StoreError),
    /// The database cannot be opened, or brought up to date.
    #[error("{}: cannot be used as the database: {}", shown(.0), printable(.1))]
    Database(PathBuf, String),
    /// The folder holds no page.
    #[error("{}: is not a site, since it has no index.html", shown(.0))]
    NoPage(PathBuf),
    /// The system gives it no threads.
    #[error("the server's threads cannot be started: {0}")]
    Threads(io::Error),
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
