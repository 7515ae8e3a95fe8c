//! Pentacade's server: the page, the rooms and the database, on one port.
//!
//! [`Hosted::start`] runs it. Each socket and each room is a task, and what a room does is all in
//! [`pentacade_net::Room`]. `docs/hosting.md` is the operator's manual.

mod accept;
mod admin;
mod database;
mod error;
mod folder;
mod hosted;
mod hub;
mod judges;
mod limits;
mod metrics;
mod node;
mod options;
mod origin;
mod outbox;
mod peers;
mod quick;
mod reach;
mod rooms;
mod socket;
mod web;

pub use admin::Admin;
pub use database::{DatabaseUrl, PlayerLine, PlayerNumber, RunLine};
pub use error::Error;
pub use folder::serve_folder;
pub use hosted::Hosted;
pub use limits::Limits;
pub use node::Node;
pub use options::{DEFAULT_PORT, Naming, Options};
pub use origin::Origin;
