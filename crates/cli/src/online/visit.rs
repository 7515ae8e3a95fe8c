//! A visit to a server, and the choice of making it with a terminal or without.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use pentacade_catalog::Catalog;
use pentacade_core::{Credit, EntrantId, InputError, Player, Replay};
use pentacade_net::{Address, RankedMode, Role, RoomCode, Sitter, Wish};
use pentacade_terminal::{Arcade, PlayError, RoomRequest};

use super::runner::Runner;
use super::visitor::{Visitor, check_sitter};
use super::{Hosting, RoomError};
use crate::failure::{Exit, Failure};
use crate::output::Format;
use crate::program_args::note_forfeit;

/// What to do at a server.
pub(crate) enum Purpose {
    Host(Box<Hosting>),
    Join(RoomCode, Role),
    Ranked(RankedMode),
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
            return match &self.purpose {
                Purpose::Host(hosting) => {
                    check_sitter(&self.sitter, &hosting.rules, catalog)?;
                    Visitor::attend(&self, Wish::Make(hosting.plan.game.clone()), catalog, format)
                }
                &Purpose::Join(code, role) => {
                    Visitor::attend(&self, Wish::Join { code, role, back: None }, catalog, format)
                }
                Purpose::Ranked(mode) => Runner::attend(&self, mode, catalog, format),
            };
        }
        if format == Format::Json {
            return Err(InputError::new(
                "--json needs --bot, --script, --program, --tbp or --watch",
            )
            .into());
        }
        let Self { server, purpose, record, .. } = self;
        let played = match purpose {
            Purpose::Host(hosting) => {
                arcade.check_has_view(catalog, &hosting.plan.game)?;
                arcade.visit(server, RoomRequest::Host(hosting.for_the_terminal()), record)
            }
            Purpose::Join(code, role) => {
                arcade.visit(server, RoomRequest::Join(code, role), record)
            }
            Purpose::Ranked(mode) => {
                arcade.check_has_view(catalog, &mode.rules.game)?;
                arcade.play_ranked(server, &mode, record)
            }
        };
        match played {
            Err(PlayError::NoTerminal(stream)) => Err(RoomError::NoTerminal(stream).into()),
            played => Ok(played.map(|()| Exit::Done)?),
        }
    }

    pub(super) fn hosting(&self) -> Option<&Hosting> {
        if let Purpose::Host(hosting) = &self.purpose { Some(hosting) } else { None }
    }

    /// A program that has forfeited does not keep the others waiting.
    pub(super) fn check_program(&self) -> Result<(), RoomError> {
        let Sitter::Guest(_, badge) = &self.sitter else { return Ok(()) };
        let credit = badge.credit();
        note_forfeit(&credit.name, &credit);
        credit.forfeit.map_or(Ok(()), |_| Err(RoomError::Forfeited))
    }

    /// Names its program in the replay of a match, and tells the program how that went.
    pub(super) fn credit_program(&self, mut replay: Replay, own: EntrantId) -> Replay {
        if let (Sitter::Guest(_, badge), Some(contest)) = (&self.sitter, &replay.header.contest) {
            badge.finish(contest.placings[own.index()].standing);
            replay.header.bots = vec![Credit::new(Player(own.0), &badge.credit().name)];
        }
        replay
    }

    pub(super) fn is_to_watch(&self) -> bool {
        matches!(self.purpose, Purpose::Join(_, Role::Watcher))
    }
}
