//! The tray that a phone has in place of a duel's or a puzzle's panels.

use bevy::prelude::*;
use pentacade_core::Player;
use pentacade_fruit::Fruit;

use super::glass::Glass;
use super::{FruitView, dropper, jar, pile, puzzle, versus};
use crate::kit::*;

const TRAY: Vec2 = Vec2::new(390.0, 128.0);

/// Returns the bounds of the jar with its claw and any tray.
pub(super) fn spawn(game: &Fruit, glass: Glass, stage: &mut Stage<FruitView>) -> Rect {
    let own = glass.bounds(dropper::HEADROOM);
    if game.puzzle().is_none() && game.rounds().is_none() && !game.is_in_battle() {
        return own;
    }
    let centre = match stage.is_upright {
        true => own.center().with_y(own.max.y + 28.0 + TRAY.y / 2.0),
        false => own.center().with_x(own.max.x + 56.0 + TRAY.x / 2.0),
    };
    let tray = Rect::from_center_size(centre, TRAY);
    stage.panel(tray, |_| {});
    if game.puzzle().is_some() {
        puzzle::spawn_tray(game, tray, stage);
        return own.union(tray);
    }
    let has_rival = game.rounds().is_some();
    let (left, right) = (tray.min.x + 10.0, tray.max.x - if has_rival { 130.0 } else { 10.0 });
    stage.heading(Vec2::new(left.midpoint(right), tray.max.y - 17.0), "fruit-incoming");
    versus::spawn_warning(
        glass,
        Rect::new(left, tray.min.y + 8.0, right, tray.max.y - 32.0),
        stage,
    );
    if has_rival {
        let foot = Vec2::new(tray.max.x - 66.0, tray.min.y + 11.0);
        let rival = Glass::of(game, Player::TWO, stage.seats).standing(foot, 0.2);
        let mut raised = stage.group_on(103.0, rival.group());
        jar::spawn_glass(rival, &mut raised);
        raised.add(3.0, (rival, pile::Pile::default()));
    }
    own.union(tray)
}
