//! Text files and replays at paths that a person gave.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use pentacade_core::replay::MAX_FILE_BYTES;
use pentacade_core::{BACKSLASH_IN_PATH, Files, InputError, MAX_TEXT_BYTES, Replay, TextFile};

use crate::{StoreError, disk};

/// Whether there is a file at `path`.
pub fn is_file(path: &Path) -> bool {
    disk::is_file(path)
}

/// Reads a text file. One past the size limit is refused without reading the rest.
pub fn read_text(path: &Path) -> Result<TextFile, InputError> {
    text_file(&path.to_string_lossy(), text_bytes(path))
}

/// Reads text from a stream, such as standard input, which errors call `name`.
pub fn read_text_from(name: &str, reader: impl Read) -> Result<TextFile, InputError> {
    text_file(name, read_just_past(MAX_TEXT_BYTES, reader))
}

/// Reads a replay and checks its checksums. One past the size limit is refused without reading the
/// rest.
pub fn read_replay(path: &Path) -> Result<Replay, StoreError> {
    Replay::from_bytes(&read_bytes(path, MAX_FILE_BYTES)?).map_err(StoreError::replay(path))
}

/// Reads a file, but at most one byte more than `limit`, which is enough to refuse it by.
pub fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, StoreError> {
    disk::open(path).and_then(|file| read_just_past(limit, file)).map_err(StoreError::read(path))
}

/// Writes a replay, atomically, into a folder that exists.
pub fn write_replay(path: &Path, replay: &Replay) -> Result<(), StoreError> {
    let bytes = replay.to_bytes().map_err(StoreError::replay(path))?;
    disk::write(path, &bytes).map_err(StoreError::write(path))
}

/// The folder that a setup's paths are relative to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folder(pub PathBuf);

impl Folder {
    /// The folder that holds `file`.
    pub fn beside(file: &Path) -> Self {
        Self(file.parent().map(Path::to_owned).unwrap_or_default())
    }
}

impl Files for Folder {
    fn read(&self, path: &str) -> Result<TextFile, InputError> {
        // What `\r`, `\n` or `\t` in a Windows path have become.
        let has_escape = path.contains(char::is_control);
        let path = self.0.join(path);
        // A wrong path is the setup's mistake, so the error is left for the setup to place.
        let bytes = text_bytes(&path).map_err(|cause| match has_escape {
            true => InputError::new(BACKSLASH_IN_PATH),
            false => InputError::new(format!("cannot read `{}`: {cause}", path.display())),
        });
        TextFile::new(path.to_string_lossy(), bytes?)
    }
}

pub(crate) fn text_bytes(path: &Path) -> io::Result<Vec<u8>> {
    read_just_past(MAX_TEXT_BYTES, disk::open(path)?)
}

fn text_file(name: &str, bytes: io::Result<Vec<u8>>) -> Result<TextFile, InputError> {
    let unreadable = |cause| InputError::new(format!("cannot be read: {cause}")).in_file(name);
    TextFile::new(name, bytes.map_err(unreadable)?)
}

/// One byte more than `limit` is enough for the format's own reader to refuse it.
fn read_just_past(limit: usize, reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes a small file of the program's own, atomically.
pub(crate) fn write_toml(path: &Path, value: &impl serde::Serialize) -> Result<(), StoreError> {
    let save = || {
        disk::create_folder_of(path)?;
        disk::write(path, toml::to_string(value).map_err(std::io::Error::other)?.as_bytes())
    };
    save().map_err(StoreError::write(path))
}
