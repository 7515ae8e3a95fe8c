//! The options that name an outside bot, and its terms.

use clap::Args;
use pentacade_catalog::DropRate;
use pentacade_core::{Credit, InputError, printable};
use pentacade_guests::{Program, Protocol, Terms, Timing};

use crate::{interrupt, output};

#[derive(Args)]
#[group(id = "outside", multiple = false)]
pub(crate) struct ProgramArgs {
    /// Let this program play, by the JSON lines of docs/bots.md
    #[arg(long, value_name = "COMMAND")]
    program: Option<String>,
    /// Let this program play Blocks, by the Tetris Bot Protocol
    #[arg(long, value_name = "COMMAND")]
    tbp: Option<String>,
}

impl ProgramArgs {
    pub(crate) fn program(&self) -> Result<Option<Program>, InputError> {
        let lines = self.program.as_ref().map(|command| (Protocol::Lines, command));
        let named = lines.or(self.tbp.as_ref().map(|command| (Protocol::Tbp, command)));
        named.map(|(protocol, command)| Program::new(protocol, command)).transpose()
    }
}

#[derive(Args)]
#[command(next_help_heading = "Outside programs")]
pub(crate) struct TermsArgs {
    /// The most pieces a second, of the game's own time, that one may place
    #[arg(long, value_name = "N", default_value_t, allow_negative_numbers = true)]
    pace: DropRate,
    /// How long one has to start, and for each answer
    #[arg(long, value_name = "SECONDS", default_value_t = Terms::TIMEOUT_SECONDS)]
    #[arg(allow_negative_numbers = true)]
    timeout: f64,
    /// How long one that speaks the Tetris Bot Protocol thinks about each piece
    #[arg(long, value_name = "MS", default_value_t = Terms::THINK_MS)]
    #[arg(allow_negative_numbers = true)]
    think: f64,
}

impl TermsArgs {
    pub(crate) fn terms(&self, timing: Timing) -> Result<Terms, InputError> {
        let is_interrupted = interrupt::has_come;
        Terms { pace: self.pace, is_interrupted, ..Terms::new(timing) }
            .timed(self.timeout, self.think)
    }
}

/// The same terms, with the program's standard error passed on to ours.
pub(crate) fn echoing(terms: Terms) -> Terms {
    Terms { echo: |line| output::note(line), ..terms }
}

/// Says why a bot has forfeited, if it has.
pub(crate) fn note_forfeit(who: &str, credit: &Credit) {
    let Some(forfeit) = &credit.forfeit else { return };
    let lines: String = forfeit.last_lines.iter().map(|line| format!("\n  | {line}")).collect();
    output::note(format_args!("{} forfeits: {}{lines}", printable(who), forfeit.cause));
}
