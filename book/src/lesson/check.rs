//! Holds a lesson to what its chapter says of it.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::edit::write_files;
use super::trial::{self, Goal, Trial};
use super::{Engine, Files, Lesson, Libraries, Version, bevy, cargo};
use crate::{Checkout, Faults};

/// `work` is a folder to build in.
pub fn check(lesson: &Lesson, libraries: &Libraries, work: &Path) -> Faults {
    let mut faults = Faults::new();
    let mut note = |place: &dyn ToString, result: Result<()>| {
        let at = |error| format!("examples/{}/{}: {error:#}", lesson.name, place.to_string());
        faults.extend(result.err().map(at));
    };
    for name in lesson.manifest.mistakes.keys() {
        note(&"lesson.toml", lesson.version(&format!("mistakes/{name}")).map(drop));
    }
    note(&"lesson.toml", check_finished(lesson));

    let mut trials = Vec::new();
    for version in lesson.versions() {
        note(&version, trial_of(lesson, &version).map(|trial| trials.push(trial)));
    }
    for trial in trials.iter().filter(|trial| trial.is_linted()) {
        note(&trial.version, check_format(&trial.files, lesson.checkout));
    }
    let work = Checkout::at(work.join(&lesson.name));
    let outcomes = match lesson.engine() {
        Engine::Bevy => bevy::attempt(&trials, libraries),
        Engine::None => {
            trials.iter().map(|it| cargo::attempt(it, lesson.checkout, &work)).collect()
        }
    };
    match outcomes {
        Ok(outcomes) => {
            trials
                .iter()
                .zip(&outcomes)
                .for_each(|(it, outcome)| note(&it.version, it.judge(outcome)));
        }
        Err(error) => note(&"lesson.toml", Err(error)),
    }
    faults
}

fn trial_of(lesson: &Lesson, version: &Version) -> Result<Trial> {
    let goal = match version {
        Version::Step(_) => Goal::Build,
        Version::Mistake(name) => {
            // With no message yet, the fault says what to record.
            Goal::Fail(lesson.mistake(name)?.fails, lesson.message(name).unwrap_or_default())
        }
        Version::Solution(_) => Goal::PassTests,
    };
    let trial = Trial { version: version.clone(), files: lesson.files(version)?, goal };
    trial.package_name()?;
    Ok(trial)
}

fn check_finished(lesson: &Lesson) -> Result<()> {
    let files = lesson.files(&Version::Step(lesson.step_count()))?;
    let finished = &lesson.manifest.finished;
    for path in files.keys().filter(|path| path.ends_with(".rs")) {
        ensure!(finished.contains_key(path), "[finished] lacks {path}");
    }
    for (path, model) in finished {
        let last = files.get(path).with_context(|| format!("the last step has no {path}"))?;
        let [last, wanted] = [last, &lesson.checkout.read(model)?].map(|it| program_in(it));
        let difference = diffy::create_patch(&last, &wanted);
        ensure!(last == wanted, "the last step's {path} is not {model}:\n{difference}");
    }
    Ok(())
}

/// Without the comment that opens it and the tests that end it.
fn program_in(source: &str) -> String {
    let lines = source.lines().skip_while(|line| line.starts_with("//!"));
    let lines: Vec<_> = lines.take_while(|line| *line != "#[cfg(test)]").collect();
    format!("{}\n", lines.join("\n").trim())
}

fn check_format(files: &Files, checkout: &Checkout) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let copy = Checkout::at(scratch.path());
    write_files(files, &copy)?;
    copy.copy(&checkout.path("rustfmt.toml"), "rustfmt.toml")?;
    let mut rustfmt = Command::new("rustfmt");
    rustfmt.current_dir(&scratch).args(["--edition=2024", "--check", "--color=never"]);
    let output = trial::tool(rustfmt.args(files.keys().filter(|path| path.ends_with(".rs"))))?;
    ensure!(output.is_success, "rustfmt would change it:\n{}", output.text);
    Ok(())
}
