//! Episodes that step together, with the interpreter's lock released.

use std::path::PathBuf;

use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1};
use pentacade_core::{InputError, Player, Seed};
use pentacade_gym::{AtEnd, Kind, Options, Restart, Sheet};
use pentacade_store::write_replay;
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;

use crate::setup::{Given, Setup};
use crate::{json, not_stored, played_now, refused};

type Array<'py, T> = Bound<'py, PyArray1<T>>;
/// The lists of a [`Sheet`].
type Arrays<'py> =
    (Array<'py, u8>, Array<'py, f32>, Array<'py, f32>, Array<'py, u64>, Array<'py, u8>);

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Settings {
    mode: Option<String>,
    setup: Option<Given>,
    actions: String,
    seats: Option<Vec<i64>>,
    ticks_per_step: Option<i64>,
    reward: Option<String>,
    max_episode_steps: Option<i64>,
    autoreset: bool,
    num_envs: i64,
    threads: Option<i64>,
}

/// A number too far out to hold is refused as one that is just out of range would be.
fn or_most<T: TryFrom<i64> + Default>(number: i64, most: T) -> T {
    T::try_from(number).unwrap_or(if number < 0 { T::default() } else { most })
}

#[pyclass(frozen, module = "pentacade._native")]
pub(crate) struct Saved(pentacade_gym::Saved);

#[pyclass(module = "pentacade._native")]
pub(crate) struct Batch(Box<dyn pentacade_gym::Batch>);

#[pymethods]
impl Batch {
    #[new]
    fn new(game: &str, settings: Settings) -> PyResult<Self> {
        let make = || {
            let setup = settings.setup.map(Setup::read).transpose()?;
            let seat = |seat: i64| {
                let unseated = |_| InputError::at_key("seat", format!("there is no seat {seat}"));
                seat.try_into().map(Player).map_err(unseated)
            };
            let options = Options {
                mode: settings.mode.as_deref(),
                setup: setup.as_ref().map(Setup::file),
                actions: settings.actions.parse()?,
                seats: settings.seats.map(|it| it.into_iter().map(seat).collect()).transpose()?,
                ticks_per_step: settings.ticks_per_step.map(|it| or_most(it, u32::MAX)),
                reward: settings.reward.map(|name| name.parse()).transpose()?,
                most_steps: settings.max_episode_steps.map(|it| or_most(it, u64::MAX)),
                at_end: if settings.autoreset { AtEnd::Restart } else { AtEnd::Stay },
                episodes: Some(or_most(settings.num_envs, usize::MAX)),
                threads: settings.threads.map(|it| or_most(it, usize::MAX)),
            };
            pentacade_gym::make(game, options)
        };
        make().map(Self).map_err(refused)
    }

    fn fields(&self) -> Vec<(&'static str, &'static str, u8, Vec<usize>)> {
        let describe = |field: &pentacade_gym::Field| {
            let (kind, most) = match field.kind {
                Kind::Bytes(most) => ("bytes", most),
                Kind::Mask => ("mask", 1),
                Kind::Floats => ("floats", 0),
            };
            (field.name, kind, most, field.shape.clone())
        };
        self.0.layout().fields.iter().map(describe).collect()
    }

    fn choices(&self) -> Vec<usize> {
        self.0.layout().choices.clone()
    }

    fn seats(&self) -> Vec<usize> {
        self.0.seats().iter().map(|seat| seat.index()).collect()
    }

    fn reset<'py>(
        &mut self,
        python: Python<'py>,
        orders: Vec<(bool, Option<u64>)>,
    ) -> PyResult<Arrays<'py>> {
        let restart = |(is_wanted, seed): (bool, Option<u64>)| match seed {
            _ if !is_wanted => Restart::No,
            Some(seed) => Restart::On(Seed(seed)),
            None => Restart::Next,
        };
        let restarts: Vec<_> = orders.into_iter().map(restart).collect();
        self.fill(python, |batch, sheet| batch.reset(&restarts, sheet))
    }

    fn step<'py>(
        &mut self,
        python: Python<'py>,
        actions: PyReadonlyArray1<i64>,
    ) -> PyResult<Arrays<'py>> {
        // Another thread may write to the array once the lock is released.
        let actions = actions.as_array().to_vec();
        self.fill(python, |batch, sheet| batch.step(&actions, sheet))
    }

    fn advise<'py>(&mut self, python: Python<'py>) -> Array<'py, i64> {
        python.detach(|| self.0.advise()).into_pyarray(python)
    }

    fn save(&self, index: usize) -> PyResult<Saved> {
        Ok(Saved(self.0.save(self.checked(index)?)))
    }

    fn restore(&mut self, index: usize, saved: &Saved) -> PyResult<()> {
        self.0.restore(self.checked(index)?, &saved.0).map_err(refused)
    }

    fn save_replay(&self, python: Python, index: usize, path: PathBuf, name: &str) -> PyResult<()> {
        let index = self.checked(index)?;
        let save = || write_replay(&path, &self.0.replay(index, name, &played_now()));
        python.detach(save).map_err(not_stored)
    }

    fn sight(&self, index: usize, agent: usize) -> PyResult<String> {
        Ok(json(&self.0.sight(self.checked(index)?, self.0.seats()[agent])))
    }

    fn standing(&self, index: usize, agent: usize) -> PyResult<String> {
        Ok(json(&self.0.standing(self.checked(index)?, self.0.seats()[agent])))
    }

    fn digest(&self, index: usize) -> PyResult<String> {
        Ok(self.0.digest(self.checked(index)?).to_string())
    }

    fn text(&self, index: usize) -> PyResult<String> {
        Ok(self.0.text(self.checked(index)?))
    }
}

impl Batch {
    fn checked(&self, index: usize) -> PyResult<usize> {
        let range = InputError::check_range("index", index, 0..=self.0.episodes() - 1);
        range.map(|()| index).map_err(|error| PyIndexError::new_err(error.to_string()))
    }

    /// The arrays are new each time, so that an observation that is kept never changes.
    fn fill<'py>(
        &mut self,
        python: Python<'py>,
        work: impl FnOnce(&mut dyn pentacade_gym::Batch, Sheet) -> Result<(), InputError> + Send,
    ) -> PyResult<Arrays<'py>> {
        let (episodes, layout) = (self.0.episodes(), self.0.layout());
        let agents = episodes * self.0.seats().len();
        let (mut bytes, mut floats) =
            (vec![0; agents * layout.bytes()], vec![0.0; agents * layout.floats()]);
        let (mut rewards, mut scores, mut endings) =
            (vec![0.0; agents], vec![0; agents], vec![0; episodes]);
        let sheet = Sheet {
            bytes: &mut bytes,
            floats: &mut floats,
            rewards: &mut rewards,
            scores: &mut scores,
            endings: &mut endings,
        };
        python.detach(|| work(&mut *self.0, sheet)).map_err(refused)?;
        Ok((
            bytes.into_pyarray(python),
            floats.into_pyarray(python),
            rewards.into_pyarray(python),
            scores.into_pyarray(python),
            endings.into_pyarray(python),
        ))
    }
}
