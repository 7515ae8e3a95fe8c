//! `join`: someone else's room.

use clap::Args;
use pentacade_catalog::Catalog;
use pentacade_core::InputError;
use pentacade_net::{Invitation, Role};
use pentacade_terminal::Arcade;

use crate::failure::{Exit, Failure};
use crate::online::{Purpose, SeatArgs, Visit};
use crate::output::Format;

/// Play or watch in a room on a server
#[derive(Args)]
pub(crate) struct Join {
    /// The server's address, or the room's link
    url: String,
    /// The room's code, unless the link has it
    code: Vec<String>,
    /// Take no seat
    #[arg(long, conflicts_with_all = ["bot", "script", "outside"])]
    watch: bool,
    #[command(flatten)]
    seat: SeatArgs,
}

impl Join {
    pub(crate) fn run(
        self,
        catalog: &Catalog,
        arcade: Arcade,
        format: Format,
    ) -> Result<Exit, Failure> {
        let Invitation { address: server, code: linked, .. } = Invitation::parse(&self.url)?;
        // A code that was typed with a space comes as two arguments.
        let code = match self.code.join(" ") {
            typed if !typed.is_empty() => typed.parse()?,
            _ => linked.ok_or_else(|| {
                InputError::new(format!("`{server}` names no room; give the room's code after it"))
            })?,
        };
        let purpose = Purpose::Join(code, if self.watch { Role::Watcher } else { Role::Player });
        let (sitter, record) = (self.seat.sitter()?, self.seat.record()?);
        Visit { server, purpose, sitter, record }.run(catalog, arcade, format)
    }
}
