//! Keeps the window in step with the settings, and lets a still screen rest.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{PresentMode, PrimaryWindow, WindowEvent, WindowMode};
use bevy::winit::{UpdateMode, WinitSettings};

use super::mid_end::MidEnd;
use crate::shell::input::devices::{Change, Pads};
use crate::shell::look::lifetime::Lifetime;
use crate::shell::look::settings::Settings;
use crate::shell::step::Step;
use crate::shell::widgets::screen::Screen;

/// Long enough after an event for whatever it set moving to stop.
const SETTLING: Duration = Duration::from_millis(600);
const RESTING_MILLIS: u64 = 4000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, apply_settings.run_if(resource_changed::<Settings>).in_set(Step::Draw));
    app.add_systems(
        Update,
        pace_frames.run_if(resource_exists::<WinitSettings>).in_set(Step::Draw),
    );
}

fn apply_settings(settings: Res<Settings>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    window.mode = match settings.display.fullscreen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    window.present_mode =
        if settings.display.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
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
            focused_mode: every(if pads.is_empty() { RESTING_MILLIS } else { 80 }),
            unfocused_mode: every(RESTING_MILLIS),
        },
        _ => WinitSettings { unfocused_mode: every(RESTING_MILLIS), ..WinitSettings::game() },
    };
}
