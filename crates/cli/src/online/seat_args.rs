//! The options that say who plays a seat.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use pentacade_catalog::Badge;
use pentacade_core::{InputError, Player};
use pentacade_guests::Timing;
use pentacade_net::Sitter;

use crate::program_args::{ProgramArgs, TermsArgs, echoing};
use crate::run_args::{check_record_path, read_script};

#[derive(Args)]
pub(crate) struct SeatArgs {
    /// Let the bot play once, with no terminal
    #[arg(long, conflicts_with_all = ["script", "outside"])]
    bot: bool,
    /// Let a script play once, with no terminal; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "outside")]
    script: Option<PathBuf>,
    #[command(flatten)]
    program: ProgramArgs,
    /// Save what is played as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    terms: TermsArgs,
}

impl SeatArgs {
    pub(crate) fn sitter(&self) -> Result<Sitter, InputError> {
        if let Some(program) = self.program.program()? {
            let invitation = program.on(echoing(self.terms.terms(Timing::Live)?));
            return Ok(Sitter::Guest(Arc::new(invitation), Badge::new(Player::ONE)));
        }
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
