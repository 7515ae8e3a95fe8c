//! Where a player's well and panels are.

use bevy::prelude::*;
use pentacade_blocks::{Blocks, Board, Point, Well};
use pentacade_core::{Player, Seat};

use crate::games::duel::side_of;
use crate::kit::*;

/// The well shows a little above its twenty rows, so that a new piece is seen whole.
const ROWS_SHOWN: f32 = 21.0 + 1.0 / 3.0;
const PHONE_SIDE: f32 = 100.0;

/// Every part of a well has its layout, which also says whose it is.
#[derive(Component, Clone, Copy, Debug)]
pub(super) struct Layout {
    pub(super) player: Player,
    pub(super) well: Rect,
    pub(super) cell: f32,
    /// The width of the panels on each side, and their distance from the well.
    pub(super) side: f32,
    gap: f32,
}

impl Layout {
    pub(super) fn of_each_well(game: &Blocks, seats: &[Seat]) -> Vec<Self> {
        let layout = |player, middle: f32, top, cell: f32, side, gap| {
            let width = Board::WIDTH as f32 * cell;
            Self {
                player,
                well: area(middle - width / 2.0, top, width, ROWS_SHOWN * cell),
                cell,
                side,
                gap,
            }
        };
        match game.wells().len() {
            1 if game.is_in_battle() => vec![layout(Player::ONE, 640.0, 36.0, 30.0, 128.0, 38.0)],
            1 => vec![layout(Player::ONE, 640.0, 36.0, 30.0, 220.0, 38.0)],
            _ => [Player::ONE, Player::TWO]
                .map(|it| layout(it, 640.0 + 314.0 * side_of(it, seats), 106.0, 25.0, 148.0, 26.0))
                .to_vec(),
        }
    }

    /// One narrow column holds the hold, the queue, and under them any rival's well.
    pub(super) fn on_phone(game: &Blocks) -> Vec<Self> {
        let well =
            |left, top, cell: f32| area(left, top, Board::WIDTH as f32 * cell, ROWS_SHOWN * cell);
        let own = Self {
            player: Player::ONE,
            well: well(490.0, 36.0, 30.0),
            cell: 30.0,
            side: PHONE_SIDE,
            gap: 24.0,
        };
        let rival = Self { player: Player::TWO, well: well(829.0, 526.0, 7.0), cell: 7.0, ..own };
        [own, rival].into_iter().take(game.wells().len()).collect()
    }

    pub(super) fn is_narrow(self) -> bool {
        self.side < 200.0
    }

    pub(super) fn state(self, game: &Blocks) -> &Well {
        &game.wells()[self.player.index()]
    }

    pub(super) fn centre(self, point: Point) -> Vec2 {
        self.well.min + (Vec2::new(point.x.into(), point.y.into()) + 0.5) * self.cell
    }

    pub(super) fn square(self, point: Point) -> Rect {
        Rect::from_center_size(self.centre(point), Vec2::splat(self.cell))
    }

    /// Whether any of a cell would be inside the well.
    pub(super) fn shows(self, point: Point) -> bool {
        f32::from(point.y) < ROWS_SHOWN
    }

    /// The share of a cell's height that is inside the well.
    pub(super) fn share_shown(self, point: Point) -> f32 {
        (ROWS_SHOWN - f32::from(point.y)).clamp(0.0, 1.0)
    }

    /// Whether there are panels on its left, as there are not on a phone.
    pub(super) fn has_left_side(self) -> bool {
        self.side > PHONE_SIDE
    }

    /// A panel on the left, from a height measured down the screen.
    pub(super) fn left_panel(self, top: f32, height: f32) -> Rect {
        area(self.well.min.x + SCREEN.x / 2.0 - self.gap - self.side, top, self.side, height)
    }

    pub(super) fn right_panel(self, top: f32, height: f32) -> Rect {
        area(self.well.max.x + SCREEN.x / 2.0 + self.gap, top, self.side, height)
    }
}
