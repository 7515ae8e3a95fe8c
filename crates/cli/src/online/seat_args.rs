//! The options that say who plays a seat.

use std::path::PathBuf;

use clap::Args;
use pentacade_core::InputError;
use pentacade_net::Sitter;

use crate::run_args::{check_record_path, read_script};

#[derive(Args)]
pub(crate) struct SeatArgs {
    /// Let the bot play one match, with no terminal
    #[arg(long, conflicts_with = "script")]
    bot: bool,
    /// Let a script play one match, with no terminal; - is standard input
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Save the match as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl SeatArgs {
    pub(crate) fn sitter(&self) -> Result<Sitter, InputError> {
        Ok(match &self.script {
            Some(path) => Sitter::Script(read_script(path)?),
            None if self.bot => Sitter::Bot,
            None => Sitter::Person,
        })
    }

    /// A mistyped path is refused before the match, and not after it.
    pub(crate) fn record(&self) -> Result<Option<PathBuf>, InputError> {
        self.record.as_deref().map(check_record_path).transpose()?;
        Ok(self.record.clone())
    }
}
