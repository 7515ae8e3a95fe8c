//! The words on screen, in the player's language, and how numbers and dates are written.

use bevy::prelude::*;
pub use pentacade_core::figures::{grouped, minutes, stopwatch, time_left};
use pentacade_core::replay::UnixTime;
use pentacade_front::Language;

pub(super) fn plugin(app: &mut App) {
    let system =
        *app.world_mut().get_resource_or_insert_with(|| SystemLanguage(Language::of_system()));
    app.insert_resource(Words(pentacade_front::Words::new(system.0)));
}

/// The messages of the shell and of every game.
#[derive(Resource, Deref, DerefMut)]
pub struct Words(pentacade_front::Words);

/// The language that is used until the player chooses one. Insert it before the arcade's plugin
/// to leave the system unasked.
#[derive(Resource, Clone, Copy)]
pub struct SystemLanguage(pub Language);

/// `2026-12-26 09:41`, by the clock on the wall.
pub(crate) fn date(time: UnixTime) -> String {
    let moment = jiff::Timestamp::from_second(time.0).unwrap_or_default();
    moment
        .to_zoned_datetime(crate::platform::time_zone(moment))
        .strftime("%Y-%m-%d %H:%M")
        .to_string()
}
