//! A well's window: its dark back, what warns on it, and what stands in it beside the well.

use bevy::prelude::*;
use pentacade_core::Game;
use pentacade_cubes::Cubes;

use super::cues::Heard;
use super::layout::{Layout, OnlyIn, ROOM, sliding};
use super::side::Side;
use super::viewpoint::Viewpoint;
use super::{CubesView, gauge, map, panels, pit_gauge, puzzle, well};
use crate::games::duel;
use crate::kit::*;

/// Of the panels that stand in a window.
const SMALL: f32 = 0.7;
const METER_WIDTH: f32 = 18.0;

#[derive(Component)]
#[require(Drawing)]
pub(super) struct Back;

pub(super) fn spawn(game: &Cubes, side: Side, layout: Layout, stage: &mut Stage<CubesView>) {
    let (mut stage, own) = (stage.group(side.group()), side.of(game));
    stage.add(0.0, (side, Back));
    stage.add(1.0, (side, well::Scene, Heard));
    let warning = Caption::new("", Type::BUTTON.colored(CREAM)).outlined();
    let places = [at(587.0, 660.0), layout.pit().center().with_y(layout.pit().min.y + 24.0)];
    stage.kept().group(sliding(Vec2::ZERO, places, 1.0)).readout(
        Vec2::ZERO,
        warning,
        move |seen: &Seen<CubesView>| warning_of(side.of(seen.game), seen),
    );
    if own.puzzle().is_some() {
        return puzzle::spawn_tray(own, &mut stage);
    }
    pit_gauge::spawn(own, side, &mut stage.group(OnlyIn::Pit));
    if layout == Layout::Roomy {
        return gauge::spawn(own, &mut stage.group(OnlyIn::SideView));
    }

    let mut kept = stage.kept();
    let small = |from, to| sliding(from, to, SMALL);
    let next = small(at(1068.0, 178.0), [at(834.0, 120.0), at(500.0, 132.0)]);
    panels::spawn_next(side, &mut kept.group(next));
    let map = small(at(252.0, 454.0), [at(834.0, 280.0); 2]);
    map::spawn(own, side, &mut kept.group((map, OnlyIn::SideView)));
    let last = [at(834.0, 470.0), at(720.0, 132.0)];
    if game.rounds().is_some() && kept.is_phone {
        let mut rival = kept.group(sliding(ROOM.center(), [at(834.0, 520.0), last[1]], 0.28));
        rival.add(2.0, (Side::SMALL_RIVAL, well::Scene, well::SmallRival));
    } else if !kept.is_phone {
        let name = game.rounds().map(|_| duel::name_of(side.player, kept.seats, kept.words));
        spawn_figures(side, name, &mut kept.group(small(at(252.0, 201.0), last)));
    }
}

fn warning_of(game: &Cubes, seen: &Seen<CubesView>) -> String {
    match game.incoming().count() {
        _ if seen.marks.is_some() => String::new(),
        _ if well::is_near_ceiling(game) => seen.words.get("cubes-ceiling"),
        0 => String::new(),
        layers => format!("{} {layers}", seen.words.get("cubes-incoming")),
    }
}

fn spawn_figures(side: Side, name: Option<String>, stage: &mut Stage<CubesView>) {
    stage.panel(area(142.0, 92.0, 220.0, 218.0), |panel| {
        panel.line(at(163.0, 200.0), at(341.0, 200.0), 2.0, SAND)
    });
    match name {
        Some(name) => _ = stage.caption(at(252.0, 148.0), Caption::new(name, Type::TITLE)),
        None => stage.stat(at(164.0, 122.0), "score", Type::SCORE, |seen: &Seen<CubesView>| {
            grouped(seen.game.score())
        }),
    }
    stage.stat(at(160.0, 228.0), "cubes-layers", Type::SCORE, move |seen: &Seen<CubesView>| {
        side.of(seen.game).layers().to_string()
    });
    stage.stat(at(272.0, 228.0), "cubes-sent", Type::SCORE, move |seen: &Seen<CubesView>| {
        side.of(seen.game).layers_sent().to_string()
    });
}

pub(super) fn draw(
    runs: Runs<CubesView>,
    views: Query<&Viewpoint>,
    mut backs: Query<(Entity, &Side, &mut Drawing), With<Back>>,
) {
    for (entity, side, mut drawing) in &mut backs {
        let seen = runs.of(entity);
        let Ok(window) = views.get(seen.stage).map(Viewpoint::window) else { continue };
        drawing.set_if_neq(Drawing::of(|back| {
            back.tile(window, WELL);
            back.frame(window);
            meter(back, window, side.of(seen.game));
        }));
    }
}

/// A block on the frame for each layer on its way. It fills with red, and then it can rise.
fn meter(drawing: &mut Drawing, window: Rect, game: &Cubes) {
    let height = game.well().size().height as usize;
    let pitch = (window.height() - 24.0) / height as f32;
    for (index, layer) in game.incoming().take(height).enumerate() {
        let corner = window.min + Vec2::new(-7.0 - METER_WIDTH / 2.0, 12.0 + pitch * index as f32);
        let block = Rect::from_corners(corner, corner + Vec2::new(METER_WIDTH, pitch - 2.0));
        drawing.rounded(block.inflate(3.0), 8.0, INK);
        drawing.rounded(block, 5.0, GOLD);
        let top = block.min.y.lerp(block.max.y, layer.progress.max(0.1));
        drawing.rounded(Rect { max: block.max.with_y(top), ..block }, 5.0, DANGER);
    }
}
