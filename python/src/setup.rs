//! A setup, as a file or as a dictionary.

use std::path::{Path, PathBuf};

use pentacade_catalog::SetupFile;
use pentacade_core::{InputError, TextFile};
use pentacade_store::{Folder, read_text};
use pyo3::prelude::*;

/// A dictionary comes as its JSON.
#[derive(FromPyObject)]
pub(crate) enum Given {
    Json(String),
    File(PathBuf),
}

pub(crate) struct Setup(TextFile, Folder);

impl Setup {
    pub(crate) fn read(given: Given) -> Result<Self, InputError> {
        match given {
            Given::File(path) => Ok(Self(read_text(&path)?, Folder::beside(&path))),
            Given::Json(json) => {
                let keys: toml::Table = serde_json::from_str(&json).map_err(InputError::new)?;
                Ok(Self(TextFile::new("setup", keys.to_string())?, Folder::beside(Path::new(""))))
            }
        }
    }

    pub(crate) fn file(&self) -> SetupFile<'_> {
        SetupFile { text: &self.0, files: &self.1 }
    }
}
