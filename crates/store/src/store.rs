//! A player's own folders.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use pentacade_core::{FileKind, Header, Replay, TextFile};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::files::text_bytes;
use crate::label::label_path;
use crate::{Label, RunId, Runs, StoreError, StoredRun, disk, read_replay, write_replay};

/// A player's settings, replays and own content. Nothing is created until something is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Store {
    config: PathBuf,
    pub(crate) data: PathBuf,
    /// Whether these are the platform's own folders.
    pub(crate) is_platforms: bool,
}

impl Store {
    /// The store in `PENTACADE_HOME` or, if that is unset or empty, in the platform's folders.
    pub fn open() -> Result<Self, StoreError> {
        if let Some(home) = std::env::var_os("PENTACADE_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::at(home.into()));
        }
        let [config, data] = disk::own_folders().ok_or(StoreError::NoHome)?;
        Ok(Self { config, data, is_platforms: true })
    }

    /// The store that keeps everything in `home`.
    pub fn at(home: PathBuf) -> Self {
        Self { config: home.clone(), data: home, is_platforms: false }
    }

    /// Where a run is, or would be, saved.
    pub fn replay_path(&self, id: &RunId) -> PathBuf {
        self.replay_folder().join(id.file_name())
    }

    /// Saves a run atomically, replacing an earlier save of it.
    pub fn save_replay(&self, id: &RunId, replay: &Replay) -> Result<(), StoreError> {
        let path = self.replay_path(id);
        disk::create_folder_of(&path).map_err(StoreError::write(&path))?;
        write_replay(&path, replay)
    }

    /// Loads a run and checks its checksums.
    pub fn load_replay(&self, id: &RunId) -> Result<Replay, StoreError> {
        read_replay(&self.replay_path(id))
    }

    /// Reads a run's header alone.
    pub fn load_header(&self, id: &RunId) -> Result<Header, StoreError> {
        read_header(&self.replay_path(id))
    }

    /// Lists the runs, reading only their headers.
    pub fn runs(&self) -> Runs {
        Runs { latest: self.latest(), ..runs_in(&self.replay_folder()) }
    }

    /// Where the settings are, or would be, saved.
    pub fn settings_path(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// Loads the settings, or gives the default if there is no file. After an error, call
    /// [`set_settings_aside`](Self::set_settings_aside) before saving, or the file is lost.
    pub fn load_settings<T: DeserializeOwned + Default>(&self) -> Result<T, StoreError> {
        let path = self.settings_path();
        match text_bytes(&path) {
            Ok(bytes) => Ok(TextFile::new(path.to_string_lossy(), bytes)?.parse_toml()?),
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(T::default()),
            Err(cause) => Err(StoreError::Read { path, cause }),
        }
    }

    /// Renames the settings file to the first free `settings.unread-N.toml`, and returns that.
    pub fn set_settings_aside(&self) -> Result<PathBuf, StoreError> {
        let path = self.settings_path();
        let name = |number| path.with_extension(format!("unread-{number}.toml"));
        disk::rename_to_free(&path, name).map_err(StoreError::write(&path))
    }

    /// Saves the settings atomically, as TOML.
    pub fn save_settings<T: Serialize>(&self, settings: &T) -> Result<(), StoreError> {
        let path = self.settings_path();
        let save = || {
            let text = toml::to_string(settings).map_err(io::Error::other)?;
            disk::create_folder_of(&path)?;
            disk::write(&path, text.as_bytes())
        };
        save().map_err(StoreError::write(&path))
    }

    /// Where each tournament's folder of replays goes, unless it is given another.
    pub fn tournaments_folder(&self) -> PathBuf {
        self.data.join("tournaments")
    }

    /// Where a player puts their own files of this kind.
    pub fn content_folder(&self, kind: FileKind) -> PathBuf {
        self.data.join(kind.folder)
    }

    /// The player's own files of this kind, sorted. A folder that cannot be read has none.
    pub fn content(&self, kind: FileKind) -> Vec<PathBuf> {
        let mut paths = disk::files_in(&self.content_folder(kind)).unwrap_or_default();
        paths.retain(|path| {
            path.extension().is_some_and(|own| own.eq_ignore_ascii_case(kind.extension))
        });
        paths
    }

    fn replay_folder(&self) -> PathBuf {
        self.data.join("replays")
    }
}

pub(crate) fn runs_in(folder: &Path) -> Runs {
    let mut runs = Runs::default();
    let paths = disk::files_in(folder).unwrap_or_else(|cause| {
        runs.problems.push(StoreError::read(folder)(cause));
        Vec::new()
    });
    for path in &paths {
        let Some(id) = RunId::of_file(path) else { continue };
        let label =
            paths.binary_search(&label_path(path)).ok().map(|found| Label::read(&paths[found]));
        let label =
            label.and_then(|read| read.map_err(|wrong| runs.problems.push(wrong.into())).ok());
        match read_header(path) {
            Ok(header) => {
                runs.entries.push(StoredRun { id, header, label: label.unwrap_or_default() })
            }
            Err(problem) => {
                runs.problems.push(problem);
                runs.damaged.push(id);
            }
        }
    }
    runs
}

pub(crate) fn read_header(path: &Path) -> Result<Header, StoreError> {
    let file = disk::open(path).map_err(StoreError::read(path))?;
    Header::read(file).map_err(StoreError::replay(path))
}
