//! `pentacade-server`, as a process of its own.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStdout, Command, Stdio};

use tempfile::TempDir;

use crate::fixture::ANY_PORT;

pub(crate) const PATH: &str = env!("CARGO_BIN_EXE_pentacade-server");

pub(crate) fn command(home: &TempDir) -> Command {
    in_home(Command::new(PATH), home)
}

fn in_home(mut command: Command, home: &TempDir) -> Command {
    command.env("PENTACADE_HOME", home.path()).env("PENTACADE_LISTEN", ANY_PORT.to_string());
    command.current_dir(home.path());
    command
}

/// It is killed when it is dropped, as by `kill -9`.
pub(crate) struct Program {
    pub(crate) child: Child,
    pub(crate) url: String,
    pub(crate) output: BufReader<ChildStdout>,
    pub(crate) home: TempDir,
}

impl Program {
    pub(crate) fn start(change: impl FnOnce(&mut Command) -> &mut Command) -> Self {
        let mut command = Command::new(PATH);
        change(&mut command);
        Self::run(command)
    }

    #[cfg(unix)]
    pub(crate) fn terminate(&self) {
        let kill = format!("kill -TERM {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub(crate) fn run(command: Command) -> Self {
        let home = TempDir::new().unwrap();
        let log = File::create(home.path().join("log")).unwrap();
        let mut child = in_home(command, &home).stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        let url = (&mut output).lines().next().unwrap().unwrap();
        Self { child, url, output, home }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
