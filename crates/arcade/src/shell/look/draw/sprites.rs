//! Many like sprites, such as a board's cells, kept in step with a list.

use bevy::prelude::*;

use super::Prepare;
use super::art::Art;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, match_children.in_set(Prepare::Entities));
}

/// A picture and where it goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    art: Art,
    transform: Transform,
    tint: Color,
}

impl Placed {
    /// With this share of its opacity.
    pub fn faded(self, share: f32) -> Self {
        self.tinted(self.tint.with_alpha(self.tint.alpha() * share))
    }

    /// `art`, centred on `position`.
    pub fn new(art: Art, position: Vec2) -> Self {
        Self {
            art,
            transform: Transform::from_translation(position.extend(0.0)),
            tint: Color::WHITE,
        }
    }

    /// In front of those on lower layers.
    pub fn layer(mut self, z: f32) -> Self {
        self.transform.translation.z = z;
        self
    }

    /// Turned anticlockwise.
    pub fn turned(mut self, radians: f32) -> Self {
        self.transform.rotation = Quat::from_rotation_z(radians);
        self
    }

    /// Scaled evenly.
    pub fn scaled(self, scale: f32) -> Self {
        self.stretched(Vec2::splat(scale))
    }

    /// Scaled along each axis; a negative scale mirrors it.
    pub fn stretched(mut self, scale: Vec2) -> Self {
        self.transform.scale = scale.extend(1.0);
        self
    }

    /// Multiplied by a colour.
    pub fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// The components of a sprite that shows it.
    pub fn sprite(self) -> impl Bundle {
        (self.art, self.transform, Sprite { color: self.tint, ..default() })
    }
}

/// Gives this entity one child sprite for each item. Children are reused, and spare ones hidden.
#[derive(Component, Debug, Default, PartialEq)]
#[require(Transform, Visibility)]
pub struct Sprites(pub Vec<Placed>);

fn match_children(
    mut commands: Commands,
    lists: Query<(Entity, &Sprites, Option<&Children>), Changed<Sprites>>,
    mut sprites: Query<(&mut Art, &mut Transform, &mut Sprite, &mut Visibility)>,
) {
    for (list, Sprites(wanted), children) in &lists {
        let mut wanted = wanted.iter();
        let mut existing = sprites.iter_many_mut(children.into_iter().flatten());
        while let Some((mut art, mut transform, mut sprite, mut visibility)) = existing.fetch_next()
        {
            let Some(placed) = wanted.next() else {
                visibility.set_if_neq(Visibility::Hidden);
                continue;
            };
            visibility.set_if_neq(Visibility::Inherited);
            art.set_if_neq(placed.art);
            transform.set_if_neq(placed.transform);
            sprite.reborrow().map_unchanged(|sprite| &mut sprite.color).set_if_neq(placed.tint);
        }
        for placed in wanted {
            commands.spawn((placed.sprite(), ChildOf(list)));
        }
    }
}
