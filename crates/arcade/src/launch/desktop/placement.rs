//! Opens the window where it was left, or else so that it fits the screen.

use std::time::Duration;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use bevy::window::{Monitor, PresentMode, PrimaryMonitor, PrimaryWindow, WindowMode};
use pentacade_store::{Store, WindowPlace};

use crate::shell::look::settings::Settings;
use crate::shell::look::theme::SCREEN;

/// The room that a title bar and a task bar may take, in logical pixels.
const BARS: Vec2 = Vec2::new(0.0, 96.0);
/// Until a frame has been drawn, a window shows whatever was in its memory.
const FRAMES_UNSEEN: u32 = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, place);
    let show = |mut window: Single<&mut Window, With<PrimaryWindow>>| window.visible = true;
    app.add_systems(Update, show.run_if(|frames: Res<FrameCount>| frames.0 == FRAMES_UNSEEN));
    app.add_systems(Update, apply_settings.run_if(resource_changed::<Settings>));
    app.add_systems(Update, (note, save.run_if(on_real_timer(Duration::from_secs(2)))).chain());
    app.add_systems(Last, save.run_if(on_message::<AppExit>));
}

/// Where the player has put the window, and whether the store has heard.
#[derive(Resource)]
pub(super) struct Placed {
    store: Store,
    place: Option<WindowPlace>,
    is_saved: bool,
}

impl Placed {
    pub(super) fn load(store: Store) -> Self {
        Self { place: store.load_window_place(), store, is_saved: true }
    }
}

/// A screen, in physical pixels.
#[derive(Clone, Copy)]
struct Display {
    bounds: IRect,
    scale: f32,
}

fn place(
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    placed: Res<Placed>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let mut monitors: Vec<_> = monitors.iter().collect();
    monitors.sort_by_key(|(_, is_primary)| !is_primary);
    let displays = monitors.iter().map(|(monitor, _)| {
        let corner = monitor.physical_position;
        let bounds = IRect::from_corners(corner, corner + monitor.physical_size().as_ivec2());
        Display { bounds, scale: monitor.scale_factor as f32 }
    });
    let (size, position) = fit(placed.place, &displays.collect::<Vec<_>>());
    if size != window.size() {
        window.resolution.set(size.x, size.y);
        window.position = WindowPosition::Centered(MonitorSelection::Primary);
    }
    if let Some(position) = position {
        window.position = WindowPosition::At(position);
    }
}

/// The logical size, and the position if it is still on a screen. The first display is the main one.
fn fit(saved: Option<WindowPlace>, displays: &[Display]) -> (Vec2, Option<IVec2>) {
    let position = saved.and_then(|saved| saved.position).map(IVec2::from);
    // Enough of the title bar must be in reach to move the window by.
    let holds =
        |display: &&Display| position.is_some_and(|corner| display.bounds.contains(corner + 48));
    let own = displays.iter().find(holds);
    let wanted =
        saved.map_or(SCREEN, |saved| UVec2::from(saved.size).as_vec2().max(Vec2::splat(360.0)));
    let Some(display) = own.or(displays.first()) else { return (wanted, None) };
    let room = display.bounds.size().as_vec2() / display.scale - BARS;
    let size = match saved {
        Some(_) => wanted.min(room),
        None => wanted * (room / wanted).min_element().min(1.0),
    };
    (size.floor(), position.filter(|_| own.is_some()))
}

fn note(
    (mut moves, mut resizes): (
        MessageReader<WindowMoved>,
        MessageReader<bevy::window::WindowResized>,
    ),
    (window, frames): (Single<&Window, With<PrimaryWindow>>, Res<FrameCount>),
    mut placed: ResMut<Placed>,
) {
    // Until it has been seen for a moment, the changes are the program's own.
    let is_changed =
        moves.read().count() + resizes.read().count() > 0 && frames.0 > 5 * FRAMES_UNSEEN;
    if is_changed && window.mode == WindowMode::Windowed && window.width() > 0.0 {
        let position = if let WindowPosition::At(corner) = window.position {
            Some(corner.into())
        } else {
            None
        };
        placed.place = Some(WindowPlace { size: window.size().as_uvec2().into(), position });
        placed.is_saved = false;
    }
}

/// A place that cannot be saved is only a lost convenience.
fn save(mut placed: ResMut<Placed>) {
    if let (false, Some(place)) = (std::mem::replace(&mut placed.is_saved, true), placed.place) {
        let _ = placed.store.save_window_place(place);
    }
}

fn apply_settings(settings: Res<Settings>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    window.mode = match settings.display.fullscreen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    window.present_mode =
        if settings.display.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
}

#[cfg(test)]
mod tests {
    use super::*;

    fn display(left: i32, [width, height]: [i32; 2], scale: f32) -> Display {
        Display { bounds: IRect::new(left, 0, left + width, height), scale }
    }

    #[test]
    fn a_first_window_fits_its_screen_and_keeps_its_shape() {
        for (pixels, scale, size) in [
            ([1920, 1080], 1.0, [1280.0, 720.0]),
            ([1920, 1080], 1.5, [1109.0, 624.0]),
            ([1366, 768], 1.0, [1194.0, 672.0]),
        ] {
            assert_eq!(fit(None, &[display(0, pixels, scale)]), (size.into(), None));
        }
    }

    #[test]
    fn a_window_comes_back_to_its_place_while_that_screen_is_there() {
        let saved = Some(WindowPlace { size: [2000, 900], position: Some([2000, 40]) });
        let (laptop, desk) = (display(0, [1366, 768], 1.0), display(1366, [2560, 1440], 1.0));
        assert_eq!(fit(saved, &[laptop, desk]), (vec2(2000.0, 900.0), Some(ivec2(2000, 40))));
        assert_eq!(fit(saved, &[laptop]), (vec2(1366.0, 672.0), None));
    }
}
