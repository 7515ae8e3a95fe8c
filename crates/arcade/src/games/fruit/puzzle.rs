//! A puzzle in play: its goal, its stars, and the fruit that are still to drop.

use bevy::prelude::*;
use pentacade_front::games::fruit::puzzles as wording;
use pentacade_fruit::Fruit;

use super::{FruitView, kinds};
use crate::games::step;
use crate::kit::*;

/// The room that the queue has.
#[derive(Component, Debug)]
#[require(Sprites)]
pub(super) struct Queue(Rect);

pub(super) fn spawn_panels(game: &Fruit, stage: &mut Stage<FruitView>) {
    let Some(task) = wording::task(game, stage.words) else { return };
    stage.panel(area(132.0, 142.0, 232.0, 276.0), |panel| {
        panel.line(at(153.0, 296.0), at(343.0, 296.0), 2.0, SAND)
    });
    stage.heading(at(248.0, 168.0), "fruit-goal");
    stage.caption(
        at(248.0, 214.0),
        Caption::new(task.goal, Type::BUTTON.sized(21.0)).wrapped(206.0),
    );
    let progress = Caption::new("", Type::STAT.sized(26.0).colored(MUTED));
    stage.readout(at(248.0, 270.0), progress, |seen: &Seen<FruitView>| {
        seen.game.puzzle().and_then(wording::progress).map(|it| it.value).unwrap_or_default()
    });
    step::spawn_stars(task.stars, at(162.0, 324.0), stage, |game| {
        [1, 2, 3].map(|star| game.puzzle().is_some_and(|it| star <= it.stars_in_reach()))
    });

    stage.panel(area(916.0, 142.0, 296.0, 220.0), |_| {});
    stage.heading(at(1064.0, 168.0), "fruit-queue");
    stage.add(105.0, Queue(area(930.0, 184.0, 268.0, 166.0)));
    step::spawn_tip(task.name, task.tip, area(916.0, 386.0, 296.0, 170.0), stage);
}

/// All that a phone has room for.
pub(super) fn spawn_tray(game: &Fruit, tray: Rect, stage: &mut Stage<FruitView>) {
    let Some(task) = wording::task(game, stage.words) else { return };
    let goal = Caption::new(task.goal, Type::BUTTON.sized(20.0)).wrapped(tray.width() - 16.0);
    stage.caption(tray.center().with_y(tray.max.y - 26.0), goal);
    stage.add(105.0, Queue(Rect { max: tray.max - Vec2::Y * 40.0, ..tray }.inflate(-8.0)));
}

pub(super) fn show_queue(runs: Runs<FruitView>, mut queues: Query<(Entity, &Queue, &mut Sprites)>) {
    for (entity, &Queue(room), mut sprites) in &mut queues {
        let game = runs.of(entity).game;
        let Some(attempt) = game.puzzle() else { continue };
        let (size, places) = step::pack(room, attempt.puzzle().queue().len(), 84.0);
        let placed = attempt.queue().iter().zip(places).map(|(&tier, centre)| {
            let share = (0.24 + 0.025 * tier.index() as f32).min(0.4);
            Placed::new(kinds::art(game, tier, (size * share).round()), centre)
        });
        sprites.set_if_neq(Sprites(placed.collect()));
    }
}
