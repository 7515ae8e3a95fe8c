//! A puzzle in play: the tray of its pieces, its advice, and how its stars stand.

use bevy::prelude::*;
use pentacade_cubes::Cubes;
use pentacade_front::course::Task;
use pentacade_front::games::cubes::puzzles as wording;

use super::layout::{Layout, between};
use super::panels::paint_fitted;
use super::viewpoint::Viewpoint;
use super::{CubesView, vector};
use crate::games::step;
use crate::kit::*;

/// The colour of the part of the shape that is still empty.
pub(super) const TO_FILL: Color = rgb(0x8FE3E8);

#[derive(Component)]
#[require(Drawing)]
pub(super) struct Tray;

pub(super) fn piece_color(index: usize) -> Color {
    TOYS[index % TOYS.len()]
}

fn task(game: &Cubes, words: &Words) -> Option<Task> {
    Some(wording::task(game.puzzle()?.puzzle(), words))
}

pub(super) fn spawn_tray(game: &Cubes, stage: &mut Stage<CubesView>) {
    stage.add(2.0, Tray);
    if let Some(task) = task(game, stage.words).filter(|_| stage.is_phone) {
        let tip = Caption::new(task.tip, Type::HINT.colored(CREAM)).wrapped(490.0).outlined();
        stage.caption(at(660.0, 640.0), tip);
    }
}

pub(super) fn spawn_stars(game: &Cubes, stage: &mut Stage<CubesView>) {
    let Some(task) = task(game, stage.words) else { return };
    stage.panel(area(142.0, 92.0, 220.0, 218.0), |panel| {
        panel.line(at(163.0, 184.0), at(341.0, 184.0), 2.0, SAND)
    });
    stage
        .stat(at(164.0, 120.0), "time", Type::STAT, |seen: &Seen<CubesView>| minutes(seen.elapsed));
    stage.stat(at(264.0, 120.0), "cubes-undos", Type::STAT, |seen: &Seen<CubesView>| {
        seen.game.puzzle().map_or(0, |attempt| attempt.undos()).to_string()
    });
    step::spawn_stars(task.stars, at(170.0, 212.0), stage, |game| {
        let stars = game.puzzle().map(|attempt| attempt.stars());
        stars.map_or([false; 3], |stars| stars.map(|star| star.is_kept))
    });
}

pub(super) fn spawn_tip(game: &Cubes, stage: &mut Stage<CubesView>) {
    if let Some(task) = task(game, stage.words) {
        step::spawn_tip(task.name, task.tip, area(958.0, 92.0, 220.0, 172.0), stage);
    }
}

pub(super) fn draw_tray(
    runs: Runs<CubesView>,
    views: Query<&Viewpoint>,
    mut trays: Query<(Entity, &mut Drawing), With<Tray>>,
) {
    for (entity, mut drawing) in &mut trays {
        let seen = runs.of(entity);
        let Some((attempt, view)) = seen.game.puzzle().zip(views.get(seen.stage).ok()) else {
            continue;
        };
        let in_pit = match view.layout {
            Layout::Compact => area(410.0, 49.0, 500.0, 170.0),
            _ => view.layout.gauge().inflate(4.0),
        };
        let room = between(area(772.0, 53.0, 136.0, 560.0), in_pit, view.tilt());
        let (size, places) = step::pack(room, attempt.pieces().count(), 124.0);
        drawing.set_if_neq(Drawing::of(|drawing| {
            for (piece, centre) in attempt.pieces().zip(places) {
                let slot = Rect::from_center_size(centre, Vec2::splat(size - 6.0));
                drawing.rounded(slot, 10.0, if piece.is_in_hand { CubesView::SHADE } else { INK });
                if piece.is_in_hand {
                    drawing.rounded_outline(slot, 10.0, 3.0, Color::WHITE);
                }
                let cubes: Vec<_> = piece.shape.cubes().iter().map(|&cube| vector(cube)).collect();
                let color = if piece.is_placed { rgb(0x54437A) } else { piece_color(piece.index) };
                let lens = view.small_lens(slot.center(), size / 3.6);
                paint_fitted(drawing, lens, &cubes, slot.width() - 4.0, color);
            }
        }));
    }
}
