//! What the player has set.

use bevy::prelude::*;

/// A copy of the mid-end's settings. That changes in every frame, where this changes only when a
/// setting does, so Bevy's change detection works on it.
#[derive(Resource, Default, Deref)]
pub(crate) struct Settings(pub(crate) pentacade_front::Settings);
