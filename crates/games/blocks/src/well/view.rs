//! What anyone may see of a well.

use std::sync::Arc;

use super::{Falling, Well};
use crate::fading::Stack;
use crate::history::History;
use crate::rules::{Style, ticks_in};
use crate::scoring::Streaks;
use crate::{Board, Danger, Facing, Incoming, Piece, Point, Rules, Shape, Tally};

impl Well {
    /// The locked cells.
    pub fn board(&self) -> &Board {
        &self.now.board
    }

    /// How much of the locked cell at `point` can be seen, from 0 to 1. It is 1 unless the rules
    /// hide the stack, and always once the run or the round is over.
    pub fn visibility(&self, point: Point) -> f32 {
        let is_hidden = !self.is_topped_out() && self.board().cell(point).is_some();
        let fading = self.fading.as_ref().filter(|_| is_hidden);
        fading.map_or(1.0, |fading| fading.visibility(point, self.ticks))
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        Board::WIDTH
    }

    /// The number of rows in view. Pieces appear, and can lock, above them.
    pub fn visible_height(&self) -> usize {
        self.rules.style.visible_rows() as usize
    }

    /// Whether it plays by the beginner's rules.
    pub fn is_classic(&self) -> bool {
        self.rules.style == Style::Classic
    }

    /// The piece in play and its cells, which keep their order as it turns. There is none during
    /// the delays of `master`, or between rounds.
    #[inline]
    pub fn falling(&self) -> Option<(Piece, [Point; 4])> {
        self.falling.map(|falling| (falling.piece, falling.pose.cells()))
    }

    /// Which way the piece in play points, and the cell that it turns on.
    pub fn bearing(&self) -> Option<(Facing, Point)> {
        self.falling.map(|Falling { pose, .. }| (pose.facing, Point { x: pose.x, y: pose.y }))
    }

    /// Where the piece in play would land. An invisible stack has no ghost to give it away.
    pub fn ghost(&self) -> Option<[Point; 4]> {
        let falling = self.falling.filter(|_| self.rules.stack != Stack::Invisible);
        falling.map(|falling| falling.pose.landed(self.now.board.field()).cells())
    }

    /// How much of the lock delay has passed, from 0 to 1. The classic style has none.
    pub fn lock_progress(&self) -> f32 {
        let delay = self.lock_delay_ticks();
        self.falling.map_or(0.0, |falling| falling.lock_ticks.min(delay) as f32 / delay as f32)
    }

    /// Whether the rules have a hold.
    pub fn has_hold(&self) -> bool {
        self.rules.has_hold()
    }

    /// The piece in the hold.
    pub fn hold(&self) -> Option<Piece> {
        self.now.hold
    }

    /// Whether the hold has been used since the last piece locked.
    pub fn is_hold_spent(&self) -> bool {
        self.is_hold_spent
    }

    /// The next pieces, soonest first.
    pub fn previews(&self) -> impl ExactSizeIterator<Item = Piece> {
        self.now.dealer.previews().take(self.pieces_to_come())
    }

    /// The score and the other totals.
    pub fn tally(&self) -> Tally {
        self.now.tally
    }

    /// The step of the combo: 0 until two pieces in a row have cleared.
    pub fn combo(&self) -> u32 {
        self.now.streaks.combo()
    }

    /// How many quads and spin clears in a row have earned the back-to-back bonus.
    pub fn back_to_back(&self) -> u32 {
        self.now.streaks.back_to_back()
    }

    /// How many pieces in a row have cleared.
    pub fn clears_in_a_row(&self) -> u32 {
        self.now.streaks.clears
    }

    /// How many quads and spin clears there have been since any other clear.
    pub fn chain(&self) -> u32 {
        self.now.streaks.difficult
    }

    /// The attacks on their way, oldest first.
    pub fn incoming(&self) -> impl Iterator<Item = Incoming> {
        self.now.garbage.incoming(ticks_in(self.rules.garbage_delay_ms))
    }

    /// The rows in all the attacks on their way.
    #[inline]
    pub fn incoming_rows(&self) -> u32 {
        if !self.now.garbage.is_incoming() {
            return 0;
        }
        self.incoming().fold(0, |rows, attack| rows.saturating_add(attack.rows))
    }

    /// How near it is to topping out.
    pub fn danger(&self) -> Danger {
        self.danger
    }

    /// Whether the stack has reached the top. The run goes on if that can be undone.
    pub fn is_topped_out(&self) -> bool {
        self.now.is_topped_out
    }

    /// Whether the rules let pieces be taken back, as in practice.
    pub fn has_undo(&self) -> bool {
        self.rules.undo
    }

    /// Whether there is a piece to take back.
    pub fn can_undo(&self) -> bool {
        self.history.as_deref().is_some_and(History::can_undo)
    }

    /// Whether there is a piece to put back.
    pub fn can_redo(&self) -> bool {
        self.history.as_deref().is_some_and(History::can_redo)
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn shared_rules(&self) -> Arc<Rules> {
        self.rules.clone()
    }

    pub(crate) fn bag(&self) -> Option<Vec<Shape>> {
        self.now.dealer.bag()
    }

    pub(crate) fn typed_to_come(&self) -> &[Shape] {
        self.now.dealer.typed_to_come()
    }

    pub(crate) fn in_play(&self) -> Option<&Falling> {
        self.falling.as_ref()
    }

    pub(crate) fn streaks(&self) -> Streaks {
        self.now.streaks
    }
}
