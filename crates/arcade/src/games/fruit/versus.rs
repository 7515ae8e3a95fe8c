//! The panels of a duel or a battle: the scores, what comes next, and the stones on their way.

use bevy::prelude::*;
use pentacade_front::games::fruit::versus as wording;
use pentacade_fruit::Fruit;

use super::glass::Glass;
use super::{FruitView, kinds};
use crate::kit::*;

const ALARM: Color = rgb(0xFFE3DC);
/// More stones than this are counted in figures.
const MOST_PICTURED: u32 = 3;

/// A jar's next fruit.
#[derive(Component)]
#[require(Sprites)]
pub(super) struct Next;

/// The box that warns of a jar's stones.
#[derive(Component, Debug)]
#[require(Drawing, Sprites)]
pub(super) struct Warning(Rect);

fn spawn_next(glass: Glass, centre: Vec2, stage: &mut Stage<FruitView>) {
    stage.add(105.0, (glass, Next, Transform::from_translation(centre.extend(0.0))));
}

pub(super) fn spawn_warning(glass: Glass, bounds: Rect, stage: &mut Stage<FruitView>) {
    stage.add(102.0, (glass, Warning(bounds)));
    let when = Caption::new("", Type::BUTTON.sized(17.0).colored(DANGER));
    stage.readout(bounds.center() - Vec2::Y * 26.0, when, move |seen: &Seen<FruitView>| {
        wording::warning(glass.jar(seen.game), seen.words).unwrap_or_default()
    });
    let none = Caption::new("", Type::HINT.colored(MUTED));
    stage.readout(bounds.center(), none, move |seen: &Seen<FruitView>| {
        let is_clear = glass.jar(seen.game).incoming_stones() == 0;
        if is_clear { seen.words.get("fruit-stones-none") } else { String::new() }
    });
    let count = Caption::new("", Type::STAT.sized(26.0)).starting();
    stage.readout(bounds.center() + Vec2::new(0.0, 14.0), count, move |seen: &Seen<FruitView>| {
        let stones = glass.jar(seen.game).incoming_stones();
        if stones > MOST_PICTURED { format!("×{stones}") } else { String::new() }
    });
}

/// Between two jars.
pub(super) fn spawn_duel(game: &Fruit, glasses: &[Glass], stage: &mut Stage<FruitView>) {
    stage.panel(area(506.0, 104.0, 268.0, 116.0), |panel| {
        panel.line(at(640.0, 122.0), at(640.0, 202.0), 2.0, SAND)
    });
    stage.panel(area(506.0, 242.0, 268.0, 112.0), |_| {});
    stage.heading(at(640.0, 265.0), "next");
    stage.panel(area(506.0, 376.0, 268.0, 152.0), |_| {});
    stage.heading(at(640.0, 399.0), "fruit-incoming");
    for &glass in glasses {
        let x = 640.0 + 64.0 * glass.bounds(0.0).center().x.signum();
        let owner = wording::owner(game, glass.jar(game), stage.words);
        stage.caption(at(x, 132.0), Caption::new(owner, Type::LABEL));
        let score = Caption::new("", Type::STAT.sized(34.0));
        stage.readout(at(x, 176.0), score, move |seen: &Seen<FruitView>| {
            grouped(glass.jar(seen.game).score())
        });
        spawn_next(glass, at(x, 310.0), stage);
        spawn_warning(glass, area(x - 59.0, 418.0, 118.0, 96.0), stage);
    }
}

/// On either side of a battle's jar, and clear of the rivals' cards.
pub(super) fn spawn_battle(glass: Glass, stage: &mut Stage<FruitView>) {
    stage.panel(area(324.0, 200.0, 98.0, 108.0), |_| {});
    stage.heading(at(373.0, 223.0), "next");
    spawn_next(glass, at(373.0, 268.0), stage);
    stage.panel(area(324.0, 326.0, 98.0, 76.0), |_| {});
    stage.heading(at(373.0, 349.0), "score");
    stage.readout(
        at(373.0, 378.0),
        Caption::new("", Type::STAT.sized(24.0)),
        move |seen: &Seen<FruitView>| grouped(glass.jar(seen.game).score()),
    );
    stage.panel(area(856.0, 200.0, 112.0, 108.0), |_| {});
    spawn_warning(glass, area(862.0, 206.0, 100.0, 96.0), stage);
}

pub(super) fn show_next(
    runs: Runs<FruitView>,
    mut pictures: Query<(Entity, &Glass, &mut Sprites), With<Next>>,
) {
    for (entity, glass, mut sprites) in &mut pictures {
        let game = runs.of(entity).game;
        let tier = glass.jar(game).next();
        let art = kinds::art(game, tier, (17.0 + 2.0 * tier.index() as f32).min(27.0));
        sprites.set_if_neq(Sprites(vec![Placed::new(art, Vec2::ZERO)]));
    }
}

pub(super) fn show_warning(
    runs: Runs<FruitView>,
    mut boxes: Query<(Entity, &Glass, &Warning, &mut Drawing, &mut Sprites)>,
) {
    for (entity, glass, &Warning(bounds), mut drawing, mut sprites) in &mut boxes {
        let stones = glass.jar(runs.of(entity).game).incoming_stones();
        drawing.set_if_neq(Drawing::of(|drawing| {
            drawing.rounded(bounds, 14.0, if stones > 0 { DANGER } else { PAPER });
            drawing.rounded(bounds.inflate(-OUTLINE), 11.0, if stones > 0 { ALARM } else { PAPER });
        }));
        let (pictured, first) = match stones {
            ..=MOST_PICTURED => (stones, -15.0 * (stones as f32 - 1.0)),
            _ => (1, -22.0),
        };
        let stone = |index: u32| {
            let place = bounds.center() + Vec2::new(first + 30.0 * index as f32, 14.0);
            Placed::new(kinds::stone(16.0), place).layer(1.0 + index as f32 / 10.0)
        };
        sprites.set_if_neq(Sprites((0..pictured).map(stone).collect()));
    }
}
