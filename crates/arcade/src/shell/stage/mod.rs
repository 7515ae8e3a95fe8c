//! The mid-end, its runs as entities, and what a game's view is given.
//!
//! An entity with a [`Staged`](stages::Staged) run is a *stage*, and its children are the run's view.

mod any_view;
pub(crate) mod breakdown;
pub(crate) mod cabinet;
pub(crate) mod demos;
mod drive;
pub(crate) mod effects;
pub(crate) mod framing;
pub(crate) mod lenses;
pub(crate) mod marks;
pub(crate) mod mid_end;
mod music;
pub(crate) mod options;
pub(crate) mod people;
mod pictures;
mod pointing;
pub(crate) mod preview;
mod resting;
mod scenery;
pub(crate) mod seen;
pub(crate) mod stages;
pub(crate) mod steering;
pub(crate) mod touch;
pub(crate) mod transcript;
pub(crate) mod view;

use bevy::prelude::*;

pub(crate) use self::drive::{load_once, show_mid_end};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<cabinet::Cabinets>();
    app.add_plugins((
        demos::plugin,
        drive::plugin,
        effects::plugin,
        framing::plugin,
        marks::plugin,
        mid_end::plugin,
        options::plugin,
        people::plugin,
        pointing::plugin,
        preview::plugin,
        scenery::plugin,
        stages::plugin,
        steering::plugin,
        touch::plugin,
        transcript::plugin,
    ));
    app.add_plugins((lenses::plugin, music::plugin, pictures::plugin, resting::plugin));
}
