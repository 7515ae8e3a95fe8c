//! A run shown inside a piece of interface, such as a cabinet's screen.
//!
//! Its stage stands far from the main one, with a camera of its own that draws into the node.

use bevy::camera::{RenderTarget, ScalingMode};
use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::ui::widget::ViewportNode;

use super::framing::Framing;
use super::stages::{SavedStage, Staged};
use crate::shell::look::draw::pass::LIKELY_FORMAT;
use crate::shell::look::draw::zoom::flat_camera;
use crate::shell::look::theme::WELL;
use crate::shell::step::Step;

/// Far enough apart that no camera sees another's stage, on any window.
const SPACING: f32 = 6000.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(set_up_camera).add_systems(First, switch_on);
    app.add_systems(Update, frame_saved.after(Step::Build).before(Step::Draw));
}

/// Makes a node a window on a run. Previews that are on show together differ in `slot`.
#[derive(Component, Clone, Copy)]
pub(crate) struct Preview {
    pub(crate) slot: u8,
    pub(crate) size: Vec2,
}

impl Preview {
    /// The slot that shows the mid-end's own preview.
    pub(crate) const OF_SAVED: u8 = 1;

    /// The part of the world that it shows.
    pub(crate) fn bounds(self) -> Rect {
        Rect::from_center_size(Vec2::Y * SPACING * (1.0 + f32::from(self.slot)), self.size)
    }

    /// The components of a stage that the preview on `node` shows, and that goes when it does.
    pub(crate) fn stage(
        self,
        node: Entity,
        run: Staged,
        frame: fn(Rect) -> Framing,
    ) -> impl Bundle {
        (run, frame(self.bounds()), ShownBy(node))
    }
}

#[derive(Component)]
#[relationship(relationship_target = Shows)]
pub(crate) struct ShownBy(pub(crate) Entity);

#[derive(Component)]
#[relationship_target(relationship = ShownBy, linked_spawn)]
pub(crate) struct Shows(Vec<Entity>);

fn set_up_camera(
    added: On<Add, Preview>,
    mut commands: Commands,
    previews: Query<&Preview>,
    mut images: ResMut<Assets<Image>>,
    frames: Res<FrameCount>,
) {
    let Ok(preview) = previews.get(added.entity) else { return };
    let image = Image::new_target_texture(1, 1, LIKELY_FORMAT, None);
    let scaling_mode = ScalingMode::Fixed { width: preview.size.x, height: preview.size.y };
    let camera = commands.spawn((
        flat_camera(),
        Camera { order: -1, is_active: frames.0 > 0, clear_color: WELL.into(), ..default() },
        RenderTarget::from(images.add(image)),
        Projection::from(OrthographicProjection {
            scaling_mode,
            ..OrthographicProjection::default_2d()
        }),
        Transform::from_translation(preview.bounds().center().extend(0.0)),
        ShownBy(added.entity),
    ));
    let camera = camera.id();
    commands.entity(added.entity).insert(ViewportNode::new(camera));
}

/// Previews sit out the program's first frame, so that the window appears sooner.
fn switch_on(mut cameras: Query<&mut Camera, Added<ShownBy>>) {
    cameras.iter_mut().for_each(|mut camera| camera.is_active = true);
}

fn frame_saved(
    stage: Single<(&mut Framing, &mut Visibility), With<SavedStage>>,
    previews: Query<&Preview>,
) {
    let (mut framing, mut visibility) = stage.into_inner();
    if let Some(preview) = previews.iter().find(|preview| preview.slot == Preview::OF_SAVED) {
        framing.set_if_neq(Framing::Fit(preview.bounds()));
        visibility.set_if_neq(Visibility::Inherited);
    }
}
