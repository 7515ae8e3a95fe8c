//! `sim`: a run played by a script.

use std::path::PathBuf;

use clap::Args;
use pentacade_catalog::{Catalog, Report};
use pentacade_store::write_replay;

use crate::failure::{Exit, Failure};
use crate::output::Format;
use crate::run_args::{RunArgs, read_script};

const SCRIPT_HELP: &str = "\
A script has one step a line, and # starts a comment:
  press left    queue a press for the next tick; release likewise
  aim 120       queue an aim, in a game that takes one
  tap left      press and release, then run one tick
  wait 10       run 10 ticks; or 500ms, or 1.5s
  p2 tap left   a step for another player";

/// Play a script and print the end state
#[derive(Args)]
#[command(after_help = SCRIPT_HELP)]
pub(crate) struct Sim {
    /// The game, as `list` names it
    game: String,
    /// The script, or - for standard input
    #[arg(long, value_name = "FILE")]
    script: PathBuf,
    #[command(flatten)]
    run: RunArgs,
}

impl Sim {
    pub(crate) fn run(self, catalog: &Catalog, format: Format) -> Result<Exit, Failure> {
        let runner = self.run.runner(catalog.find(&self.game)?)?;
        let provenance = self.run.provenance()?;
        let script = read_script(&self.script)?;
        let played = runner.sim(self.run.seed_or_zero(), &script, provenance.as_ref())?;
        if let (Some(path), Some(replay)) = (&self.run.record, &played.replay) {
            write_replay(path, replay)?;
        }
        format.print(&played.report, Report::summary)?;
        Ok(Exit::Done)
    }
}
