//! A visit to a room, and the choice of making it with a terminal or without.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use pentacade_catalog::Catalog;
use pentacade_core::InputError;
use pentacade_net::{Address, Role, RoomCode, Sitter};
use pentacade_terminal::{Arcade, PlayError, RoomRequest};

use super::visitor::Visitor;
use super::{Hosting, RoomError};
use crate::failure::{Exit, Failure};
use crate::output::Format;

/// What to do at a server.
pub(crate) enum Purpose {
    Host(Box<Hosting>),
    Join(RoomCode, Role),
}

pub(crate) struct Visit {
    pub(crate) server: Address,
    pub(crate) purpose: Purpose,
    pub(crate) sitter: Sitter,
    pub(crate) record: Option<PathBuf>,
}

impl Visit {
    pub(crate) fn run(
        self,
        catalog: &Catalog,
        arcade: Arcade,
        format: Format,
    ) -> Result<Exit, Failure> {
        let wants_a_report =
            format == Format::Json || self.record.is_some() || !io::stdout().is_terminal();
        if !matches!(self.sitter, Sitter::Person) || (self.is_to_watch() && wants_a_report) {
            return Visitor::attend(&self, catalog, format);
        }
        if format == Format::Json {
            return Err(InputError::new("--json needs --bot, --script or --watch").into());
        }
        let room = match self.purpose {
            Purpose::Host(hosting) => RoomRequest::Host(hosting.for_the_terminal()),
            Purpose::Join(code, role) => RoomRequest::Join(code, role),
        };
        match arcade.visit(self.server, room, self.record) {
            Err(PlayError::NoTerminal(stream)) => Err(RoomError::NoTerminal(stream).into()),
            played => Ok(played.map(|()| Exit::Done)?),
        }
    }

    pub(super) fn hosting(&self) -> Option<&Hosting> {
        if let Purpose::Host(hosting) = &self.purpose { Some(hosting) } else { None }
    }

    pub(super) fn is_to_watch(&self) -> bool {
        matches!(self.purpose, Purpose::Join(_, Role::Watcher))
    }
}
