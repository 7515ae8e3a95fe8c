//! The baseline: Bevy's default plugins, a camera, and some sprites and meshes.

use std::process::ExitCode;
use std::time::Instant;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::sprite_render::AlphaMode2d;
use bevy::winit::WinitSettings;
use pentacade::kit::SCREEN;
use serde::{Deserialize, Serialize};

use crate::drawn::Squares;
use crate::first_frame;

/// By now its shaders have been compiled.
const WARM_FRAMES: u32 = 30;

#[derive(Serialize, Deserialize)]
pub(crate) struct Bare {
    pub(crate) first_frame_ms: [f64; 2],
    pub(crate) frames_a_second: f64,
}

/// Scattered, and wholly inside the window.
fn places(Squares { count, side }: Squares) -> impl Iterator<Item = Transform> {
    let room = (SCREEN - side).max(Vec2::ZERO);
    let share = |index: usize| (Vec2::new(0.755, 0.57) * index as f32).fract() - 0.5;
    (0..count).map(move |index| Transform::from_translation((share(index) * room).extend(0.0)))
}

pub(crate) fn run(started: Instant, sprites: Squares, meshes: Squares, frames: u32) -> ExitCode {
    let spawn = move |mut commands: Commands, assets: Res<AssetServer>| {
        commands.spawn((Camera2d, Msaa::Off));
        for place in places(sprites) {
            commands.spawn((Sprite::from_color(Color::WHITE, Vec2::splat(sprites.side)), place));
        }
        // Blended, as the arcade's are, or those that are covered would not be drawn.
        let paint = assets.add(ColorMaterial { alpha_mode: AlphaMode2d::Blend, ..default() });
        for place in places(meshes) {
            let square = assets.add(Mesh::from(Rectangle::from_length(meshes.side)));
            commands.spawn((Mesh2d(square), MeshMaterial2d(paint.clone()), place));
        }
    };
    let mut warm = started;
    let time = move |count: Res<FrameCount>, mut exit: MessageWriter<AppExit>| {
        if count.0 == WARM_FRAMES {
            warm = Instant::now();
        } else if count.0 == WARM_FRAMES + frames {
            let frames_a_second = f64::from(frames) / warm.elapsed().as_secs_f64();
            let first_frame_ms = first_frame::milliseconds_after(started).expect("it is warm");
            crate::report::answer(&Bare { first_frame_ms, frames_a_second });
            exit.write(AppExit::Success);
        }
    };
    let mut app = App::new();
    app.add_plugins((DefaultPlugins, first_frame::plugin))
        .insert_resource(WinitSettings::continuous());
    app.add_systems(Startup, spawn).add_systems(First, time).run();
    ExitCode::SUCCESS
}
