//! Everything that is written once for all games. Nothing in here names one.
//!
//! It is layers, each of which imports only those before it:
//!
//! | Layer | Holds |
//! |---|---|
//! | [`step`] | The order of a frame |
//! | [`look`] | Theme, art, text and sound. It knows nothing of runs or screens |
//! | [`input`] | Devices, turned into controls |
//! | [`widgets`] | Bevy's widgets in our look, and the pages that hold them |
//! | [`stage`] | The mid-end, its runs as entities, and what a game's view is given |
//! | [`screens`] | One plugin each. None imports another |

pub(crate) mod input;
pub(crate) mod look;
mod screens;
pub(crate) mod stage;
pub(crate) mod step;
pub(crate) mod widgets;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        step::plugin,
        look::plugin,
        input::plugin,
        widgets::plugin,
        stage::plugin,
        screens::plugin,
    ));
}
