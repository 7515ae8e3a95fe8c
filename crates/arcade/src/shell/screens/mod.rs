//! One plugin for each screen. None imports another: they move on by setting the `Screen` state, or
//! by asking the mid-end for something that does.

mod boards;
mod library;
mod lineup;
mod menu;
mod modes;
mod online;
mod play;
mod profile;
mod records;
mod results;
mod review;
mod room;
mod settings;
mod standings;
mod trial;
mod watch;
mod xray;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        boards::plugin,
        library::plugin,
        lineup::plugin,
        menu::plugin,
        modes::plugin,
        online::plugin,
        play::plugin,
        profile::plugin,
        records::plugin,
        results::plugin,
        review::plugin,
        room::plugin,
        settings::plugin,
    ));
    app.add_plugins((standings::plugin, trial::plugin, watch::plugin, xray::plugin));
}
