//! Lets a still screen rest.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};

use super::mid_end::MidEnd;
use crate::shell::input::devices::{Change, Pads};
use crate::shell::look::lifetime::Lifetime;
use crate::shell::step::Step;
use crate::shell::widgets::screen::Screen;

/// Long enough after an event for whatever it set moving to stop.
const SETTLING: Duration = Duration::from_millis(600);
const RESTING_MILLIS: u64 = 4000;
/// A browser keeps no queue of a gamepad's presses, so it must be read more often than a tap is long.
const POLLING_MILLIS: u64 = if cfg!(target_family = "wasm") { 16 } else { 80 };

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        pace_frames.run_if(resource_exists::<WinitSettings>).in_set(Step::Draw),
    );
}

/// Draws at full rate while anything moves. Otherwise a frame is drawn for each event, and now and
/// then for what sends none: a gamepad, or a file that is being edited.
fn pace_frames(
    (screen, time, pads): (Res<State<Screen>>, Res<Time<Real>>, Res<Pads>),
    (mut events, mut changes): (MessageReader<WindowEvent>, MessageReader<Change>),
    (passing, mid_end): (Query<(), With<Lifetime>>, Res<MidEnd>),
    mut lively_until: Local<Duration>,
    mut pace: ResMut<WinitSettings>,
) {
    if events.read().count() + changes.read().count() > 0
        || screen.is_changed()
        || !passing.is_empty()
        || mid_end.is_busy()
    {
        *lively_until = time.elapsed() + SETTLING;
    }
    let every = |millis| UpdateMode::reactive_low_power(Duration::from_millis(millis));
    let is_lively = time.elapsed() < *lively_until;
    *pace = match screen.get() {
        _ if is_lively => WinitSettings::game(),
        Screen::Countdown | Screen::Playing | Screen::Ending | Screen::Watching => {
            WinitSettings::game()
        }
        Screen::Workshop => WinitSettings { unfocused_mode: every(250), ..WinitSettings::game() },
        Screen::Paused => WinitSettings {
            focused_mode: every(if pads.is_empty() { RESTING_MILLIS } else { POLLING_MILLIS }),
            unfocused_mode: every(RESTING_MILLIS),
        },
        _ => WinitSettings { unfocused_mode: every(RESTING_MILLIS), ..WinitSettings::game() },
    };
}
