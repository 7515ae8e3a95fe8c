//! Where the window was left. It is no setting, since playing must never rewrite the settings file.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::files::write_toml;
use crate::{Store, StoreError, read_text};

/// A window's size and place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowPlace {
    /// In logical pixels.
    pub size: [u32; 2],
    /// Its top left corner in physical pixels, where the system tells.
    pub position: Option<[i32; 2]>,
}

impl Store {
    /// The place saved last. One that cannot be read is only a lost convenience.
    pub fn load_window_place(&self) -> Option<WindowPlace> {
        read_text(&self.window_path()).ok()?.parse_toml().ok()
    }

    /// Saves it atomically.
    pub fn save_window_place(&self, place: WindowPlace) -> Result<(), StoreError> {
        write_toml(&self.window_path(), &place)
    }

    fn window_path(&self) -> PathBuf {
        self.data.join("window.toml")
    }
}
