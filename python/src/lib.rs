//! `pentacade._native`, which `package/pentacade/_native.pyi` describes. Users meet only the
//! Python that is built on it.

mod batch;
mod setup;
mod tournament;

use std::fmt::Display;
use std::path::PathBuf;

use pentacade_catalog::Catalog;
use pentacade_core::replay::Provenance;
use pentacade_store::{StoreError, now, read_replay};
use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;
use serde::Serialize;

fn refused(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

fn not_stored(error: StoreError) -> PyErr {
    match error {
        StoreError::Replay { .. } => refused(error),
        _ => PyOSError::new_err(error.to_string()),
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data")
}

fn played_now() -> Provenance {
    Provenance { date: now(), ..Provenance::default() }
}

#[pyfunction]
fn verify(python: Python, path: PathBuf) -> PyResult<String> {
    let replay = read_replay(&path).map_err(not_stored)?;
    let report = python.detach(|| Catalog::built_in().verify(&replay));
    report.map(|it| json(&it)).map_err(|cause| not_stored(StoreError::Replay { path, cause }))
}

#[pyfunction]
fn describe(game: &str) -> PyResult<String> {
    Catalog::built_in().find(game).map(|game| json(game.describe())).map_err(refused)
}

#[pyfunction]
fn contest_mode(game: &str) -> PyResult<Option<&'static str>> {
    Catalog::built_in().find(game).map(|game| game.contest_mode()).map_err(refused)
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::batch::{Batch, Saved};
    #[pymodule_export]
    use super::tournament::Tournament;
    #[pymodule_export]
    use super::{contest_mode, describe, verify};

    #[pymodule_export]
    const MOST_FLOAT: f32 = pentacade_gym::MOST_FLOAT;
}
