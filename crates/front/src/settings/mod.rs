//! What the player has set. `docs/settings.md` describes the file.

mod change;
mod file;
mod tables;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use self::change::Setting;
pub(crate) use self::file::SettingsFile;
use crate::{GameSpeed, Language};

const VERSION: u32 = 1;

/// A table of the file, whose keys are names.
pub type ByName<T> = BTreeMap<String, T>;

/// Every setting, of every front end. A [`Setting`] changes one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// The system's, if there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    /// The volumes.
    pub sound: SoundSettings,
    /// How things are shown.
    pub display: DisplaySettings,
    /// The games' own choices of look.
    looks: ByName<bool>,
    /// By game, then key.
    handling: ByName<toml::Table>,
    /// By game, mode and option.
    options: ByName<ByName<ByName<String>>>,
    /// By game, player and control.
    controls: ByName<ByName<ByName<SavedBinding>>>,
}

impl Settings {
    /// Whether one of the games' choices of look is on.
    pub fn is_on(&self, look: &str) -> bool {
        self.looks.get(look).copied().unwrap_or_default()
    }

    /// The handling keys that the player has set. [`Front::handling`](crate::Front::handling) adds
    /// those that people start with.
    pub fn handling(&self, game: &str) -> toml::Table {
        self.handling.get(game).cloned().unwrap_or_default()
    }

    /// The name of the choice made for an option.
    pub fn option(&self, game: &str, mode: &str, option: &str) -> Option<&str> {
        Some(self.options.get(game)?.get(mode)?.get(option)?)
    }

    /// The controls of a game, or of the `menus`, that differ from the defaults: by player, such as
    /// `player-1`, and then by control.
    pub fn controls(&self, owner: &str) -> Option<&ByName<ByName<SavedBinding>>> {
        self.controls.get(owner)
    }
}

/// The names of one control's keys and button. Only the window knows what they mean.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SavedBinding {
    /// A key.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// Another.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second_key: Option<String>,
    /// A gamepad's button.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gamepad: Option<String>,
}

/// The volumes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct SoundSettings {
    /// Of the effects.
    pub effects: Loudness,
    /// Of the music.
    pub music: Loudness,
}

impl Default for SoundSettings {
    fn default() -> Self {
        Self { effects: Loudness(80), music: Loudness(50) }
    }
}

/// A volume.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Loudness(u8);

impl Loudness {
    /// The nearest to this many per cent.
    pub fn nearest(percent: i64) -> Self {
        Self(percent.clamp(0, 100) as u8)
    }

    /// In per cent.
    pub fn percent(self) -> u8 {
        self.0
    }

    /// What a sample is multiplied by: squared, since the ear hears ratios.
    pub fn gain(self) -> f32 {
        (f32::from(self.0) / 100.0).powi(2)
    }
}

impl TryFrom<i64> for Loudness {
    type Error = String;

    fn try_from(percent: i64) -> Result<Self, String> {
        let within = (0..=100).contains(&percent).then(|| Self::nearest(percent));
        within.ok_or_else(|| format!("must be from 0 to 100, not {percent}"))
    }
}

/// How things are shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct DisplaySettings {
    /// Whether the window fills the screen.
    pub fullscreen: bool,
    /// Whether frames wait for the display.
    pub vsync: bool,
    /// Whether only fades and warnings move.
    pub reduced_motion: bool,
    /// Whether small text is made larger.
    pub larger_text: bool,
    /// How fast a person's run is played.
    pub game_speed: GameSpeed,
    /// Whether the viewer shows which controls are down.
    pub keys_in_replays: bool,
}

impl Default for DisplaySettings {
    fn default() -> Self {
        Self {
            fullscreen: false,
            vsync: true,
            reduced_motion: false,
            larger_text: false,
            game_speed: GameSpeed::FULL,
            keys_in_replays: false,
        }
    }
}
