//! Theme, art, text and sound. Nothing in here knows of runs or screens.

pub(crate) mod draw;
pub(crate) mod form;
pub(crate) mod layout;
pub(crate) mod lifetime;
pub(crate) mod settings;
pub(crate) mod sound;
pub(crate) mod theme;
pub(crate) mod words;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<settings::Settings>();
    app.add_plugins((draw::plugin, lifetime::plugin, sound::plugin, words::plugin));
}
