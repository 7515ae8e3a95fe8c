//! A temporary folder to run the binary in.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub(crate) struct Shell(TempDir);

pub(crate) struct Ran {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Shell {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    /// Makes `./NAME` a program of these lines, which start with `#!` or are a shell's.
    #[cfg(unix)]
    pub(crate) fn program(&self, name: &str, lines: &str) {
        // Copied by another process, since a file that one of our threads has open cannot be run.
        self.write(
            "lines",
            if lines.starts_with("#!") { lines.into() } else { format!("#!/bin/sh\n{lines}\n") },
        );
        let mut install = Command::new("install");
        assert!(install.arg(self.path("lines")).arg(self.path(name)).status().unwrap().success());
    }

    /// The examples' bots, as `./snake` and `./blocks`.
    #[cfg(unix)]
    pub(crate) fn with_example_bots() -> Self {
        let shell = Self::new();
        for game in ["snake", "blocks"] {
            let bots = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/bots");
            shell.program(game, &format!("exec python3 '{bots}/{game}.py'"));
        }
        shell
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pentacade-cli"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env("PENTACADE_HOME", self.path("home"));
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Ran {
        self.run_with_input(arguments, "")
    }

    pub(crate) fn run_with_input(&self, arguments: &str, input: &str) -> Ran {
        self.write("stdin", input);
        let stdin = File::open(self.path("stdin")).unwrap();
        let output = self.command(arguments).stdin(stdin).output().unwrap();
        Ran {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The JSON report of `sim`, given the text of a setup and of a script.
    pub(crate) fn sim(&self, arguments: &str, setup: &str, script: &str) -> Value {
        self.write("setup.toml", setup);
        let arguments = format!("sim {arguments} --setup setup.toml --script - --json");
        self.run_with_input(&arguments, script).json()
    }
}

impl Ran {
    #[track_caller]
    pub(crate) fn text(self) -> String {
        assert_eq!(self.status, 0, "{}", self.stderr);
        self.stdout
    }

    #[track_caller]
    pub(crate) fn json(self) -> Value {
        let [object] = self.json_lines().try_into().expect("one line");
        object
    }

    #[track_caller]
    pub(crate) fn json_lines(self) -> Vec<Value> {
        self.text().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Checks for `status`, no output, and one message that starts with `message`.
    #[track_caller]
    pub(crate) fn fails(self, status: i32, message: &str) {
        // A slow machine may add lines of progress.
        let errors: Vec<_> =
            self.stderr.lines().filter(|line| !line.starts_with(char::is_numeric)).collect();
        assert_eq!((self.status, &*self.stdout, errors.len()), (status, "", 1), "{}", self.stderr);
        assert!(errors[0].starts_with(&format!("error: {message}")), "{}", self.stderr);
    }
}
