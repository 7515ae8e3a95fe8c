//! Text on a stage.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy::text::TextBounds;
use bevy::window::PrimaryWindow;

use super::Prepare;
use super::demand::Demand;
use super::font::Type;
use super::zoom::{Density, mark_outdated};
use crate::shell::look::settings::Settings;
use crate::shell::look::theme::INK;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, match_children.in_set(Prepare::Entities));
    app.add_systems(Update, mark_outdated::<Caption>.in_set(Prepare::Density));
    let resize = |mut captions: Query<&mut Caption>| {
        captions.iter_mut().for_each(|mut caption| caption.set_changed())
    };
    app.add_systems(Update, resize.run_if(resource_changed::<Settings>).in_set(Prepare::Density));
    app.add_systems(Update, set_glyphs.in_set(Prepare::Assets));
}

/// Gives this entity one child for each caption, at its place. Children are reused, and spare ones
/// left empty.
#[derive(Component, Debug, Default, PartialEq)]
#[require(Transform, Visibility)]
pub struct Captions(pub Vec<(Vec2, Caption)>);

fn match_children(
    mut commands: Commands,
    lists: Query<(Entity, &Captions, Option<&Children>), Changed<Captions>>,
    mut captions: Query<(&mut Caption, &mut Transform)>,
) {
    for (list, Captions(wanted), children) in &lists {
        let mut wanted = wanted
            .iter()
            .map(|(place, it)| (Transform::from_translation(place.extend(0.0)), it.clone()));
        let mut existing = captions.iter_many_mut(children.into_iter().flatten());
        while let Some((mut caption, mut transform)) = existing.fetch_next() {
            if let Some((place, wanted)) = wanted.next() {
                transform.set_if_neq(place);
                caption.set_if_neq(wanted);
            } else if !caption.text.is_empty() {
                caption.text.clear();
            }
        }
        wanted.for_each(|parts| _ = commands.spawn((parts, ChildOf(list))));
    }
}

/// A line of text on a stage, centred on its entity unless it says otherwise.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Transform, Visibility)]
pub struct Caption {
    /// What it says.
    pub text: String,
    /// How it looks.
    pub style: Type,
    anchor: Anchor,
    outlined: bool,
    width: Option<f32>,
}

impl Caption {
    /// Centred text.
    pub fn new(text: impl Into<String>, style: Type) -> Self {
        Self { text: text.into(), style, anchor: Anchor::CENTER, outlined: false, width: None }
    }

    /// Starting at its entity instead.
    pub fn starting(self) -> Self {
        Self { anchor: Anchor::CENTER_LEFT, ..self }
    }

    /// Ending at its entity instead.
    pub fn ending(self) -> Self {
        Self { anchor: Anchor::CENTER_RIGHT, ..self }
    }

    /// In lines no wider than this.
    pub fn wrapped(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// With a thick ink outline and a lip, to be read over anything.
    pub fn outlined(self) -> Self {
        Self { outlined: true, ..self }
    }

    /// Bevy cannot stroke text, so an outline is a ring of ink copies behind it.
    fn copies(&self, size: f32) -> Vec<(Vec3, Color)> {
        let mut copies = vec![(Vec3::ZERO, self.style.color)];
        if self.outlined {
            let count = if size > 40.0 { 24 } else { 12 };
            copies.extend((0..count).map(|index| {
                let around = Vec2::from_angle(TAU * (index as f32 + 0.5) / count as f32);
                let lip = if around.y < 0.0 { size * 0.06 } else { 0.0 };
                ((around * (1.5 + size * 0.06) - Vec2::Y * lip).extend(-0.01), INK)
            }));
        }
        copies
    }
}

/// Glyphs are made at their size on screen and scaled back, as Bevy ignores a camera's zoom.
fn set_glyphs(
    mut commands: Commands,
    captions: Query<(Entity, &Caption, Option<&Children>)>,
    mut demand: Demand<Caption>,
    window: Single<&Window, With<PrimaryWindow>>,
    density: Density,
    settings: Res<Settings>,
) {
    for (entity, caption, children) in captions.iter_many(demand.take()) {
        let style = caption.style.legible(&caption.text, &settings);
        let style = style.sized(style.size.max(density.least_text(entity)));
        let size = (style.size * density.of(entity)).round().max(4.0) / window.scale_factor();
        let scale = Vec3::splat(style.size / size);
        let mut existing = children.into_iter().flatten();
        for (offset, color) in caption.copies(style.size) {
            let glyphs = (
                Text2d(caption.style.cased(caption.text.clone())),
                caption.style.sized(size).colored(color).components(),
                caption.anchor,
                TextBounds { width: caption.width.map(|width| width / scale.x), height: None },
                TextLayout::justify(
                    if caption.width.is_some() && caption.anchor == Anchor::CENTER {
                        Justify::Center
                    } else {
                        Justify::Left
                    },
                ),
                Transform::from_translation(offset).with_scale(scale),
            );
            match existing.next() {
                Some(&copy) => commands.entity(copy).insert(glyphs),
                None => commands.entity(entity).with_child(glyphs),
            };
        }
    }
}
