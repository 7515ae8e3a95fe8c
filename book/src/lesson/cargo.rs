//! Tries a lesson that needs no Bevy as its reader would, with cargo.

use std::fs;
use std::process::Command;

use anyhow::Result;

use super::edit::write_files;
use super::trial::{self, Outcome, Trial};
use crate::Checkout;

/// `work` is kept between checks, for the builds of the lesson's dependencies.
pub(super) fn attempt(trial: &Trial, checkout: &Checkout, work: &Checkout) -> Result<Outcome> {
    // Cargo goes by the times of files, so each version is written afresh, in the same place.
    let folder = work.path("crate");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let copy = Checkout::at(&folder);
    write_files(&trial.files, &copy)?;
    // It may be inside the checkout, whose workspace would claim it.
    let mut manifest = trial.manifest()?;
    manifest.entry("workspace").or_insert(toml::Table::new().into());
    copy.write("Cargo.toml", manifest.to_string())?;
    // The versions that Pentacade is tested with.
    copy.copy(&checkout.path("Cargo.lock"), "Cargo.lock")?;

    let cargo = |words: &[&str]| {
        let mut cargo = Command::new("cargo");
        cargo.args(words).current_dir(&folder).env("CARGO_TARGET_DIR", work.path("target"));
        cargo.env("CARGO_PROFILE_DEV_DEBUG", "false").env("CARGO_TERM_COLOR", "never");
        // Clippy as the compiler lints and builds at once, so dependencies are compiled only once.
        let wrapper = if trial.is_linted() { "clippy-driver" } else { "" };
        cargo.env("RUSTC_WORKSPACE_WRAPPER", wrapper);
        cargo
    };
    let targets = if trial.is_tested() { &["build", "--all-targets"][..] } else { &["build"] };
    let built = trial::tool(&mut cargo(targets))?;
    let has_warned =
        built.text.lines().any(|it| it.starts_with("warning") && it.contains(") generated "));
    if !built.is_success || trial.is_linted() && has_warned {
        Ok(Outcome::Refused(built.text))
    } else if trial.is_tested() {
        trial::program(&mut cargo(&["test"]))
    } else if trial.is_run() {
        trial::program(&mut cargo(&["run"]))
    } else {
        Ok(Outcome::Built)
    }
}
