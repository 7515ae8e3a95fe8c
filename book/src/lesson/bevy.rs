//! Tries a Bevy lesson against the workspace's own build of Bevy.
//!
//! Each version is compiled alone as far as its types. Generating code and linking are slow, so for
//! those the versions become the modules of two programs: one that is run, and one of tests.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::edit::write_files;
use super::trial::{self, Outcome, Trial};
use crate::Checkout;
use crate::checkout::name_of;

const MAIN: &str = "src/main.rs";
const ENTRY: &str = "
pub fn run_this_version() -> std::process::ExitCode {
    std::process::Termination::report(main())
}
";

/// Compiled crates, by name.
#[derive(Default)]
pub struct Libraries(BTreeMap<String, PathBuf>);

#[derive(Deserialize)]
struct Artifact {
    features: Vec<String>,
    filenames: Vec<PathBuf>,
}

impl Libraries {
    /// From a file of cargo's JSON messages, or a `deps` folder. A crate that build scripts use too
    /// is there twice, and the one with more features, or the larger, is taken.
    pub fn read(path: &Path) -> Result<Self> {
        let context = || format!("cannot read {}", path.display());
        let mut files = Vec::new();
        if path.is_dir() {
            let entries = path.canonicalize().and_then(fs::read_dir).with_context(context)?;
            files.extend(entries.flatten().map(|entry| entry.path()));
            files.sort_by_cached_key(|file| file.metadata().map_or(0, |it| it.len()));
        } else {
            let messages = fs::read_to_string(path).with_context(context)?;
            let artifacts = messages.lines().flat_map(serde_json::from_str::<Artifact>);
            let mut artifacts: Vec<_> = artifacts.collect();
            artifacts.sort_by_key(|artifact| artifact.features.len());
            files.extend(artifacts.into_iter().flat_map(|artifact| artifact.filenames));
        }
        let named = |file: PathBuf| {
            let stem = file.file_name()?.to_str()?.strip_prefix("lib")?.strip_suffix(".rlib")?;
            Some((stem.rsplit_once('-')?.0.to_owned(), file))
        };
        Ok(Self(files.into_iter().filter_map(named).collect()))
    }

    /// The compiler in `folder`, with the dependencies that `trials` name and no other.
    fn compiler(&self, program: &str, trials: &[&Trial], folder: &Path) -> Result<Command> {
        let mut command = Command::new(program);
        // Bevy's macros look for it in the manifest.
        command.current_dir(folder).env("CARGO_MANIFEST_DIR", folder);
        let name = trials[0].package_name()?.replace('-', "_");
        command.args(["--edition=2024", "--crate-name", &name]);
        let mut wanted = toml::Table::new();
        for trial in trials {
            let dependencies = trial.manifest()?.remove("dependencies");
            wanted.extend(dependencies.map_or(Ok(toml::Table::new()), toml::Value::try_into)?);
        }
        for name in wanted.keys().map(|name| name.replace('-', "_")) {
            let file = self.0.get(&name).with_context(|| format!("--built gives no {name}"))?;
            command.arg(format!("--extern={name}={}", file.display()));
            command.arg(format!("-Ldependency={}", file.with_file_name("").display()));
        }
        Ok(command)
    }
}

pub(super) fn attempt(trials: &[Trial], libraries: &Libraries) -> Result<Vec<Outcome>> {
    let scratch = tempfile::tempdir()?;
    let work = Checkout::at(scratch.path());
    let outcomes = trials.iter().map(|trial| check_types(trial, libraries, &work));
    let mut outcomes = outcomes.collect::<Result<Vec<_>>>()?;
    for is_tested in [false, true] {
        let mut batch: Vec<_> = trials.iter().zip(&mut outcomes).collect();
        batch.retain(|(it, outcome)| {
            it.is_tested() == is_tested && matches!(outcome, Outcome::Built)
        });
        if batch.is_empty() {
            continue;
        }
        let program = link(&batch.iter().map(|it| it.0).collect::<Vec<_>>(), libraries, &work)?;
        for (trial, outcome) in batch.into_iter().filter(|it| is_tested || it.0.is_run()) {
            *outcome = run(&program, &module(trial))?;
        }
    }
    Ok(outcomes)
}

fn module(trial: &Trial) -> String {
    trial.version.to_string().replace(['/', '-'], "_")
}

fn check_types(trial: &Trial, libraries: &Libraries, work: &Checkout) -> Result<Outcome> {
    let folder = work.path(&module(trial));
    write_files(&trial.files, &Checkout::at(&folder))?;
    let program = if trial.is_linted() { "clippy-driver" } else { "rustc" };
    for is_test in [false, true].into_iter().filter(|is_test| trial.is_tested() || !is_test) {
        let mut compiler = libraries.compiler(program, &[trial], &folder)?;
        compiler.args([MAIN, "--emit=metadata"]).args(is_test.then_some("--test"));
        let output = trial::tool(compiler.args(trial.is_linted().then_some("-Dwarnings")))?;
        if !output.is_success {
            return Ok(Outcome::Refused(output.text));
        }
    }
    Ok(Outcome::Built)
}

fn link(trials: &[&Trial], libraries: &Libraries, work: &Checkout) -> Result<PathBuf> {
    let (mut modules, mut arms) = (String::new(), String::new());
    for trial in trials {
        let module = module(trial);
        for (path, text) in trial.files.iter().filter(|(path, _)| name_of(path).ends_with(".rs")) {
            let entry = if path == MAIN { ENTRY } else { "" };
            let text = text.replace("crate::", &format!("crate::{module}::"));
            work.write(&format!("{module}/{path}"), text + entry)?;
        }
        modules += &format!("#[path = \"{module}/{MAIN}\"] mod {module};\n");
        arms += &format!("Some(\"{module}::\") => {module}::run_this_version(),\n");
    }
    let choice =
        format!("match std::env::args().nth(1).as_deref() {{ {arms} _ => unreachable!() }}");
    work.write("all.rs", format!("{modules} fn main() -> std::process::ExitCode {{ {choice} }}"))?;
    work.write("Cargo.toml", trials[0].manifest()?.to_string())?;

    let program = work.path(&format!("all{EXE_SUFFIX}"));
    let mut compiler = libraries.compiler("rustc", trials, &work.path(""))?;
    compiler.args(["all.rs", "-Awarnings", "-Cstrip=symbols", "-o"]).arg(&program);
    let output = trial::tool(compiler.args(trials[0].is_tested().then_some("--test")))?;
    ensure!(output.is_success, "its versions do not build as one program:\n{}", output.text);
    Ok(program)
}

/// What it prints is put as it would be in a crate of its own.
fn run(program: &Path, module: &str) -> Result<Outcome> {
    // To the program of tests this is a filter.
    let prefix = format!("{module}::");
    let mut outcome = trial::program(Command::new(program).arg(&prefix))?;
    if let Outcome::Ran(output) = &mut outcome {
        output.text = output.text.replace(&prefix, "").replace(&format!("{module}/"), "");
    }
    Ok(outcome)
}

#[test]
fn of_two_builds_of_a_crate_the_one_with_more_features_is_taken() {
    let messages = r#"
{"features":["alloc","std"],"filenames":["/d/libdice-1.rlib","/d/libdice-1.rmeta"]}
{"features":["alloc"],"filenames":["/d/libdice-2.rlib"]}
{"reason":"build-finished"}"#;
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, messages).unwrap();
    let wanted = [("dice".to_owned(), PathBuf::from("/d/libdice-1.rlib"))];
    assert_eq!(Libraries::read(file.path()).unwrap().0, wanted.into());
}
