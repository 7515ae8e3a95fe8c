//! `host`: a new room on a server.

use clap::Args;
use pentacade_catalog::Catalog;
use pentacade_net::Invitation;
use pentacade_terminal::Arcade;

use crate::failure::{Exit, Failure};
use crate::online::{PlanArgs, Purpose, SeatArgs, Visit};
use crate::output::Format;

/// Make a room on a server, and play in it
#[derive(Args)]
pub(crate) struct Host {
    /// The server's address
    url: String,
    #[command(flatten)]
    plan: PlanArgs,
    #[command(flatten)]
    seat: SeatArgs,
}

impl Host {
    pub(crate) fn run(
        self,
        catalog: &Catalog,
        arcade: Arcade,
        format: Format,
    ) -> Result<Exit, Failure> {
        let server = Invitation::parse(&self.url)?.address;
        let purpose = Purpose::Host(Box::new(self.plan.hosting(catalog)?));
        let (sitter, record) = (self.seat.sitter()?, self.seat.record()?);
        Visit { server, purpose, sitter, record }.run(catalog, arcade, format)
    }
}
