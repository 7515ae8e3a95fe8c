//! The server, as a process of its own on one core.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use crate::Result;

/// The unit of a process's times in `/proc`.
const JIFFY: Duration = Duration::from_millis(10);

pub(crate) struct Program {
    child: Child,
    pub(crate) address: SocketAddr,
    _home: TempDir,
}

impl Program {
    pub(crate) fn start() -> Result<Self> {
        Self::with(&[])
    }

    pub(crate) fn with(options: &[&str]) -> Result<Self> {
        let home = TempDir::new()?;
        let mut child = Command::new("taskset")
            .args(["--cpu-list", "0", env!("CARGO_BIN_EXE_pentacade-server")])
            .args(["--listen", "127.0.0.1:0", "--log", "warn"])
            // All of the load comes from one address.
            .args(["--max-sockets", "100000", "--max-rooms", "100000", "--max-requests", "100000"])
            .args(options)
            .env("PENTACADE_HOME", home.path())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|cause| format!("this needs Linux's `taskset`: {cause}"))?;
        let url = child.stdout.take().and_then(|output| BufReader::new(output).lines().next());
        let address = url.ok_or("the server did not start")??.replace("http://", "").parse()?;
        Ok(Self { child, address, _home: home })
    }

    /// The most that it has had resident.
    pub(crate) fn megabytes(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        Ok(peak.ok_or("/proc has no VmHWM")?.replace("kB", "").trim().parse::<f64>()? * 1024e-6)
    }

    /// Its own and the kernel's for it.
    pub(crate) fn processor_time(&self) -> Result<Duration> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.child.id()))?;
        stat.split(' ').skip(13).take(2).map(|jiffies| Ok(JIFFY * jiffies.parse::<u32>()?)).sum()
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
