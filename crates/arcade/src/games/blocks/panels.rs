//! The panels beside a well: the figures that its mode is about, and the garbage on its way.

use bevy::prelude::*;
use pentacade_blocks::Blocks;
use pentacade_front::games::blocks::{self as figures, Figure};

use super::layout::Layout;
use super::{BlocksView, queues};
use crate::games::duel;
use crate::kit::*;

#[derive(Component, Debug)]
#[require(Drawing)]
pub(super) struct Progress(Rect);

/// The warning of garbage on its way, which shows only while there is some.
#[derive(Component)]
pub(super) struct Incoming;

pub(super) fn spawn(game: &Blocks, layout: Layout, stage: &mut Stage<BlocksView>) {
    let well = layout.state(game);
    queues::spawn(well, layout, stage);
    if game.drill().is_some() {
        return;
    }

    let mut figure = |position, (label, read): Figure, style| {
        stage.stat(position, label, style, move |seen: &Seen<BlocksView>| {
            read(seen.game, layout.state(seen.game), seen.elapsed)
        });
    };
    if game.is_in_battle() {
        let panel = layout.left_panel(262.0, 216.0);
        for (index, shown) in figures::BATTLE.into_iter().enumerate() {
            figure(
                Vec2::new(panel.min.x + 22.0, panel.max.y - 26.0 - 64.0 * index as f32),
                shown,
                Type::STAT,
            );
        }
        stage.panel(panel, |_| {});
        return spawn_incoming(layout, &mut stage.group((layout, Incoming, Visibility::Hidden)));
    }
    if layout.is_narrow() {
        let panel = layout.left_panel(432.0, 216.0);
        for (index, shown) in figures::VERSUS.into_iter().enumerate() {
            figure(
                Vec2::new(panel.min.x + 22.0, panel.max.y - 26.0 - 64.0 * index as f32),
                shown,
                Type::STAT,
            );
        }
        stage.panel(panel, |_| {});
        let name = layout.right_panel(560.0, 60.0).center();
        return stage.readout(
            name,
            Caption::new("", Type::BUTTON),
            move |seen: &Seen<BlocksView>| duel::name_of(layout.player, seen.seats, seen.words),
        );
    }

    let (large, small) = figures::of_mode(game, well);
    let panel = layout.left_panel(428.0, 262.0);
    let corner = Vec2::new(panel.min.x + 22.0, panel.max.y);
    figure(corner - Vec2::Y * 26.0, large, Type::SCORE.sized(42.0));
    for (index, shown) in small.into_iter().enumerate() {
        let offset = Vec2::new(96.0 * (index % 2) as f32, -112.0 - 60.0 * (index / 2) as f32);
        figure(corner + offset, shown, Type::STAT.sized(28.0));
    }
    let rule = corner - Vec2::Y * 90.0;
    stage.panel(panel, |panel| panel.line(rule, rule + Vec2::X * 176.0, 2.0, SAND));
    let bar = Rect::from_corners(corner - Vec2::Y * 228.0, corner + Vec2::new(176.0, -244.0));
    stage.add(105.0, (layout, Progress(bar)));
}

fn spawn_incoming(layout: Layout, stage: &mut Stage<BlocksView>) {
    let panel = layout.left_panel(580.0, 104.0);
    let face = Rect { min: panel.min + Vec2::Y * LIP, ..panel }.inflate(-OUTLINE);
    stage.panel(panel, |tag| tag.rounded(face, 17.0, DANGER));
    let label = Caption::new(stage.words.get("blocks-incoming"), Type::LABEL.colored(CREAM));
    stage.caption(panel.center() + Vec2::Y * 28.0, label);
    let rows = Caption::new("", Type::SCORE.colored(CREAM));
    stage.readout(panel.center() - Vec2::Y * 10.0, rows, move |seen: &Seen<BlocksView>| {
        layout.state(seen.game).incoming_rows().to_string()
    });
}

pub(super) fn show_incoming(
    runs: Runs<BlocksView>,
    mut tags: Query<(Entity, &Layout, &mut Visibility), With<Incoming>>,
) {
    for (entity, layout, mut visibility) in &mut tags {
        let is_due = layout.state(runs.of(entity).game).incoming_rows() > 0;
        visibility.set_if_neq(if is_due { Visibility::Inherited } else { Visibility::Hidden });
    }
}

pub(super) fn show_progress(
    runs: Runs<BlocksView>,
    mut bars: Query<(Entity, &Layout, &Progress, &mut Drawing)>,
) {
    for (entity, layout, &Progress(bounds), mut drawing) in &mut bars {
        let well = layout.state(runs.of(entity).game);
        let share =
            well.level_progress().or(well.goal().map(|goal| goal.done as f32 / goal.total as f32));
        drawing.set_if_neq(Drawing::of(|drawing| {
            share.into_iter().for_each(|share| drawing.bar(bounds, share, BlocksView::ACCENT))
        }));
    }
}
