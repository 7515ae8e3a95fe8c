//! The things that views and screens are drawn with. All stay sharp at any window size.

pub(crate) mod art;
pub(crate) mod backdrop;
pub(crate) mod caption;
mod demand;
pub(crate) mod drawing;
mod fallbacks;
pub(crate) mod flash;
pub(crate) mod font;
pub(crate) mod own;
mod paint;
pub(crate) mod pass;
mod shapes;
pub(crate) mod sprites;
pub(crate) mod sweep;
pub(crate) mod zoom;

use bevy::prelude::*;

use crate::shell::step::Step;

/// The steps, after every view has had its say, that turn descriptions into things Bevy draws.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Prepare {
    /// Entities are added or hidden to match a description.
    Entities,
    /// Anything drawn at an outdated density is marked as changed.
    Density,
    /// Images, meshes and glyphs are made.
    Assets,
}

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Prepare::Entities, Prepare::Density, Prepare::Assets).chain().after(Step::Draw),
    );
    app.add_plugins((
        art::plugin,
        backdrop::plugin,
        caption::plugin,
        drawing::plugin,
        font::plugin,
        paint::plugin,
        pass::plugin,
        sprites::plugin,
        sweep::plugin,
        zoom::plugin,
    ));
}
