//! The jar on its cloth, and the danger line across it.

use std::f32::consts::TAU;

use bevy::prelude::*;
use pentacade_core::Game;
use pentacade_fruit::Fruit;

use super::FruitView;
use super::glass::Glass;
use crate::kit::*;

/// The size of the jar's pictures, and of the inside that they show.
const CANVAS: Vec2 = Vec2::new(512.0, 670.0);
const CANVAS_INSIDE: Vec2 = Vec2::new(448.0, 590.0);
const TABLE_WIDTH: f32 = 4032.0;
const WARNING: Color = rgb(0xFF5A5A);

#[derive(Component)]
#[require(Drawing)]
pub(super) struct DangerZone;

/// The ring round the fruit that is about to end the game.
#[derive(Component)]
#[require(Drawing)]
pub(super) struct Culprit;

/// The seconds that it has left.
#[derive(Component)]
pub(super) struct Countdown;

pub(super) fn spawn_glass(glass: Glass, stage: &mut Stage<FruitView>) {
    let size = CANVAS * glass.inside.size() / CANVAS_INSIDE;
    let picture =
        |name| Placed::new(Art::sized(name, size.x, size.y), glass.inside.center()).sprite();
    stage.add(0.0, picture("jar-back"));
    stage.add(1.0, (glass, DangerZone));
    stage.add(5.0, picture("jar-rim"));
}

pub(super) fn spawn_warnings(game: &Fruit, glass: Glass, stage: &mut Stage<FruitView>) {
    stage.add(6.0, (glass, Culprit));
    stage.add(
        7.0,
        (
            glass,
            Countdown,
            Caption::new("", Type::STAT.sized(34.0).colored(Color::WHITE)).outlined(),
        ),
    );
    let line = glass.place([0.0, game.danger_line()]);
    if glass.inside.max.y - line.y > 30.0 {
        // On a tag of its own, since the zone behind it turns red.
        let text = stage.words.get("fruit-danger");
        let tag = Rect::from_corners(
            line + Vec2::new(8.0, 7.0),
            line + Vec2::new(26.0 + 11.5 * letters_wide(&text), 29.0),
        );
        stage.add(1.4, Drawing::of(|drawing| drawing.rounded(tag, 11.0, DANGER)));
        let label = Caption::new(text, Type::LABEL.colored(CREAM));
        stage.add(1.5, (label, Transform::from_translation(tag.center().extend(0.0))));
    }
}

pub(super) fn spawn_table(glasses: &[Glass], stage: &mut Stage<FruitView>) {
    let edge = at(640.0, 664.0);
    let cloth = Art::sized("jar-cloth", TABLE_WIDTH / 3.0, 360.0).tiled();
    let third =
        |index: f32| Placed::new(cloth, edge + Vec2::new(index * TABLE_WIDTH / 3.0, -180.0));
    stage.add(-3.0, Sprites([-1.0, 0.0, 1.0].map(third).to_vec()));
    let table = Drawing::of(|table| {
        table.line(
            edge - Vec2::X * TABLE_WIDTH / 2.0,
            edge + Vec2::X * TABLE_WIDTH / 2.0,
            OUTLINE,
            INK,
        );
        for inside in glasses.iter().map(|glass| glass.bounds(0.0)) {
            let shadow = Vec2::new(inside.width() / 2.0 + 36.0, 14.0);
            table.oval(inside.center().with_y(inside.min.y - 12.0), shadow, INK.with_alpha(0.25));
        }
    });
    stage.add(-2.0, table);
}

/// The zone reddens, and the line fills from both ends, as the time to clear it runs out.
pub(super) fn warn(
    runs: Runs<FruitView>,
    mut zones: Query<(Entity, &Glass, &mut Drawing), With<DangerZone>>,
) {
    for (entity, glass, mut drawing) in &mut zones {
        let game = runs.of(entity).game;
        let danger = glass.jar(game).danger();
        let ends = [0.0, game.jar_size()[0]].map(|x| glass.place([x, game.danger_line()]));
        drawing.set_if_neq(Drawing::of(|zone| {
            let depth = if danger > 0.0 { 0.35 + 0.45 * danger } else { 0.12 };
            zone.tile(Rect::from_corners(ends[0], glass.inside.max), CREAM.mix(&WARNING, depth));
            zone.dashes(
                [ends[0] + Vec2::X * 6.0, ends[1] - Vec2::X * 6.0],
                [14.0, 8.0],
                3.5,
                DANGER,
            );
            for [from, to] in [ends, [ends[1], ends[0]]].into_iter().filter(|_| danger > 0.0) {
                zone.line(from, from.lerp(to, danger / 2.0), 9.0, DANGER);
            }
        }));
    }
}

/// The ring's gold runs out with the time. It stays on the fruit that has lost the game.
pub(super) fn blame(
    runs: Runs<FruitView>,
    mut rings: Query<(Entity, &Glass, &mut Drawing), With<Culprit>>,
    mut figures: Query<(Entity, &Glass, &mut Caption, &mut Transform), With<Countdown>>,
) {
    let culprit = |part, glass: &Glass| {
        let Seen { game, marks, .. } = runs.of(part);
        let (body, ticks) = glass.jar(game).culprit().filter(|_| marks.is_none())?;
        Some((
            glass.place(body.pose().position),
            body.pose().radius * glass.scale + 5.0,
            ticks,
            glass.jar(game).danger(),
        ))
    };
    for (entity, glass, mut drawing) in &mut rings {
        drawing.set_if_neq(Drawing::of(|ring| {
            let Some((centre, radius, _, spent)) = culprit(entity, glass) else { return };
            ring.ring(centre, Vec2::splat(radius), 11.0, INK);
            ring.ring(centre, Vec2::splat(radius), 6.0, WARNING);
            let section = |step: u8| {
                let normal =
                    Vec2::from_angle(TAU * (0.25 + (1.0 - spent) * f32::from(step) / 48.0));
                CrossSection { centre: centre + normal * radius, normal, half_width: 3.0 }
            };
            ring.ribbon((0..=48).map(section).filter(|_| spent < 1.0), GOLD);
        }));
    }
    for (entity, glass, caption, mut place) in &mut figures {
        let counted = culprit(entity, glass).filter(|&(_, _, ticks, _)| ticks > 0);
        let seconds =
            counted.map(|(_, _, ticks, _)| ticks.div_ceil(Fruit::TICK_RATE.hertz()).to_string());
        caption.map_unchanged(|caption| &mut caption.text).set_if_neq(seconds.unwrap_or_default());
        if let Some((centre, ..)) = counted {
            place.translation = centre.extend(place.translation.z);
        }
    }
}
