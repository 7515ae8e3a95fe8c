//! Measures the arcade's window. `./bench window` runs it, and `docs/performance.md` explains it.
//!
//! A process can open only one Bevy app, so this one starts itself again for each [`Job`].

mod bare;
mod drawn;
mod driver;
mod first_frame;
mod jobs;
mod process;
mod report;
mod stopwatch;

use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::drawn::Squares;

const JOB: &str = "PENTACADE_BENCH_JOB";

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Job {
    /// The arcade, until its first frame.
    Start,
    /// The bot plays a cabinet's mode, by their places, and is timed at once and after `seconds`.
    Scene { cabinet: usize, mode: usize, seconds: u32 },
    /// Bevy alone, with these sprites and meshes.
    Bare { sprites: Squares, meshes: Squares, frames: u32 },
    /// An hour of the bot's play, then restarts.
    Soak,
    /// A paused game, then the menu without the focus.
    Rest,
}

impl Job {
    /// Does the job in a process of its own with an empty home, and returns what it prints.
    fn run<T: DeserializeOwned>(self) -> T {
        let home = tempfile::tempdir().expect("a temporary folder");
        let output = Command::new(std::env::current_exe().expect("this program has a path"))
            .env(JOB, serde_json::to_string(&self).expect("a job is plain data"))
            .env("PENTACADE_HOME", home.path())
            .stderr(Stdio::piped())
            .output()
            .expect("this program starts");
        serde_json::from_slice(&output.stdout)
            .unwrap_or_else(|_| panic!("a job failed: {}", String::from_utf8_lossy(&output.stderr)))
    }
}

fn main() -> ExitCode {
    let started = Instant::now();
    match std::env::var(JOB).map(|job| serde_json::from_str(&job).expect("a job")) {
        Ok(Job::Bare { sprites, meshes, frames }) => bare::run(started, sprites, meshes, frames),
        Ok(job) => jobs::run(job, started),
        Err(_) => report::print(&std::env::args().skip(1).collect::<Vec<_>>()),
    }
}
