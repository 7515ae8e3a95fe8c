//! What an operator chooses.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use pentacade_net::Address;

use crate::{DatabaseUrl, Limits, Node, Origin};

/// The port that a server listens on unless it is told another.
pub const DEFAULT_PORT: u16 = 7480;

/// How a server is run. By default only this machine can reach it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// Where it listens. Port 0 is any that is free.
    pub listen: SocketAddr,
    /// The database, or `None` for a file in the data folder.
    pub database: Option<DatabaseUrl>,
    /// Which it is, if several share the database.
    pub node: Option<Node>,
    /// The folder of the page, if it serves one.
    pub site: Option<PathBuf>,
    /// Its limits.
    pub limits: Limits,
    /// The address in its links, if that is not where it listens.
    pub public_url: Option<Address>,
    /// Pages on other sites that may open its sockets.
    pub allowed_origins: Vec<Origin>,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpAddr>,
    /// Where players' names come from.
    pub naming: Naming,
}

/// Where players' names come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Naming {
    /// The server, which leaves nothing to moderate.
    #[default]
    Generated,
    /// The players, if they wish.
    Typed,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            listen: (Ipv4Addr::LOCALHOST, DEFAULT_PORT).into(),
            database: None,
            node: None,
            site: None,
            limits: Limits::default(),
            public_url: None,
            allowed_origins: Vec::new(),
            trusted_proxies: Vec::new(),
            naming: Naming::default(),
        }
    }
}
