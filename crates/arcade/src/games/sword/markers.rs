//! Arrows at the edge of the view, towards the enemies, friends and open doors beyond it.

use bevy::prelude::*;
use pentacade_sword::{Look, PropKind};

use super::arena::Arena;
use super::{Sight, SwordView, pictures};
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
            let enemies = scene
                .enemies
                .iter()
                .map(|it| (it.position, if it.look == Look::Boss { 44.0 } else { 26.0 }, DANGER));
            let friends = scene
                .heroes
                .iter()
                .map(|it| (it.body.position, 26.0, pictures::hero_color(&it.body)));
            let props = scene.quest.iter().flat_map(|quest| &quest.props).filter(|prop| {
                matches!(
                    prop.kind,
                    PropKind::Door { is_open: true, .. } | PropKind::Chest { is_spent: false }
                )
            });
            for (position, size, color) in
                enemies.chain(friends).chain(props.map(|it| (it.position, 26.0, GOLD)))
            {
                let place = arena.place(position);
                let tip = place.clamp(view.min, view.max);
                if let Some(way) = (place - tip).try_normalize() {
                    arrow(drawing, tip, way, size, color);
                }
            }
        }));
    }
}

fn arrow(drawing: &mut Drawing, tip: Vec2, way: Vec2, length: f32, color: Color) {
    let middle = tip - way * length * 0.8;
    for (reach, color) in [(length * 0.6 + 9.0, INK), (length * 0.6, color)] {
        let corner = |third: f32| {
            middle + Vec2::from_angle(third * std::f32::consts::TAU / 3.0).rotate(way) * reach
        };
        drawing.polygon(&[0.0, 1.0, 2.0].map(corner), color);
    }
}
