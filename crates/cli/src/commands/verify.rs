//! `verify`: replays played again and checked.

use std::path::{Path, PathBuf};

use clap::Args;
use pentacade_catalog::{Catalog, Report};
use pentacade_core::{WorkBudget, printable};
use pentacade_store::{StoreError, read_replay};
use serde_json::json;

use crate::failure::{Exit, Failure, ignore_closed_pipe};
use crate::output::Format;
use crate::parallel;
use crate::progress::Progress;
use crate::standings::Standings;

/// Play replays again and check them
#[derive(Args)]
pub(crate) struct Verify {
    /// The replays
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The most work that each may take: a number, or `unlimited`
    #[arg(long, value_name = "N", value_parser = budget, default_value_t = WorkBudget::USUAL)]
    max_work: WorkBudget,
}

impl Verify {
    pub(crate) fn run(self, catalog: &Catalog, format: Format) -> Result<Exit, Failure> {
        let mut exit = Exit::Done;
        parallel::in_order(
            self.files.iter(),
            &Progress::new(self.files.len() as u64, "replays"),
            |path, _| (path, verify(catalog, path, self.max_work)),
            |(path, verdict)| match verdict {
                // The exit status speaks for every file, so a closed pipe stops nothing.
                Ok(report) => ignore_closed_pipe(print(path, &report, format)),
                Err(error) => {
                    exit = exit.max(Failure::from(error).report());
                    Ok(())
                }
            },
        )?;
        Ok(exit)
    }
}

fn print(path: &Path, report: &Report, format: Format) -> Result<(), Failure> {
    let line = format!("{}: ok: {report}", printable(&path.to_string_lossy()));
    let Some(contest) = &report.contest else { return format.print(report, |_| line) };
    // A match's players are given as its `ended` event gave them.
    let (standings, mut json) = (Standings::of(contest), json!(report));
    json["players"] = json!(standings);
    format.print(&json, |_| format!("{line}\n{standings}"))
}

fn budget(text: &str) -> Result<WorkBudget, &'static str> {
    if text.eq_ignore_ascii_case("unlimited") {
        return Ok(WorkBudget::UNLIMITED);
    }
    text.replace(',', "")
        .parse()
        .map(WorkBudget)
        .map_err(|_| "expected a whole number or `unlimited`")
}

fn verify(catalog: &Catalog, path: &Path, budget: WorkBudget) -> Result<Report, StoreError> {
    let replay = read_replay(path)?;
    catalog
        .verify_within(&replay, budget)
        .map_err(|cause| StoreError::Replay { path: path.to_owned(), cause })
}
