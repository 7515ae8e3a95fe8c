//! Pentacade's command line, with one more game.

use std::process::ExitCode;

use my_game::Catch;
use pentacade_catalog::Catalog;

fn main() -> ExitCode {
    pentacade_cli::run(Catalog::built_in().add_game::<Catch>())
}
