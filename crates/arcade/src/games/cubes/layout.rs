//! Where the parts of a well's window are, from the side and in the pit.

use bevy::prelude::*;

use super::viewpoint::Viewpoint;
use crate::kit::*;

/// The dark window that holds a well.
pub(super) const WINDOW: Rect = area(400.0, 37.0, 520.0, 640.0);
/// The part of it that the well has, seen from the side.
pub(super) const ROOM: Rect = area(412.0, 50.0, 350.0, 614.0);
/// How far the panels on the left and the right make way for the pit.
pub(super) const WAY: [f32; 2] = [-108.0, 80.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Layout {
    /// With panels on both sides, and room to grow.
    Roomy,
    /// The next piece and the map are in the window.
    Compact,
    /// The window alone.
    Bare,
}

impl Layout {
    /// The window, around the pit.
    pub(super) fn window(self) -> Rect {
        if self == Self::Roomy { area(296.0, 37.0, 700.0, 640.0) } else { WINDOW }
    }

    /// The pit's rim.
    pub(super) fn pit(self) -> Rect {
        match self {
            Self::Roomy => area(312.0, 57.0, 600.0, 600.0),
            Self::Compact => area(410.0, 229.0, 438.0, 438.0),
            Self::Bare => area(410.0, 138.0, 438.0, 438.0),
        }
    }

    /// The pit's gauge.
    pub(super) fn gauge(self) -> Rect {
        let left = self.pit().max.x + if self == Self::Roomy { 12.0 } else { 7.0 };
        let right = self.window().max.x - if self == Self::Roomy { 12.0 } else { 7.0 };
        Rect::new(left, WINDOW.min.y + 20.0, right, WINDOW.max.y - 52.0)
    }
}

pub(super) fn between(from: Rect, to: Rect, share: f32) -> Rect {
    Rect { min: from.min.lerp(to.min, share), max: from.max.lerp(to.max, share) }
}

/// A group's two places: from the side, and in the pit.
#[derive(Component, Debug)]
pub(super) struct Slides([Vec2; 2]);

/// Takes a group that is centred on `from` to one of two places, at this scale.
pub(super) fn sliding(from: Vec2, to: [Vec2; 2], scale: f32) -> impl Bundle {
    let size = Transform::from_scale(Vec3::new(scale, scale, 1.0));
    (Slides(to.map(|to| to - from * scale)), size, ShownScale(scale))
}

/// A group of panels that moves this far aside for the pit.
pub(super) fn making_way(distance: f32) -> Slides {
    Slides([Vec2::ZERO, Vec2::X * distance])
}

/// Marks a group that only one of the two views has.
#[derive(Component, Debug, PartialEq)]
pub(super) enum OnlyIn {
    SideView,
    Pit,
}

pub(super) fn arrange(
    runs: Runs<super::CubesView>,
    views: Query<&Viewpoint>,
    mut sliders: Query<(Entity, &Slides, &mut Transform)>,
    mut groups: Query<(Entity, &OnlyIn, &mut Visibility)>,
) {
    let tilt = |part| views.get(runs.of(part).stage).map_or(0.0, Viewpoint::tilt);
    for (entity, &Slides([from, to]), transform) in &mut sliders {
        let place = from.lerp(to, tilt(entity)).extend(transform.translation.z);
        transform.map_unchanged(|transform| &mut transform.translation).set_if_neq(place);
    }
    for (entity, only_in, mut visibility) in &mut groups {
        let is_shown =
            if *only_in == OnlyIn::Pit { tilt(entity) > 0.9 } else { tilt(entity) < 0.1 };
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
    }
}
