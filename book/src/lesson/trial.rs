//! What is asked of a version of a lesson, and what comes of trying it.

use std::io::{Read, Seek};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use regex::Regex;

use super::{Failure, Files, Version};

/// Only a program that is not going to end takes this long.
const PATIENCE: Duration = Duration::from_secs(60);
/// In a recorded message, this stands for anything.
const GAP: char = '…';
/// Cargo's last word, which is missing where the compiler is run without it.
const CARGOS_VERDICT: &str = "error: could not compile";

/// Colours, and the thread's number in a panic.
static NOISE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\x1b\[[0-9;]*m|(') \([0-9]+\)").unwrap());

pub(super) enum Goal {
    Build,
    PassTests,
    Fail(Failure, String),
}

pub(super) struct Trial {
    pub version: Version,
    pub files: Files,
    pub goal: Goal,
}

#[derive(Clone)]
pub(super) enum Outcome {
    /// By the compiler, or by Clippy.
    Refused(String),
    Built,
    Ran(Output),
    Hung,
}

#[derive(Clone)]
pub(super) struct Output {
    pub is_success: bool,
    pub text: String,
}

impl Trial {
    /// A mistake may have warnings, and its message must be the compiler's alone.
    pub fn is_linted(&self) -> bool {
        !matches!(self.goal, Goal::Fail(..))
    }

    pub fn is_tested(&self) -> bool {
        matches!(self.goal, Goal::PassTests | Goal::Fail(Failure::Test, _))
    }

    pub fn is_run(&self) -> bool {
        matches!(self.goal, Goal::Fail(Failure::Run, _))
    }

    pub fn package_name(&self) -> Result<String> {
        let name = self.manifest()?.get("package").and_then(|it| it.get("name")).cloned();
        Ok(name.context("its Cargo.toml names no package")?.try_into()?)
    }

    pub fn manifest(&self) -> Result<toml::Table> {
        Ok(self.files.get("Cargo.toml").context("it has no Cargo.toml")?.parse()?)
    }

    pub fn judge(&self, outcome: &Outcome) -> Result<()> {
        match (&self.goal, outcome) {
            (Goal::Fail(Failure::Build, message), Outcome::Refused(text)) => compare(message, text),
            (_, Outcome::Refused(text)) => bail!("it does not build cleanly:\n{text}"),
            (_, Outcome::Hung) => bail!("it has not ended after {PATIENCE:?}"),
            (Goal::Build, _) => Ok(()),
            (Goal::PassTests, Outcome::Ran(Output { is_success, text })) => {
                ensure!(is_success, "its tests fail:\n{text}");
                ensure!(text.contains(" ... ok"), "it has no test");
                Ok(())
            }
            (Goal::Fail(_, message), Outcome::Ran(Output { is_success: false, text })) => {
                compare(message, text)
            }
            _ => bail!("it does not fail as lesson.toml says"),
        }
    }
}

fn compare(message: &str, printed: &str) -> Result<()> {
    let [message, printed] = [message, printed].map(|text| NOISE.replace_all(text, "$1"));
    let parts = message.split(['\n', GAP]).map(str::trim);
    let parts = parts.filter(|part| !part.is_empty() && !part.starts_with(CARGOS_VERDICT));
    let parts: Vec<_> = parts.collect();
    ensure!(!parts.is_empty(), "it has no recorded message, and says\n{printed}");
    match parts.iter().find(|part| !printed.contains(**part)) {
        Some(part) => bail!("it is recorded to say\n{part}\nbut says\n{printed}"),
        None => Ok(()),
    }
}

/// Runs a compiler or the like, for as long as it takes.
pub(super) fn tool(command: &mut Command) -> Result<Output> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    let text = String::from_utf8_lossy(&[output.stderr, output.stdout].concat()).into_owned();
    Ok(Output { is_success: output.status.success(), text })
}

/// Runs a lesson's program or its tests, with no key pressed.
pub(super) fn program(command: &mut Command) -> Result<Outcome> {
    let mut log = tempfile::tempfile()?;
    command.env_remove("RUST_BACKTRACE").stdin(Stdio::null());
    command.stdout(log.try_clone()?).stderr(log.try_clone()?);
    let mut child = command.spawn().with_context(|| format!("cannot run {command:?}"))?;
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(status) = child.try_wait()? {
            let mut text = String::new();
            log.rewind()?;
            log.read_to_string(&mut text)?;
            return Ok(Outcome::Ran(Output { is_success: status.success(), text }));
        }
        sleep(Duration::from_millis(20));
    }
    child.kill()?;
    child.wait()?;
    Ok(Outcome::Hung)
}
