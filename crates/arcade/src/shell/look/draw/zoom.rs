//! The camera, and how many real pixels a design pixel covers.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::ecs::component::Mutable;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

/// In design pixels.
const LEAST_TEXT: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Zoom(1.0));
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((MainCamera, flat_camera(), IsDefaultUiCamera));
    });
}

/// The camera that draws the window.
#[derive(Component)]
pub(crate) struct MainCamera;

/// A camera that leaves colours as they are. Shapes smooth their own edges, which costs less than
/// multisampling.
pub(crate) fn flat_camera() -> impl Bundle {
    (Camera2d, super::pass::direct(), Msaa::Off, Tonemapping::None, DebandDither::Disabled)
}

/// Physical pixels to one design pixel.
#[derive(Resource, PartialEq)]
pub(crate) struct Zoom(pub(crate) f32);

/// The scale at which everything under this entity is shown, once it has stopped moving. Put it
/// beside a `Transform` that shrinks a group, so that its text and pictures are made to suit.
#[derive(Component, PartialEq)]
pub struct ShownScale(pub f32);

/// Marks a stage that is there to be read, however small it is shown.
#[derive(Component, Default)]
pub(crate) struct Legible;

/// Finds how many physical pixels one unit of an entity covers.
#[derive(SystemParam)]
pub(super) struct Density<'w, 's> {
    zoom: Res<'w, Zoom>,
    parents: Query<'w, 's, &'static ChildOf>,
    scales: Query<'w, 's, &'static ShownScale>,
    legible: Query<'w, 's, (), With<Legible>>,
}

impl Density<'_, '_> {
    pub(super) fn of(&self, entity: Entity) -> f32 {
        self.zoom.0 * self.scale(entity)
    }

    /// The least size for text at an entity, in its own units.
    pub(super) fn least_text(&self, entity: Entity) -> f32 {
        let is_read = self.legible.contains(self.parents.root_ancestor(entity));
        if is_read { LEAST_TEXT / self.scale(entity) } else { 0.0 }
    }

    fn scale(&self, entity: Entity) -> f32 {
        let line = [entity].into_iter().chain(self.parents.iter_ancestors(entity));
        self.scales.iter_many(line).map(|scale| scale.0).product()
    }
}

/// Marks each `T` whose density has changed, so that it is made again.
pub(super) fn mark_outdated<T: Component<Mutability = Mutable>>(
    zoom: Res<Zoom>,
    rescaled: Query<Entity, Changed<ShownScale>>,
    children: Query<&Children>,
    mut drawn: Query<&mut T>,
) {
    if zoom.is_changed() {
        drawn.iter_mut().for_each(|mut item| item.set_changed());
    }
    for entity in rescaled.iter().flat_map(|root| children.iter_descendants(root)) {
        if let Ok(mut item) = drawn.get_mut(entity) {
            item.set_changed();
        }
    }
}
