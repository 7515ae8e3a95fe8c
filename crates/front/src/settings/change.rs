//! The ways in which the settings change.

use pentacade_catalog::Entry;
use pentacade_core::InputError;

use super::{ByName, Loudness, SavedBinding};
use crate::{Front, GameSpeed, Language};

/// A new value for one of the [`Settings`](super::Settings).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Setting {
    /// The language, or the system's.
    Language(Option<Language>),
    /// The effects' volume.
    Effects(Loudness),
    /// The music's volume.
    Music(Loudness),
    /// Whether the window fills the screen.
    Fullscreen(bool),
    /// Whether frames wait for the display.
    Vsync(bool),
    /// Whether only fades and warnings move.
    ReducedMotion(bool),
    /// Whether small text is made larger.
    LargerText(bool),
    /// How fast a person's run is played.
    GameSpeed(GameSpeed),
    /// Whether the viewer shows which controls are down.
    KeysInReplays(bool),
    /// One of the games' choices of look.
    Look(&'static str, bool),
    /// The choice for an option of a game's mode.
    Option {
        /// The game.
        game: &'static str,
        /// The mode.
        mode: &'static str,
        /// The option.
        option: &'static str,
        /// The name of the choice.
        choice: String,
    },
    /// All the keys that override a game's default handling. A run of it in play takes them too.
    Handling(&'static str, toml::Table),
    /// All the controls of a game, or of the `menus`, that differ from the defaults.
    Controls(&'static str, ByName<ByName<SavedBinding>>),
}

impl Front {
    /// The keys that a person plays `game` with: what they have set, over what people start with.
    pub fn handling(&self, game: &str) -> toml::Table {
        let entry = self.catalog.find(game);
        let mut keys = entry.map(Entry::handling_for_people).unwrap_or_default();
        keys.extend(self.settings.handling(game));
        keys
    }

    pub(crate) fn set(&mut self, setting: Setting) -> Result<(), InputError> {
        let (before, settings) = (self.settings.clone(), &mut self.settings);
        match setting {
            Setting::Language(language) => settings.language = language,
            Setting::Effects(loudness) => settings.sound.effects = loudness,
            Setting::Music(loudness) => settings.sound.music = loudness,
            Setting::Fullscreen(is_on) => settings.display.fullscreen = is_on,
            Setting::Vsync(is_on) => settings.display.vsync = is_on,
            Setting::ReducedMotion(is_on) => settings.display.reduced_motion = is_on,
            Setting::LargerText(is_on) => settings.display.larger_text = is_on,
            Setting::GameSpeed(speed) => settings.display.game_speed = speed,
            Setting::KeysInReplays(is_on) => settings.display.keys_in_replays = is_on,
            Setting::Look(look, is_on) => _ = settings.looks.insert(look.to_owned(), is_on),
            Setting::Option { game, mode, option, choice } => {
                let modes = settings.options.entry(game.to_owned()).or_default();
                modes.entry(mode.to_owned()).or_default().insert(option.to_owned(), choice);
            }
            Setting::Handling(game, keys) => {
                self.catalog.find(game)?.whole_handling(&keys)?;
                settings.handling.insert(game.to_owned(), keys);
                let keys = self.handling(game);
                if let Some(play) = self.play.as_mut().filter(|play| play.run.game_name() == game) {
                    play.run.set_handling(&keys)?;
                    self.tune_ranked()?;
                }
            }
            Setting::Controls(owner, controls) => {
                settings.controls.insert(owner.to_owned(), controls);
            }
        }
        if self.settings != before {
            self.save_settings();
        }
        Ok(())
    }
}
