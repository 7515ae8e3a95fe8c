//! What the layers above ask of the music.

use bevy::prelude::*;
use pentacade_music::Ending;

/// The music that should be playing. A change fades in.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Music {
    /// The name of a file in `assets/music`. Any other name plays `menu`.
    pub piece: &'static str,
    /// From 0 to 1. Layers come in as it rises.
    pub danger: f32,
}

impl Default for Music {
    fn default() -> Self {
        Self { piece: "menu", danger: 0.0 }
    }
}

/// A short tune in the key of the [`Music`], which is quieter while it plays.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sting {
    /// For a win.
    Won,
    /// For a loss.
    Lost,
}

impl From<Sting> for Ending {
    fn from(sting: Sting) -> Self {
        match sting {
            Sting::Won => Self::Won,
            Sting::Lost => Self::Lost,
        }
    }
}
