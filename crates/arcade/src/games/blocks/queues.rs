//! The hold and the next pieces, of which the rules may show none to six.

use bevy::prelude::*;
use pentacade_blocks::{Blocks, Well};

use super::layout::Layout;
use super::{BlocksView, tiles};
use crate::kit::*;

/// The most room that the pieces after the first take, and that each of them does.
const LATER_HEIGHT: f32 = 272.0;
const LATER_PITCH: f32 = 68.0;

/// The middle and the cell size of each place.
#[derive(Component, Debug)]
#[require(Sprites)]
pub(super) struct Queues {
    hold: (Vec2, f32),
    next: Vec<(Vec2, f32)>,
}

fn inset(panel: Rect) -> Rect {
    Rect::new(panel.min.x + 14.0, panel.min.y, panel.max.x - 14.0, panel.max.y)
}

pub(super) fn spawn(well: &Well, layout: Layout, stage: &mut Stage<BlocksView>) {
    let [hold, first] = [layout.left_panel(136.0, 96.0), layout.right_panel(136.0, 96.0)];
    if well.has_hold() {
        stage.panel(layout.left_panel(92.0, 154.0), |panel| panel.rounded(inset(hold), 12.0, WELL));
        stage.heading(layout.left_panel(100.0, 36.0).center(), "blocks-control-hold");
    }
    let later = well.previews().len().saturating_sub(1);
    let pitch = LATER_PITCH.min(LATER_HEIGHT / later as f32);
    let height = if later > 0 { 14.0 + pitch * later as f32 } else { -8.0 };
    if well.previews().len() > 0 {
        stage.panel(layout.right_panel(92.0, 162.0 + height), |panel| {
            panel.rounded(inset(first), 12.0, WELL);
            if later > 0 {
                panel.rounded(inset(layout.right_panel(240.0, height)), 12.0, WELL);
            }
        });
        stage.heading(layout.right_panel(100.0, 36.0).center(), "next");
    }
    // A classic piece may stand four cells tall.
    let widest = (layout.side - 36.0) / 4.0;
    let large = if well.is_classic() { 21.0 } else { layout.cell.min(widest) };
    let small = widest.min(24.0).min((pitch / 2.6).floor());
    let later = (0..later)
        .map(|index| (layout.right_panel(247.0 + pitch * index as f32, pitch).center(), small));
    let next = [(first.center(), large)].into_iter().chain(later).collect();
    stage.add(105.0, (layout, Queues { hold: (hold.center(), large), next }));
}

/// Spawns the column beside the well on a phone, and returns its bounds.
pub(super) fn spawn_on_phone(game: &Blocks, layout: Layout, stage: &mut Stage<BlocksView>) -> Rect {
    let (well, dark) =
        (layout.state(game), |top, height| layout.right_panel(top, height).inflate(-9.0));
    let count = well.previews().len();
    let queue = (20.0 + 60.0 * count as f32).clamp(110.0, 316.0);
    if count > 0 {
        stage.panel(layout.right_panel(22.0, queue + 30.0), |panel| {
            panel.rounded(dark(52.0, queue), 12.0, WELL)
        });
        stage.heading(layout.right_panel(28.0, 32.0).center(), "next");
    }
    if well.has_hold() {
        stage.panel(layout.right_panel(384.0, 110.0), |panel| {
            panel.rounded(dark(414.0, 80.0), 12.0, WELL)
        });
        stage.heading(layout.right_panel(390.0, 32.0).center(), "blocks-control-hold");
    }
    let pitch = (queue - 20.0) / count as f32;
    let next =
        (0..count).map(|index| (dark(62.0 + pitch * index as f32, pitch).center(), 18.0)).collect();
    stage.add(105.0, (layout, Queues { hold: (dark(414.0, 80.0).center(), 18.0), next }));
    layout.right_panel(36.0, 640.0).inflate(-14.0)
}

pub(super) fn show(
    runs: Runs<BlocksView>,
    mut queues: Query<(Entity, &Layout, &Queues, &mut Sprites)>,
) {
    for (entity, &layout, places, mut sprites) in &mut queues {
        let (seen, mut shown) = (runs.of(entity), Vec::new());
        let well = layout.state(seen.game);
        if let Some(piece) = well.hold() {
            let tint =
                if well.is_hold_spent() { tiles::GARBAGE } else { tiles::color(piece, &seen) };
            shown.extend(tiles::whole(piece, tint, places.hold.0, places.hold.1));
        }
        for (piece, &(centre, size)) in well.previews().zip(&places.next) {
            shown.extend(tiles::whole(piece, tiles::color(piece, &seen), centre, size));
        }
        sprites.set_if_neq(Sprites(shown));
    }
}
