//! The player's own pictures, shown in place of a game's art. No run or replay knows of them.

mod album;
mod command;
mod formats;
mod news;
#[cfg(not(target_family = "wasm"))]
mod photo;
mod picture;
mod square;

pub use self::command::PictureCommand;
pub(crate) use self::command::Studio;
pub use self::formats::is_picture;
pub use self::news::{PictureFault, PictureNews};
pub use self::picture::Picture;

/// A game's numbered slots for the player's pictures.
#[derive(Clone, Debug, Default)]
pub struct Pictures {
    slots: Vec<Option<Picture>>,
    is_on: bool,
    revision: u64,
}

impl Pictures {
    /// The largest file that is taken. `web/pictures.js` and `pictures.ftl` state it too.
    pub const MAX_BYTES: usize = 50 << 20;
    /// The most pixels that a file may have. The same two state it.
    pub const MAX_PIXELS: u64 = 70_000_000;
    /// How the names of the files that a desktop can read end, for a file dialog.
    pub const EXTENSIONS: &[&str] = &["png", "jpg", "jpeg", "jfif", "webp", "gif"];

    /// What each slot holds, whether or not pictures are [on](Self::is_on).
    pub fn slots(&self) -> &[Option<Picture>] {
        &self.slots
    }

    /// What to draw for a slot. Without one, the game draws its own art.
    pub fn shown(&self, slot: usize) -> Option<&Picture> {
        self.slots.get(slot)?.as_ref().filter(|_| self.is_on)
    }

    /// Whether they take the place of the game's own art.
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    /// Goes up whenever a slot or the switch changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }
}
