//! Puts the app together.

#[cfg_attr(not(target_family = "wasm"), path = "desktop/mod.rs")]
#[cfg_attr(target_family = "wasm", path = "browser/mod.rs")]
mod host;

use std::num::NonZero;

use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{MemoryHints, WgpuSettings};
use pentacade_front::Front;
use pentacade_store::{Store, now};

#[cfg(not(target_family = "wasm"))]
pub use self::host::begin;
pub use self::host::run;
use crate::shell::look::words::SystemLanguage;
use crate::shell::stage::mid_end::MidEnd;
use crate::shell::{self, stage};

/// The arcade without any game, keeping its files in this store. Add it after Bevy's own plugins.
pub struct ArcadePlugin(pub Store);

impl Plugin for ArcadePlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(shell::plugin);
        #[cfg(not(target_family = "wasm"))]
        app.add_plugins(host::clipboard::plugin);
        let &SystemLanguage(language) = app.world().resource();
        let mut front = Front::new(self.0.clone(), language, now());
        front.allow_waiting();
        host::connect(&mut front);
        app.insert_resource(MidEnd(front));
    }

    fn finish(&self, app: &mut App) {
        stage::load_once(app.world_mut());
    }
}

/// Bevy's own plugins, with a window like this one.
fn engine(window: Window) -> bevy::app::PluginGroupBuilder {
    let window = Window {
        title: "Pentacade".to_owned(),
        name: Some("pentacade".to_owned()),
        desired_maximum_frame_latency: NonZero::new(1),
        ..window
    };
    let log =
        LogPlugin { level: bevy::log::Level::WARN, filter: "wgpu=error".to_owned(), ..default() };
    // The default takes graphics memory in blocks far larger than all of the arcade's pictures.
    let blocks = MemoryHints::Manual { suballocated_device_memory_block_size: 4 << 20..8 << 20 };
    let render = RenderPlugin {
        render_creation: WgpuSettings { memory_hints: blocks, ..default() }.into(),
        // There are few shaders, and frames drawn without them would only hold them up.
        synchronous_pipeline_compilation: true,
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(render)
        .set(log)
}
