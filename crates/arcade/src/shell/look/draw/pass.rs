//! Draws a camera's view straight into its window or image.
//!
//! Bevy draws into a texture of its own and then copies that, to leave room for effects that the
//! arcade has none of. Where pixels are slow to fill, the copy costs as much as the picture.

use bevy::camera::NormalizedRenderTarget;
use bevy::core_pipeline::Core2d;
use bevy::core_pipeline::core_2d::{AlphaMask2d, Opaque2d, Transparent2d};
use bevy::diagnostic::FrameCount;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::batching::gpu_preprocessing::{GpuPreprocessingMode, GpuPreprocessingSupport};
use bevy::render::camera::{CameraRenderGraph, ExtractedCamera};
use bevy::render::render_phase::{ViewBinnedRenderPhases, ViewSortedRenderPhases};
use bevy::render::render_resource::{RenderPassDescriptor, StoreOp, TextureFormat};
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::view::{ExtractedView, ExtractedWindows, ViewDepthTexture, ViewTarget};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::sprite_render::check_views_need_specialization;
use bevy::ui_render::{TransparentUi, UiCameraView};

/// A window's format is not known until its first frame is out, so shaders are begun for this one.
/// An image that is drawn into in the same format needs no shaders of its own.
pub(crate) const LIKELY_FORMAT: TextureFormat = if cfg!(target_family = "wasm") {
    TextureFormat::Rgba8UnormSrgb
} else {
    TextureFormat::Bgra8UnormSrgb
};

pub(super) fn plugin(app: &mut App) {
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    let draw = (draw_stages, draw_interface.run_if(has_shaders));
    renderer.add_systems(Direct, draw.chain_ignore_deferred());
    let take = take_windows_format.before(check_views_need_specialization);
    renderer.add_systems(Render, take.in_set(RenderSystems::PrepareAssets));
    renderer.add_systems(Render, copy_if_unsuited.in_set(RenderSystems::PrepareBindGroups));
    let forgo = forgo_culling.run_if(resource_added::<GpuPreprocessingSupport>);
    renderer.add_systems(Render, forgo.in_set(RenderSystems::PrepareAssets));
}

/// Most arrive after the first frame, so filling in part of that would only delay a whole one.
fn has_shaders(frames: Res<FrameCount>) -> bool {
    frames.0 > 1
}

/// Or the first picture would wait for four shaders that only a 3D scene uses.
fn forgo_culling(mut support: ResMut<GpuPreprocessingSupport>) {
    support.max_supported_mode = GpuPreprocessingMode::None;
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Direct;

/// The component of a camera that is drawn this way.
pub(super) fn direct() -> CameraRenderGraph {
    CameraRenderGraph::new(Direct)
}

/// Bevy would have them draw red first, and leave the window's order of colours to its copy.
fn take_windows_format(
    cameras: Query<(Entity, &ExtractedCamera, Option<&UiCameraView>)>,
    mut views: Query<&mut ExtractedView>,
    windows: Res<ExtractedWindows>,
) {
    for (view, camera, interface) in cameras.iter().filter(|it| it.1.schedule == Direct.intern()) {
        let Some(NormalizedRenderTarget::Window(window)) = camera.target else { continue };
        let format = windows.get(&window.entity()).and_then(|it| it.swap_chain_texture_view_format);
        let mut views = views.iter_many_mut([view].into_iter().chain(interface.map(|it| it.0)));
        while let Some(mut view) = views.fetch_next() {
            view.target_format = format.unwrap_or(LIKELY_FORMAT);
        }
    }
}

/// For a frame, a target can be of another size or format than its view, which only a copy mends.
fn copy_if_unsuited(
    mut cameras: Query<(&mut ExtractedCamera, &ExtractedView, &ViewTarget, &ViewDepthTexture)>,
) {
    for (mut camera, view, target, depth) in &mut cameras {
        let is_suited = target.out_texture_view_format() == Some(view.target_format)
            && target.out_texture().is_some_and(|it| it.texture().size() == depth.texture.size());
        if camera.schedule == Direct.intern() && !is_suited {
            camera.schedule = Core2d.intern();
        }
    }
}

#[derive(SystemParam)]
struct Phases<'w> {
    opaque: Res<'w, ViewBinnedRenderPhases<Opaque2d>>,
    masked: Res<'w, ViewBinnedRenderPhases<AlphaMask2d>>,
    blended: Res<'w, ViewSortedRenderPhases<Transparent2d>>,
}

fn draw_stages(
    world: &World,
    view: ViewQuery<(&ExtractedCamera, &ExtractedView, &ViewTarget, &ViewDepthTexture)>,
    Phases { opaque, masked, blended }: Phases,
    (usual_ground, frames): (Res<ClearColor>, Res<FrameCount>),
    mut context: RenderContext,
) {
    let entity = view.entity();
    let (camera, view, target, depth) = view.into_inner();
    let ground = match camera.clear_color {
        ClearColorConfig::Custom(color) => color,
        _ => usual_ground.0,
    };
    let Some(colors) = target.out_texture_color_attachment(Some(ground.into())) else { return };
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        color_attachments: &[Some(colors)],
        depth_stencil_attachment: Some(depth.get_attachment(StoreOp::Store)),
        ..default()
    });
    if !has_shaders(frames) {
        return;
    }
    let view = &view.retained_view_entity;
    let results = [
        opaque.get(view).map(|phase| phase.render(&mut pass, world, entity)),
        masked.get(view).map(|phase| phase.render(&mut pass, world, entity)),
        blended.get(view).map(|phase| phase.render(&mut pass, world, entity)),
    ];
    results.into_iter().flatten().filter_map(Result::err).for_each(|cause| error!("{cause}"));
}

fn draw_interface(
    world: &World,
    camera: ViewQuery<(&UiCameraView, &ViewTarget)>,
    views: Query<&ExtractedView>,
    phases: Res<ViewSortedRenderPhases<TransparentUi>>,
    mut context: RenderContext,
) {
    let (&UiCameraView(entity), target) = camera.into_inner();
    let phase = views.get(entity).ok().and_then(|view| phases.get(&view.retained_view_entity));
    let Some(phase) = phase.filter(|phase| !phase.items.is_empty()) else { return };
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        color_attachments: &[target.out_texture_color_attachment(None)],
        ..default()
    });
    if let Err(cause) = phase.render(&mut pass, world, entity) {
        error!("{cause}");
    }
}
