//! How much a frame draws, for a bare window to draw as much. Text and widgets are not counted.

use bevy::prelude::*;
use pentacade::kit::SCREEN;
use serde::{Deserialize, Serialize};

/// So many squares, which together cover as many pixels as the things that they stand for.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Squares {
    pub(crate) count: usize,
    pub(crate) side: f32,
}

impl FromIterator<f32> for Squares {
    fn from_iter<Areas: IntoIterator<Item = f32>>(areas: Areas) -> Self {
        let areas: Vec<f32> = areas.into_iter().filter(|&area| area > 0.0).collect();
        let mean = areas.iter().sum::<f32>() / areas.len().max(1) as f32;
        Self { count: areas.len(), side: mean.sqrt() }
    }
}

pub(crate) fn sprites(sprites: Query<(&Sprite, &GlobalTransform, &ViewVisibility)>) -> Squares {
    let area = |(sprite, place, _): (&Sprite, &GlobalTransform, _)| {
        let half = sprite.custom_size.unwrap_or_default().extend(0.0) / 2.0;
        area_in_window(&[half, half.with_x(-half.x), -half, half.with_y(-half.y)], place)
    };
    sprites.iter().filter(|(.., visibility)| visibility.get()).map(area).collect()
}

pub(crate) fn meshes(
    shown: Query<(&Mesh2d, &GlobalTransform, &ViewVisibility)>,
    meshes: Res<Assets<Mesh>>,
) -> Squares {
    let area = |(mesh, place, _): (&Mesh2d, _, _)| {
        let triangles = meshes.get(mesh)?.triangles().ok()?;
        Some(triangles.map(|triangle| area_in_window(&triangle.vertices, place)).sum())
    };
    shown.iter().filter(|(.., visibility)| visibility.get()).filter_map(area).collect()
}

fn area_in_window(corners: &[Vec3], place: &GlobalTransform) -> f32 {
    let corners = corners.iter().map(|&corner| place.transform_point(corner).truncate()).collect();
    let inside = Vec2::AXES.into_iter().flat_map(|axis| [axis, -axis]).fold(corners, cut);
    sides(&inside).map(|(from, to)| from.perp_dot(to)).sum::<f32>().abs() / 2.0
}

/// A convex shape without what is past one edge of the window.
fn cut(corners: Vec<Vec2>, outwards: Vec2) -> Vec<Vec2> {
    let beyond = |point: Vec2| point.dot(outwards) - SCREEN.dot(outwards.abs()) / 2.0;
    let kept = |(from, to): (Vec2, Vec2)| {
        let (start, end) = (beyond(from), beyond(to));
        let crossing = (start * end < 0.0).then(|| from.lerp(to, start / (start - end)));
        (start <= 0.0).then_some(from).into_iter().chain(crossing)
    };
    sides(&corners).flat_map(kept).collect()
}

fn sides(corners: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}
