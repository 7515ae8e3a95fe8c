//! Pentacade's command line: play alone or online, simulate, run bots and verify replays.
//! `docs/cli.md` is its manual.
//!
//! A program with a game of its own passes `Catalog::built_in().add_game::<Mine>()` to [`run`],
//! or to [`run_with`] if the game has a view for the terminal too.

mod commands;
mod failure;
mod interrupt;
mod online;
mod output;
mod parallel;
mod program_args;
mod progress;
mod real_time;
mod run_args;
mod standings;
mod table;

use std::process::ExitCode;

use clap::Parser;
use pentacade_catalog::Catalog;
use pentacade_core::{is_obeyed, printable};
use pentacade_terminal::Arcade;

use crate::commands::Command;
use crate::failure::Exit;
use crate::output::Format;

const EXIT_STATUS_HELP: &str = "\
Exit status:
  0  done, whether the game was won or lost
  1  a replay is damaged, too new or past a limit, or does not verify
  2  bad usage or input, a file that cannot be read or written, or a server that is lost or refuses
130  interrupted; what --record was given is saved first";

/// Plays Pentacade's games in the terminal, by script or by bot, alone or online, and checks replays
#[derive(Parser)]
#[command(name = "pentacade-cli", version, after_help = EXIT_STATUS_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print JSON, one object to a line; not with `play`
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

/// Does what the process's arguments ask, with the games in `catalog`. `play` has the built-in ones.
pub fn run(catalog: Catalog) -> ExitCode {
    run_with(catalog, Arcade::built_in())
}

/// Like [`run`], and `play` has the games in `arcade`.
pub fn run_with(catalog: Catalog, arcade: Arcade) -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|error| exit_with(&error));
    let format = if cli.json { Format::Json } else { Format::Text };
    let exit = cli.command.run(&catalog, arcade, format).unwrap_or_else(|failure| failure.report());
    ExitCode::from(exit as u8)
}

/// A usage error quotes the argument, which a terminal must not obey.
fn exit_with(error: &clap::Error) -> ! {
    let is_plain = std::env::args_os().all(|word| !word.to_string_lossy().contains(is_obeyed));
    if is_plain || !error.use_stderr() {
        error.exit();
    }
    error.to_string().lines().map(printable).for_each(output::note);
    std::process::exit(Exit::BadInput as i32)
}
