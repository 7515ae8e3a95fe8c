//! The order of a frame.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let steps = (Step::Input, Step::Route, Step::Respond, Step::Tick, Step::Build, Step::Draw);
    app.configure_sets(Update, steps.chain());
}

/// The steps of a frame, in the one direction that data flows.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Devices are read.
    Input,
    /// Presses become game inputs and menu keys.
    Route,
    /// The old name of [`Step::Respond`].
    #[deprecated = "renamed to `Step::Respond`"]
    Obey,
    /// The mid-end does what was asked, and runs play their ticks.
    Tick,
    /// Screens that are out of date are laid out.
    Build,
    /// Views show their runs.
    Draw,
}

impl Step {
    /// Screens respond to their widgets. It comes after [`Route`](Self::Route).
    // A new variant would break a released program that matches on them all.
    #[expect(non_upper_case_globals, deprecated)]
    pub const Respond: Self = Self::Obey;
}
