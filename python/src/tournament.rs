//! A tournament whose games Python hands out.

use pentacade_catalog::{Catalog, DropRate};
use pentacade_core::{InputError, Seed};
use pentacade_guests::{Contender, Schedule, Terms, Timing, Verdict};
use pyo3::prelude::*;

use crate::setup::{Given, Setup};
use crate::{json, played_now, refused};

/// Each with its file's name.
type Replays = Vec<(String, Vec<u8>)>;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Settings {
    entries: Vec<String>,
    games: u64,
    mode: Option<String>,
    setup: Option<Given>,
    seed: u64,
    max_ticks: Option<u64>,
    pace: f64,
    timeout: f64,
    think_ms: f64,
}

#[pyclass(frozen, module = "pentacade._native")]
pub(crate) struct Tournament(pentacade_guests::Tournament);

#[pymethods]
impl Tournament {
    #[new]
    fn new(game: &str, settings: Settings) -> PyResult<Self> {
        let Settings { entries, games, mode, seed, max_ticks, pace, .. } = settings;
        let make = || -> Result<_, InputError> {
            let setup = settings.setup.map(Setup::read).transpose()?;
            let terms = Terms { pace: DropRate::new(pace)?, ..Terms::new(Timing::LockStep) };
            pentacade_guests::Tournament::new(
                Catalog::built_in().find(game)?,
                (mode.as_deref(), setup.as_ref().map(Setup::file)),
                entries.iter().map(|it| it.parse::<Contender>()).collect::<Result<_, _>>()?,
                Schedule { games, seed: Seed(seed), most_ticks: max_ticks },
                terms.timed(settings.timeout, settings.think_ms)?,
            )
        };
        make().map(Self).map_err(refused)
    }

    fn games(&self) -> u64 {
        self.0.games()
    }

    fn play(&self, python: Python, number: u64) -> PyResult<(String, Replays)> {
        let played = python.detach(|| self.0.play(number, &played_now(), |_| true));
        let (verdict, runs) = played.map_err(refused)?;
        let replays = runs.into_iter().filter_map(|(name, run)| Some((name, run.replay?)));
        let files = replays.map(|(name, replay)| replay.to_bytes().map(|bytes| (name, bytes)));
        Ok((json(&verdict), files.collect::<Result<_, _>>().map_err(refused)?))
    }

    fn standings(&self, verdicts: Vec<String>) -> PyResult<String> {
        let verdicts = verdicts.iter().map(|verdict| serde_json::from_str(verdict));
        let verdicts: Vec<Verdict> = verdicts.collect::<Result<_, _>>().map_err(refused)?;
        self.0.standings(&verdicts).map(|standings| json(&standings)).map_err(refused)
    }
}
