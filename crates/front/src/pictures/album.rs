//! A game's pictures in the store. The store has the last word, since another copy of the program
//! may have changed it.

use std::path::Path;

use pentacade_core::printable;
use pentacade_store::{PictureFolder, StoreError, read_bytes};

use super::square::Square;
use super::{Picture, PictureFault, PictureNews, Pictures};
use crate::Notice;

/// Well past the largest file that is ever stored.
const MAX_STORED_BYTES: usize = 1 << 20;

#[derive(Clone)]
pub(super) struct Album {
    pub(super) game: &'static str,
    pub(super) slots: usize,
    pub(super) folder: PictureFolder,
}

impl Album {
    /// What is stored now. Those of the `known` that are still there are not decoded again.
    pub(super) fn read(&self, known: &[Option<Picture>], notices: &mut Vec<Notice>) -> Pictures {
        let read = |slot| self.read_slot(slot, known).map_err(|notice| notices.push(notice));
        let slots = (0..self.slots).map(read).map(Result::unwrap_or_default).collect();
        Pictures { slots, is_on: self.folder.is_on(), revision: 0 }
    }

    /// Fills the `chosen` slot, or else the first empty one.
    pub(super) fn add(&self, path: &Path, chosen: Option<usize>) -> Result<PictureNews, Notice> {
        let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
        let Some(slot) = chosen.or_else(|| (0..self.slots).find(|&slot| !self.folder.has(slot)))
        else {
            return Ok(PictureNews::NoRoom { name, count: 1, slots: self.slots });
        };
        let square = match square_of(&read_bytes(path, Pictures::MAX_BYTES)?) {
            Ok(square) => square,
            Err(fault) => return Ok(PictureNews::Refused(name, fault)),
        };
        let saved = self.folder.save(slot, &square.to_png());
        saved.and_then(|()| self.folder.switch(true)).map_err(not_saved)?;
        Ok(PictureNews::Added { game: self.game, slots: vec![slot] })
    }

    fn read_slot(&self, slot: usize, known: &[Option<Picture>]) -> Result<Option<Picture>, Notice> {
        if !self.folder.has(slot) {
            return Ok(None);
        }
        let png = read_bytes(&self.folder.path(slot), MAX_STORED_BYTES)?;
        let known = known.iter().flatten().find(|picture| *picture.png == *png).cloned();
        if let Some(picture) = known.or_else(|| Picture::from_png(&png).ok()) {
            return Ok(Some(picture));
        }
        let aside = self.folder.set_aside(slot).map_err(not_saved)?;
        Err(Notice::Pictures(PictureNews::SetAside(printable(&aside.to_string_lossy()))))
    }
}

pub(super) fn not_saved(error: StoreError) -> Notice {
    Notice::NotSaved(error.to_string())
}

fn square_of(file: &[u8]) -> Result<Square, PictureFault> {
    if file.len() > Pictures::MAX_BYTES {
        return Err(PictureFault::TooManyBytes);
    }
    #[cfg(target_family = "wasm")]
    return Square::from_png(file);
    #[cfg(not(target_family = "wasm"))]
    super::photo::square_of(file)
}
