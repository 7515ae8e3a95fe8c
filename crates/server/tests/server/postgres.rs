//! A PostgreSQL of the test's own, on loopback.

use std::fs;
use std::net::{Ipv4Addr, TcpListener};
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

/// PostgreSQL will not run as root.
const NOBODY: u32 = 65534;

pub(crate) struct Postgres {
    folder: TempDir,
    port: u16,
}

pub(crate) fn free_port() -> u16 {
    TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap().port()
}

impl Postgres {
    pub(crate) fn new() -> Self {
        let postgres = Self { folder: TempDir::new().unwrap(), port: free_port() };
        if postgres.folder.path().metadata().unwrap().uid() == 0 {
            chown(postgres.folder.path(), Some(NOBODY), Some(NOBODY)).unwrap();
        }
        postgres.run(
            "initdb",
            &["--auth=trust", "--username=test", "--no-locale", "-E", "UTF8", "--no-sync"],
        );
        postgres.start();
        postgres
    }

    pub(crate) fn url(&self) -> String {
        format!("postgres://test@127.0.0.1:{}/postgres", self.port)
    }

    pub(crate) fn start(&self) {
        let options = format!("-p {} -k '' -h 127.0.0.1 -c fsync=off", self.port);
        self.run("pg_ctl", &["start", "--log=log", "--options", &options]);
    }

    /// As a crash would.
    pub(crate) fn stop(&self) {
        self.run("pg_ctl", &["stop", "--mode=immediate"]);
    }

    fn run(&self, program: &str, arguments: &[&str]) {
        // Debian keeps these off the path.
        let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
        let folder = versions.map(|version| version.path().join("bin")).max();
        let mut command = Command::new(folder.unwrap_or_else(PathBuf::new).join(program));
        command.args(arguments).env("PGDATA", "data").current_dir(&self.folder);
        if self.folder.path().metadata().unwrap().uid() == NOBODY {
            command.uid(NOBODY).gid(NOBODY);
        }
        let output = command.output().expect("`scripts/packages test` installs PostgreSQL");
        assert!(output.status.success() || std::thread::panicking(), "{output:?}");
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        if self.folder.path().join("data/postmaster.pid").exists() {
            self.stop();
        }
    }
}
