//! Arrows at the edge of the view, towards the enemies that are beyond it.

use bevy::prelude::*;
use pentacade_sword::Look;

use super::arena::Arena;
use super::{Sight, SwordView};
use crate::kit::*;

#[derive(Component)]
#[require(Drawing)]
pub(super) struct Markers;

pub(super) fn draw(
    runs: Runs<SwordView>,
    stages: Query<(&Sight, &InView)>,
    mut markers: Query<(Entity, &mut Drawing), With<Markers>>,
) {
    for (entity, mut drawing) in &mut markers {
        let Ok((scene, &InView(view))) = stages.get(runs.of(entity).stage) else { continue };
        let arena = Arena::of(scene);
        drawing.set_if_neq(Drawing::of(|drawing| {
            for enemy in &scene.enemies {
                let place = arena.place(enemy.position);
                let tip = place.clamp(view.min, view.max);
                if let Some(way) = (place - tip).try_normalize() {
                    arrow(drawing, tip, way, if enemy.look == Look::Boss { 44.0 } else { 26.0 });
                }
            }
        }));
    }
}

fn arrow(drawing: &mut Drawing, tip: Vec2, way: Vec2, length: f32) {
    let middle = tip - way * length * 0.8;
    for (reach, color) in [(length * 0.6 + 9.0, INK), (length * 0.6, DANGER)] {
        let corner = |third: f32| {
            middle + Vec2::from_angle(third * std::f32::consts::TAU / 3.0).rotate(way) * reach
        };
        drawing.polygon(&[0.0, 1.0, 2.0].map(corner), color);
    }
}
