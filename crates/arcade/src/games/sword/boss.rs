//! The boss's name and health, kept at the top of whatever part of the floor is in view.

use bevy::prelude::*;
use pentacade_sword::Look;

use super::bodies::{Shown, health_share, on_stage};
use super::hud::{HEALTH, bar};
use super::{Sight, SwordView};
use crate::kit::*;

const PLATE: Rect = area(450.0, 104.0, 380.0, 34.0);
const BAR: Rect = area(542.0, 113.0, 278.0, 16.0);

#[derive(Component)]
#[require(Drawing)]
pub(super) struct Plate;

pub(super) fn spawn(stage: &mut Stage<SwordView>) {
    let label = Caption::new(stage.words.get("sword-boss"), Type::LABEL.colored(CREAM));
    let place = Transform::from_translation(at(496.0, 121.0).extend(1.0));
    stage.add(91.0, (Plate, Visibility::Hidden)).with_child((label, place));
}

pub(super) fn draw(
    runs: Runs<SwordView>,
    (stages, bodies): (Query<(&Sight, &InView)>, Query<(Entity, &Shown)>),
    mut plates: Query<(Entity, &mut Drawing, &mut Transform, &mut Visibility), With<Plate>>,
) {
    for (entity, mut drawing, mut transform, mut visibility) in &mut plates {
        let stage = runs.of(entity).stage;
        let Ok((scene, InView(view))) = stages.get(stage) else { continue };
        let mut here = on_stage((&runs, &bodies), stage, scene);
        let boss = here.find(|(_, body)| body.look == Look::Boss);
        visibility.set_if_neq(if boss.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        let Some((shown, body)) = boss else { continue };
        transform.translation.x = view.center().x;
        drawing.set_if_neq(Drawing::of(|drawing| {
            drawing.rounded(PLATE, 17.0, INK);
            bar(drawing, BAR, [shown.trailing_health, health_share(body)], [Color::WHITE, HEALTH]);
        }));
    }
}
