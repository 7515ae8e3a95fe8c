//! One plugin for each screen. None imports another: they move on by setting the `Screen` state, or
//! by asking the mid-end for something that does.

mod library;
mod menu;
mod modes;
mod play;
mod records;
mod results;
mod settings;
mod watch;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        library::plugin,
        menu::plugin,
        modes::plugin,
        play::plugin,
        records::plugin,
        results::plugin,
        settings::plugin,
        watch::plugin,
    ));
}
