//! `pentacade-server`, with the built-in games.

mod admin;
mod arguments;
mod banner;
mod limits;
mod signals;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use clap::Parser;
use clap::error::ErrorKind;
use pentacade_catalog::Catalog;
use pentacade_core::printable;
use pentacade_server::Hosted;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use crate::arguments::{Arguments, Command};
use crate::signals::Signals;

/// As `pentacade-cli` exits for bad usage, or for a file that cannot be used.
const FAILURE: u8 = 2;

fn main() -> ExitCode {
    let cause = match Arguments::try_parse() {
        Ok(arguments) => match run(arguments) {
            Ok(()) => return ExitCode::SUCCESS,
            Err(error) => format!("error: {error}"),
        },
        Err(shown)
            if matches!(shown.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) =>
        {
            shown.exit()
        }
        Err(error) => error.to_string().lines().next().unwrap_or_default().to_owned(),
    };
    _ = writeln!(io::stderr(), "{}", printable(&cause));
    ExitCode::from(FAILURE)
}

#[tokio::main(flavor = "current_thread")]
async fn run(mut arguments: Arguments) -> Result<(), Box<dyn Error>> {
    if let Some(Command::Admin(task)) = arguments.command.take() {
        return task.run(arguments.options()?.database).await;
    }
    start_logging(arguments.log);
    // Before the URL, which is when a supervisor may first send one.
    let mut signals = Signals::catch()?;
    let (grace, options) = (Duration::from_secs(arguments.grace.into()), arguments.options()?);
    let hosted = Hosted::start(Arc::new(Catalog::built_in()), options.clone())?;
    // Whoever started it may have read the first line and gone.
    _ = banner::print(&hosted, &options, grace);

    signals.next().await;
    let (matches, seconds) = (hosted.matches(), grace.as_secs());
    tracing::info!(
        matches,
        seconds,
        "stopping once the matches end; a second signal ends them now"
    );
    tokio::select! {
        () = hosted.close(grace) => {}
        () = signals.next() => {}
    }
    Ok(())
}

/// Libraries' logs are left out at every level: a socket's would show the bytes of tokens.
fn start_logging(level: LevelFilter) {
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_target(false);
    let lines = lines.with_ansi(false).log_internal_errors(false);
    let own = Targets::new().with_target("pentacade_server", level);
    tracing_subscriber::registry().with(lines).with(own).init();
}
