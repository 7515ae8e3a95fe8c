//! A well: its stack, the piece in play and its ghost, and the garbage on its way.

use bevy::prelude::*;
use pentacade_blocks::{Blocks, Board, Cell, Happening, Point};

use super::layout::Layout;
use super::{BlocksView, tiles};
use crate::kit::*;

const SQUASH_SECONDS: f32 = 0.12;
const REVIEWED_OPACITY: f32 = 0.4;

/// The cells that locked last, and the seconds since.
#[derive(Component, Debug, Default)]
#[require(Sprites)]
pub(super) struct Stack(Option<([Point; 4], f32)>);

#[derive(Component)]
#[require(Drawing)]
pub(super) struct Meter;

pub(super) fn spawn(game: &Blocks, layout: Layout, stage: &mut Stage<BlocksView>) {
    let rows = layout.state(game).visible_height();
    stage.add(0.0, Drawing::of(|back| rule(back, layout.well, rows)));
    stage.add(2.0, (layout, Stack::default()));
    stage.add(5.0, Drawing::of(|frame| frame.frame(layout.well.inflate(1.0))));
    stage.add(6.0, (layout, Meter));
}

/// Draws an empty well with this many rows ruled. Any room over them is darker.
pub(super) fn rule(back: &mut Drawing, bounds @ Rect { min, max }: Rect, rows: usize) {
    let cell = bounds.width() / Board::WIDTH as f32;
    let (ceiling, faint) = (min.y + rows as f32 * cell, rgb(0x473760));
    back.tile(bounds, WELL);
    back.tile(Rect { min: min.with_y(ceiling), max }, INK);
    for x in (1..Board::WIDTH).map(|column| min.x + column as f32 * cell) {
        back.line(Vec2::new(x, min.y), Vec2::new(x, ceiling), 1.5, faint);
    }
    for y in (1..=rows).map(|row| min.y + row as f32 * cell) {
        back.line(Vec2::new(min.x, y), Vec2::new(max.x, y), 1.5, faint);
    }
}

pub(super) fn show(
    runs: Runs<BlocksView>,
    time: Res<Time>,
    mut stacks: Query<(Entity, &Layout, &mut Stack, &mut Sprites)>,
) {
    for (entity, &layout, mut stack, mut sprites) in &mut stacks {
        let seen = runs.of(entity);
        let well = layout.state(seen.game);
        stack.0 = stack
            .0
            .map(|(cells, age)| (cells, age + time.delta_secs()))
            .filter(|&(_, age)| age < SQUASH_SECONDS);
        for event in seen.events.iter().filter(|event| event.player == layout.player) {
            match event.what {
                Happening::Locked { cells, .. } if seen.allows_motion() => {
                    stack.0 = Some((cells, 0.0))
                }
                Happening::Cleared(_) | Happening::GarbageRose { .. } => stack.0 = None,
                _ => {}
            }
        }

        let mut shown = Vec::new();
        for (point, cell) in well.board().cells().filter(|(point, _)| layout.shows(*point)) {
            let landed = stack.0.filter(|(cells, _)| cells.contains(&point));
            let squash = landed.map_or(0.0, |(_, age)| 0.1 * (1.0 - age / SQUASH_SECONDS));
            let fade = if well.is_topped_out() { 0.6 } else { 0.0 };
            let tint = tiles::cell_color(cell, &seen)
                .mix(&tiles::GARBAGE, fade)
                .mix(&Color::WHITE, squash * 5.0);
            // A review shows a hidden stack, and dims it so that the marks stand out.
            let opacity =
                if seen.marks.is_some() { REVIEWED_OPACITY } else { well.visibility(point) };
            let parts =
                tile(layout, point, cell, tint, 1.0 - squash).map(|part| part.faded(opacity));
            shown.extend(parts.into_iter().filter(|_| opacity > 0.0));
        }
        if let Some((piece, cells)) = well.falling().filter(|_| seen.marks.is_none()) {
            let tint = tiles::color(piece, &seen);
            let ghost = |point| {
                Placed::new(Art::new("block-ghost", layout.cell), layout.centre(point)).tinted(tint)
            };
            shown.extend(
                well.ghost().into_iter().flatten().filter(|&cell| layout.shows(cell)).map(ghost),
            );
            // It pales as its lock delay runs out.
            let tint = tint.mix(&Color::WHITE, 0.55 * well.lock_progress());
            let tile = |point| tile(layout, point, Cell::Piece(piece), tint, 1.0);
            shown.extend(cells.into_iter().filter(|&cell| layout.shows(cell)).flat_map(tile));
        }
        sprites.set_if_neq(Sprites(shown));
    }
}

/// A tile pressed down to a share of its `height`, and further if it would stick out of the well.
fn tile(layout: Layout, point: Point, cell: Cell, tint: Color, height: f32) -> [Placed; 2] {
    let height = height.min(layout.share_shown(point));
    let centre = layout.centre(point) - Vec2::Y * (1.0 - height) * layout.cell / 2.0;
    let parts = tiles::tile(cell, tint, centre, layout.cell);
    parts.map(|part| part.stretched(Vec2::new(1.0, height)))
}

/// A bar in the frame for each attack: gold while it waits, red once it can rise.
pub(super) fn show_meter(
    runs: Runs<BlocksView>,
    mut meters: Query<(Entity, &Layout, &mut Drawing), With<Meter>>,
) {
    for (entity, layout, mut drawing) in &mut meters {
        let (mut bars, mut bottom) = (Drawing::default(), layout.well.min);
        for attack in layout.state(runs.of(entity).game).incoming() {
            let top = (bottom.y + attack.rows as f32 * layout.cell).min(layout.well.max.y);
            let bar = Rect::new(bottom.x - 17.0, bottom.y, bottom.x + 1.0, top);
            if bar.height() > 6.0 {
                bars.rounded(bar, 6.0, INK);
                bars.rounded(
                    bar.inflate(-2.5),
                    4.0,
                    if attack.is_ready { rgb(0xFF4D5E) } else { GOLD },
                );
            }
            bottom.y = top;
        }
        drawing.set_if_neq(bars);
    }
}
