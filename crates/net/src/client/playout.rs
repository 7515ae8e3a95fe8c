//! Showing a world that others play, smoothly though its log comes in lumps.

use std::time::Duration;

use crate::table::Board;

/// How far behind the log it aims to be, in seconds. That covers the gap between two reports.
const BUFFER: f64 = 0.067;
/// It closes any gap from that over about this long, and never runs slower than this.
const EASING: f64 = 0.5;
const SLOWEST: f64 = 0.9;
/// From further behind than this it jumps.
pub(super) const JUMP: f64 = 1.0;

/// What is left of a frame's time for catching up, in the units of a replay's work budget.
pub(super) struct Effort(u64);

impl Effort {
    /// About 10 ms.
    pub(super) const OF_A_FRAME: Self = Self(1_000_000);

    pub(super) fn is_left(&self) -> bool {
        self.0 > 0
    }

    pub(super) fn spend(&mut self, work: u64) {
        self.0 = self.0.saturating_sub(work);
    }
}

#[derive(Default)]
pub(super) struct Playout {
    /// In ticks.
    shown: f64,
    pub(super) has_jumped: bool,
}

impl Playout {
    pub(super) fn advance(&mut self, board: &mut Board, frame: Duration, effort: &mut Effort) {
        let (hertz, settled) = (f64::from(board.world.tick_rate().hertz()), board.settled.0 as f64);
        let behind = (settled - self.shown) / hertz;
        self.has_jumped = behind > JUMP;
        let speed = (1.0 + (behind - BUFFER) / EASING).max(SLOWEST);
        let smooth = self.shown + frame.as_secs_f64() * hertz * speed;
        self.shown = if self.has_jumped { settled } else { smooth.min(settled) };
        while board.world.tick().0 < self.shown as u64 && !board.is_played() {
            if !effort.is_left() {
                self.shown = board.world.tick().0 as f64;
                break;
            }
            effort.spend(board.step().work);
        }
        board.world.forget_events();
        board.world.gather_events(board.world.tick());
        if self.has_jumped {
            board.world.forget_events();
        }
    }

    pub(super) fn blend(&self, board: &Board) -> f32 {
        if board.world.is_at_end() { 1.0 } else { self.shown.fract() as f32 }
    }
}
