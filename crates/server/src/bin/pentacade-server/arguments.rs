//! The command line.

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use clap::{Parser, Subcommand};
use pentacade_core::InputError;
use pentacade_net::{Address, Invitation};
use pentacade_server::{DatabaseUrl, Naming, Node, Options, Origin};
use tracing_subscriber::filter::LevelFilter;

use crate::admin::Task;
use crate::limits::LimitArguments;

/// Serves Pentacade's page, its rooms and its leaderboards on one port
#[derive(Parser)]
#[command(version, max_term_width = 100)]
pub(crate) struct Arguments {
    /// Where to listen. 0.0.0.0 opens it to the network, and port 0 is any that is free
    #[arg(long, env = "PENTACADE_LISTEN", value_name = "ADDRESS:PORT")]
    #[arg(default_value_t = Options::default().listen)]
    listen: SocketAddr,
    /// The database, as sqlite://PATH or postgres://… [default: server/pentacade.sqlite in the
    /// data folder]
    // Not parsed here, where an error would show the password.
    #[arg(
        long,
        env = "PENTACADE_DATABASE",
        value_name = "URL",
        global = true,
        hide_env_values = true
    )]
    database: Option<String>,
    /// The letter that its rooms' codes start with, if several nodes share the database
    #[arg(long, env = "PENTACADE_NODE", value_name = "LETTER")]
    node: Option<Node>,
    /// The folder of the page [default: serve no page]
    #[arg(long, env = "PENTACADE_SITE", value_name = "FOLDER")]
    site: Option<PathBuf>,
    /// The address to put in links, if others reach the server by a name or through a proxy
    #[arg(long, env = "PENTACADE_PUBLIC_URL", value_name = "URL", value_parser = address)]
    public_url: Option<Address>,
    /// Another site whose pages may use the rooms, or * for all. It can be repeated
    #[arg(long, env = "PENTACADE_ALLOW_ORIGIN", value_name = "URL", value_delimiter = ',')]
    allow_origin: Vec<Origin>,
    /// A proxy whose X-Forwarded-For gives players' addresses. It can be repeated
    #[arg(long, env = "PENTACADE_TRUST_PROXY", value_name = "ADDRESS", value_delimiter = ',')]
    trust_proxy: Vec<IpAddr>,
    /// Let players type their own names
    #[arg(long, env = "PENTACADE_TYPED_NAMES", value_parser = BoolishValueParser::new())]
    typed_names: bool,
    /// How long matches have to finish after SIGTERM or Ctrl+C
    #[arg(long, env = "PENTACADE_GRACE", value_name = "SECONDS", default_value_t = 120)]
    pub(crate) grace: u32,
    /// How much to log on standard error: off, error, warn or info
    #[arg(long, env = "PENTACADE_LOG", value_name = "LEVEL", default_value = "info")]
    pub(crate) log: LevelFilter,
    #[command(flatten, next_help_heading = "Limits")]
    limits: LimitArguments,
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// List and remove runs and players, back up and restore
    #[command(subcommand, arg_required_else_help = false)]
    Admin(Task),
}

impl Arguments {
    pub(crate) fn options(self) -> Result<Options, &'static str> {
        Ok(Options {
            listen: self.listen,
            database: self.database.as_deref().map(str::parse::<DatabaseUrl>).transpose()?,
            node: self.node,
            site: self.site,
            limits: self.limits.into(),
            public_url: self.public_url,
            allowed_origins: self.allow_origin,
            trusted_proxies: self.trust_proxy,
            naming: if self.typed_names { Naming::Typed } else { Naming::Generated },
        })
    }
}

fn address(url: &str) -> Result<Address, InputError> {
    Ok(Invitation::parse(url)?.address)
}
