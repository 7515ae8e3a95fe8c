//! `ranked`: a run for a server's leaderboards.

use clap::Args;
use pentacade_catalog::Catalog;
use pentacade_net::{Invitation, Programme};
use pentacade_terminal::Arcade;

use crate::failure::{Exit, Failure};
use crate::online::{Purpose, SeatArgs, Visit};
use crate::output::Format;

/// Play a ranked run on a server
#[derive(Args)]
pub(crate) struct Ranked {
    /// The server's address
    url: String,
    /// The game
    game: String,
    /// One of its ranked modes, or daily [default: the first]
    #[arg(long)]
    mode: Option<String>,
    #[command(flatten)]
    seat: SeatArgs,
}

impl Ranked {
    pub(crate) fn run(
        self,
        catalog: &Catalog,
        arcade: Arcade,
        format: Format,
    ) -> Result<Exit, Failure> {
        let server = Invitation::parse(&self.url)?.address;
        let game = catalog.find(&self.game)?.name();
        let mode = Programme::of(catalog).mode(game, self.mode.as_deref())?.clone();
        let (sitter, record) = (self.seat.sitter()?, self.seat.record()?);
        Visit { server, purpose: Purpose::Ranked(mode), sitter, record }
            .run(catalog, arcade, format)
    }
}
