//! The player's own pictures for a game: one PNG file for each slot that is filled.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::run::plain_word;
use crate::{Store, StoreError, disk};

/// One game's folder of pictures. Slots count from 0, and their files from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PictureFolder(PathBuf);

impl Store {
    /// Where a game's pictures are, or would be, saved.
    pub fn pictures(&self, game: &str) -> PictureFolder {
        PictureFolder(self.data.join("pictures").join(plain_word(game)))
    }
}

impl PictureFolder {
    /// A slot's file.
    pub fn path(&self, slot: usize) -> PathBuf {
        self.0.join(format!("{:02}.png", slot + 1))
    }

    /// Whether a slot is filled.
    pub fn has(&self, slot: usize) -> bool {
        disk::is_file(&self.path(slot))
    }

    /// Fills a slot atomically, in place of what it had.
    pub fn save(&self, slot: usize, png: &[u8]) -> Result<(), StoreError> {
        write(&self.path(slot), png)
    }

    /// Empties a slot.
    pub fn remove(&self, slot: usize) -> Result<(), StoreError> {
        remove(&self.path(slot))
    }

    /// Exchanges two slots. It only renames, so neither a crash nor a full disk loses a file.
    pub fn swap(&self, one: usize, other: usize) -> Result<(), StoreError> {
        let (first, second) = (self.path(one), self.path(other));
        let swap = || match (self.has(one), self.has(other)) {
            (true, true) if one != other => {
                let spare = |number| first.with_extension(format!("moving-{number}.png"));
                let spare = disk::rename_to_free(&first, spare)?;
                disk::rename(&second, &first)?;
                disk::rename(&spare, &second)
            }
            (true, false) => disk::rename(&first, &second),
            (false, true) => disk::rename(&second, &first),
            _ => Ok(()),
        };
        swap().map_err(StoreError::write(&first))
    }

    /// Renames a slot's file to the first free `NN.unread-N.png`, and returns that.
    pub fn set_aside(&self, slot: usize) -> Result<PathBuf, StoreError> {
        let path = self.path(slot);
        let name = |number| path.with_extension(format!("unread-{number}.png"));
        disk::rename_to_free(&path, name).map_err(StoreError::write(&path))
    }

    /// Whether they are shown in place of the game's own art.
    pub fn is_on(&self) -> bool {
        !disk::is_file(&self.off_path())
    }

    /// Switches between them and the game's own art.
    pub fn switch(&self, is_on: bool) -> Result<(), StoreError> {
        if is_on { remove(&self.off_path()) } else { write(&self.off_path(), &[]) }
    }

    fn off_path(&self) -> PathBuf {
        self.0.join("off")
    }
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    let written = disk::create_folder_of(path).and_then(|()| disk::write(path, bytes));
    written.map_err(StoreError::write(path))
}

fn remove(path: &Path) -> Result<(), StoreError> {
    let unless_gone =
        |cause: io::Error| if cause.kind() == ErrorKind::NotFound { Ok(()) } else { Err(cause) };
    disk::remove_file(path).or_else(unless_gone).map_err(StoreError::write(path))
}
