//! From keys, gamepads, the mouse and fingers to controls.

pub(crate) mod binding;
pub(crate) mod devices;
pub(crate) mod fingers;
pub(crate) mod loss;
pub(crate) mod menu;
pub(crate) mod menu_key;
pub(crate) mod scheme;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((devices::plugin, fingers::plugin, menu::plugin));
}
