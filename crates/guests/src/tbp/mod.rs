//! The Tetris Bot Protocol, both ways.

mod client;
mod messages;
mod server;

pub(crate) use self::client::Client;
pub use self::server::{ServeError, serve};
