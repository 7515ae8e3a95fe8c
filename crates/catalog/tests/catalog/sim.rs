//! A script played on a setup, both given as text.

use pentacade_catalog::{Catalog, Played, Runner, SetupFile};
use pentacade_core::replay::Provenance;
use pentacade_core::{Files, InputError, Seed, TextFile};

/// A folder in which every `.txt` file has the same text.
struct Levels<'a>(&'a str);

impl Files for Levels<'_> {
    fn read(&self, path: &str) -> Result<TextFile, InputError> {
        if path.ends_with(".txt") {
            TextFile::new(path, self.0)
        } else {
            Err(InputError::new("gone"))
        }
    }
}

/// `run` is a game and a mode, such as `snake maze`.
pub(crate) fn runner(run: &str, setup: &str, level: &str) -> Result<Runner, InputError> {
    let (game, mode) = run.split_once(' ').unwrap();
    let file = SetupFile { text: &TextFile::new("setup", setup)?, files: &Levels(level) };
    Catalog::built_in().find(game)?.runner(Some(mode), Some(file))
}

/// The script's steps are parted by `;`.
pub(crate) fn play(runner: &Runner, seed: u64, script: &str) -> Played {
    let script = TextFile::new("script", script.replace(';', "\n")).unwrap();
    runner.sim(Seed(seed), &script, Some(&Provenance::default())).unwrap()
}

#[track_caller]
pub(crate) fn sim(run: &str, setup: &str, script: &str) -> Played {
    play(&runner(run, setup, "").unwrap(), 0, script)
}

/// The last `state`, once the run's replay has been seen to give it too.
#[track_caller]
pub(crate) fn state(run: &str, setup: &str, script: &str) -> serde_json::Value {
    let played = sim(run, setup, script);
    assert_eq!(Catalog::built_in().verify(&played.replay.unwrap()).as_ref(), Ok(&played.report));
    played.report.state
}
