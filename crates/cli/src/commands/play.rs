//! `play`: the games, in the terminal.

use std::path::Path;
use std::sync::Arc;

use clap::Args;
use pentacade_catalog::Catalog;
use pentacade_core::InputError;
use pentacade_guests::{Program, Timing};
use pentacade_terminal::{Arcade, PlayError, Request};

use crate::failure::{Exit, Failure};
use crate::output::Format;
use crate::program_args::TermsArgs;
use crate::run_args::RunArgs;

/// Play in the terminal
#[derive(Args)]
#[command(
    mut_arg("mode", |arg| arg.requires("game")),
    mut_arg("setup", |arg| arg.requires("game")),
    mut_arg("seed", |arg| {
        arg.requires("game").help("The number that all randomness comes from [default: a random one]")
    }),
    mut_arg("record", |arg| arg.requires("game").help("Also save the run played last to this file")),
)]
pub(crate) struct Play {
    /// A game to go straight into, or a .replay file to watch [default: the menu]
    game: Option<String>,
    #[command(flatten)]
    run: RunArgs,
    /// An outside bot to play against: program:COMMAND, or for Blocks tbp:COMMAND
    #[arg(long, value_name = "ENTRY", requires = "game")]
    rival: Option<Program>,
    #[command(flatten)]
    terms: TermsArgs,
}

impl Play {
    pub(crate) fn run(
        self,
        catalog: &Catalog,
        arcade: Arcade,
        format: Format,
    ) -> Result<Exit, Failure> {
        if format == Format::Json {
            let cause = "`play` prints no JSON; use --record FILE, then `verify FILE --json`";
            return Err(InputError::new(cause).into());
        }
        if let Some(game) = &self.game {
            arcade.check_has_view(catalog, game)?;
        }
        match (self.game.map(|game| self.run.request(game)).transpose()?, self.rival) {
            (Some(request), Some(rival)) => {
                arcade
                    .play_against(request, Arc::new(rival.on(self.terms.terms(Timing::Live)?)))?;
            }
            (Some(Request { game, mode, seed, setup, record }), _) if is_replay(&game) => {
                if mode.is_some() || seed.is_some() || setup.is_some() || record.is_some() {
                    let cause =
                        "a replay is watched as it is, with no --mode, --seed, --setup or --record";
                    return Err(InputError::new(cause).into());
                }
                // A bad replay has its own exit status, as in `verify`.
                arcade.watch(Path::new(&game)).map_err(|error| match error {
                    PlayError::Store(error) => Failure::Store(error),
                    other => other.into(),
                })?;
            }
            (request, _) => arcade.play(request)?,
        }
        Ok(Exit::Done)
    }
}

fn is_replay(name: &str) -> bool {
    Path::new(name).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("replay"))
}
