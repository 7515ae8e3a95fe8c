//! The components of a view whose values X-ray can show. It names the rest too.

use std::fmt::Debug;

use bevy::prelude::*;
use pentacade_inspect::Lenses;
use serde::{Deserialize, Serialize};

use super::framing::{Framing, InView, Subject};
use super::marks::SpotMap;
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::caption::{Caption, Captions};
use crate::shell::look::draw::drawing::Drawing;
use crate::shell::look::draw::sprites::Sprites;

pub(super) fn plugin(app: &mut App) {
    let mut lenses = Lenses::default();
    lenses.show::<Transform>().tune_as::<Transform, Placement>().show::<GlobalTransform>();
    lenses.show::<Visibility>().show::<InheritedVisibility>().show::<Sprite>().show::<Text2d>();
    lenses.show::<ChildOf>().show::<Children>();
    lenses.show::<Art>().show::<Sprites>().show::<Drawing>().show::<Caption>().show::<Captions>();
    lenses.show::<Framing>().show::<InView>().show::<Subject>().show::<SpotMap>();
    app.insert_resource(ViewLenses(lenses));
}

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct ViewLenses(Lenses);

/// Opens a view's own components to X-ray.
pub trait ShowInXray {
    /// Shows the values of `C`, as its `Debug` gives them.
    fn show_in_xray<C: Component + Debug>(&mut self) -> &mut Self;
}

impl ShowInXray for App {
    fn show_in_xray<C: Component + Debug>(&mut self) -> &mut Self {
        self.world_mut().resource_mut::<ViewLenses>().show::<C>();
        self
    }
}

/// A `Transform`, for which this build of Bevy has no serde.
#[derive(Serialize, Deserialize)]
struct Placement {
    translation: [f32; 3],
    scale: [f32; 3],
    /// Under another name, since a quaternion's parts cannot be changed one at a time.
    turn: [f32; 4],
}

impl From<Transform> for Placement {
    fn from(Transform { translation, rotation, scale }: Transform) -> Self {
        Self { translation: translation.into(), scale: scale.into(), turn: rotation.into() }
    }
}

impl From<Placement> for Transform {
    fn from(Placement { translation, scale, turn }: Placement) -> Self {
        Self {
            translation: translation.into(),
            rotation: Quat::from_array(turn),
            scale: scale.into(),
        }
    }
}
