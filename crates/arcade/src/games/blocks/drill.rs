//! A drill in play: its task in the well, its targets, and how its stars stand.

use bevy::prelude::*;
use pentacade_blocks::{Blocks, Cell};
use pentacade_front::games::drills as wording;

use super::layout::Layout;
use super::{BlocksView, tiles};
use crate::games::step;
use crate::kit::*;

const FAINT: Color = rgb(0xCDBFE0);

#[derive(Component)]
#[require(Drawing, Sprites)]
pub(super) struct Targets;

pub(super) fn spawn(game: &Blocks, layout: Layout, stage: &mut Stage<BlocksView>) {
    let Some(attempt) = game.drill() else { return };
    let (drill, words) = (attempt.drill(), stage.words);
    stage.add(1.5, (layout, Targets));
    // Behind the pieces, where a drill's well is empty and a phone has room too.
    let lines = [
        (3.9, wording::name(drill, words), Type::LABEL.colored(FAINT)),
        (5.2, wording::goal(drill, words), Type::BUTTON.sized(22.0).colored(GOLD)),
        (7.9, wording::tip(drill, words), Type::HINT.colored(CREAM)),
    ];
    for (rows, text, style) in lines {
        let place = layout.well.center().with_y(layout.well.max.y - rows * layout.cell);
        let caption = Caption::new(text, style).wrapped(layout.well.width() - 24.0);
        stage.kept().add(1.0, (caption, Transform::from_translation(place.extend(0.0))));
    }

    let (mut stage, panel) = (stage.beside(), layout.left_panel(428.0, 262.0));
    let corner = Vec2::new(panel.min.x + 22.0, panel.max.y);
    let figures = wording::figures(layout.state(game)).unwrap_or_default();
    for (index, offset) in [(0, [0.0, -26.0]), (3, [110.0, -26.0]), (2, [0.0, -86.0])] {
        let Some(stat) = figures.get(index) else { continue };
        stage.stat(
            corner + Vec2::from(offset),
            stat.label,
            Type::STAT.sized(28.0),
            move |seen: &Seen<BlocksView>| {
                wording::figures(layout.state(seen.game))
                    .map(|mut all| all.swap_remove(index).value)
                    .unwrap_or_default()
            },
        );
    }
    let rule = corner - Vec2::Y * 142.0;
    stage.panel(panel, |panel| panel.line(rule, rule + Vec2::X * 176.0, 2.0, SAND));
    let conditions = drill.conditions().map(|condition| wording::condition(condition, words));
    step::spawn_stars(conditions.into(), corner + Vec2::new(6.0, -168.0), &mut stage, |game| {
        game.drill().map_or([false; 3], |attempt| attempt.stars().map(|star| star.is_kept))
    });
}

pub(super) fn show(
    runs: Runs<BlocksView>,
    mut targets: Query<(Entity, &Layout, &mut Drawing, &mut Sprites), With<Targets>>,
) {
    for (entity, &layout, mut drawing, mut sprites) in &mut targets {
        let seen = runs.of(entity);
        let cells = seen.game.drill().map(|attempt| attempt.targets()).unwrap_or_default();
        let color =
            |cell| if cell == Cell::Garbage { CREAM } else { tiles::cell_color(cell, &seen) };
        drawing.set_if_neq(Drawing::of(|drawing| {
            for &(point, cell) in &cells {
                drawing.rounded_outline(
                    layout.square(point).inflate(-2.0),
                    5.0,
                    1.5,
                    color(cell).with_alpha(0.55),
                );
            }
        }));
        // The mark says which piece belongs there, and tells a target from the ghost.
        let mark = |&(point, cell)| {
            Placed::new(Art::new(tiles::mark(cell), layout.cell), layout.centre(point))
                .tinted(color(cell))
                .layer(0.1)
        };
        sprites.set_if_neq(Sprites(cells.iter().map(mark).collect()));
    }
}
