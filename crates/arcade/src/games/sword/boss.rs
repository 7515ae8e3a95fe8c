//! The boss's name and health, kept at the top of whatever part of the floor is in view.

use bevy::prelude::*;
use pentacade_front::games::sword as wording;
use pentacade_sword::Look;

use super::bodies::{Shown, health_share, on_stage};
use super::hud::bar;
use super::panel::{Panel, Panels};
use super::pictures::HEALTH;
use super::{Sight, SwordView};
use crate::kit::*;

const PLATE: Rect = area(430.0, 104.0, 420.0, 34.0);
const BAR: Rect = area(542.0, 113.0, 298.0, 16.0);

#[derive(Component)]
pub(super) struct Plate;

pub(super) fn spawn(stage: &mut Stage<SwordView>) {
    Panel::spawn(stage, 91.0, Plate);
}

pub(super) fn draw(
    runs: Runs<SwordView>,
    (stages, bodies): (Query<(&Sight, &InView)>, Query<(Entity, &Shown)>),
    mut plates: Query<(Entity, &mut Transform), With<Plate>>,
    mut panels: Panels,
) {
    for (entity, mut transform) in &mut plates {
        let (seen, mut panel) = (runs.of(entity), Panel::default());
        let Ok((scene, InView(view))) = stages.get(seen.stage) else { continue };
        let mut here = on_stage((&runs, &bodies), seen.stage, scene);
        if let Some((shown, boss)) = here.find(|(_, body)| body.look == Look::Boss) {
            transform.translation.x = view.center().x;
            let name = match scene.quest {
                Some(_) => wording::enemy(&boss.kind, seen.words),
                None => seen.words.get("sword-boss"),
            };
            let color = if boss.enraged { rgb(0xFF9A3C) } else { HEALTH };
            panel.shapes.rounded(PLATE, 17.0, INK);
            bar(
                &mut panel.shapes,
                BAR,
                [shown.trailing_health, health_share(boss)],
                [Color::WHITE, color],
            );
            panel.words.push((at(486.0, 121.0), Caption::new(name, Type::LABEL.colored(CREAM))));
        }
        panels.show(entity, panel);
    }
}
