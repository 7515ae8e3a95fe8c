//! Why a server cannot start, or an operator's task be done.

use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use pentacade_core::printable;
use pentacade_net::protocol::RunNumber;
use pentacade_store::StoreError;

use crate::{DatabaseUrl, PlayerNumber};

/// Why a server cannot start, or an operator's task be done. Its message is one line.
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
    /// The database cannot be opened, brought up to date, read or written.
    #[error("{}: cannot be used as the database: {}", .0, printable(.1))]
    Database(DatabaseUrl, String),
    /// A backup cannot be made, or read.
    #[error("{}: cannot be the backup: {}", shown(.0), printable(.1))]
    Backup(PathBuf, String),
    /// Restoring would lose what the database has.
    #[error("{0}: has players already; --replace removes them")]
    NotEmpty(DatabaseUrl),
    /// No run has this number.
    #[error("there is no run {0}")]
    NoSuchRun(RunNumber),
    /// No player has this number.
    #[error("there is no player {0}")]
    NoSuchPlayer(PlayerNumber),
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
