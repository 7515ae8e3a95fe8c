//! From one piece to the next: locking, clearing and spawning.

use super::delay::EarlyKeys;
use super::{Falling, Well};
use crate::field::VISIBLE_ROWS;
use crate::pose::Pose;
use crate::rules::Rival;
use crate::scoring::Feat;
use crate::{Clear, Happening, Piece, Shape, Spin, Turn, finesse};

impl Well {
    pub(super) fn lock(&mut self) {
        let Some(falling) = self.falling.take() else { return };
        let Falling { piece, pose, spin, .. } = falling;
        self.happenings.push(Happening::Locked { piece, cells: pose.cells() });
        self.judge_finesse(&falling);
        let rows = self.now.board.place(piece, pose);
        self.now.tally.pieces += 1;
        if let Some(fading) = &mut self.fading {
            fading.place(pose.cells(), rows, self.ticks);
        }
        self.score_clear(piece.shape, rows, spin);
        self.advance(rows.count_ones());
        if let Some(tracker) = &mut self.tracker {
            tracker.note_lock(pose, spin, self.now.tally.finesse_faults);
        }
        let is_forgiven = rows != 0 && self.revision.forgives_a_high_clear();
        if !self.is_classic() && pose.lowest_row() >= VISIBLE_ROWS && !is_forgiven {
            self.top_out();
        } else {
            self.raise_garbage_between_pieces(rows != 0);
        }
        if let Some(history) = &mut self.history {
            history.record(self.now.clone());
        }
        self.await_piece(rows != 0);
    }

    pub(super) fn next_piece(&mut self) {
        self.bring_piece(self.initial_keys());
    }

    pub(super) fn bring_piece(&mut self, keys: EarlyKeys) {
        (self.falling, self.delay, self.is_hold_spent) = (None, None, false);
        if self.is_over() {
            return;
        }
        if self.is_on_last_piece() {
            // There is nothing to exchange it for, and it may be the one in the hold.
            self.is_hold_spent = true;
            let piece = self.now.hold.take().unwrap_or_else(|| self.now.dealer.deal());
            return self.spawn(piece, keys.turn);
        }
        let mut piece = self.now.dealer.deal();
        if keys.hold && self.has_hold() {
            piece = self.exchange(piece);
        }
        self.spawn(piece, keys.turn.filter(|_| !self.is_classic()));
    }

    /// Puts `piece` in the hold, and returns the one to play instead.
    pub(super) fn exchange(&mut self, piece: Piece) -> Piece {
        self.is_hold_spent = true;
        self.happenings.push(Happening::Held(piece));
        self.now.hold.replace(piece).unwrap_or_else(|| self.now.dealer.deal())
    }

    pub(super) fn spawn(&mut self, piece: Piece, initial_turn: Option<Turn>) {
        let enter = if self.is_classic() { Pose::enter_classic } else { Pose::enter };
        let Some(pose) = enter(piece.shape, self.now.board.field()) else {
            self.top_out();
            if !self.now.is_topped_out {
                self.spawn(piece, initial_turn);
            }
            return;
        };
        self.falling = Some(Falling::new(piece, pose, self.now.board.field()));
        self.guard.note_new_piece();
        self.buttons.cut_repeats(&self.handling);
        if let Some(turn) = initial_turn {
            self.turn(turn);
        }
        self.fall_if_instant();
    }

    pub(super) fn top_out(&mut self) {
        (self.falling, self.delay) = (None, None);
        if self.rules.sweep {
            self.happenings.push(Happening::Swept(self.now.board.cells().collect()));
            (self.now.board, self.now.streaks) = Default::default();
        } else {
            self.now.is_topped_out = true;
            self.happenings.push(Happening::ToppedOut);
        }
    }

    fn judge_finesse(&mut self, falling: &Falling) {
        let is_excused = falling.is_soft_dropped && !self.revision.judges_soft_drops();
        let is_judged = !self.is_classic() && falling.spin == Spin::None && !is_excused;
        // Under instant gravity every move is excused, so a piece left alone is no merit.
        let keys = falling.finesse_keys.filter(|&keys| keys > 0 || !self.has_instant_gravity());
        let Some(keys) = keys.filter(|_| is_judged) else { return };
        let (field, turning) = (self.now.board.field(), self.rules.turning());
        let Some(fewest) = finesse::fewest_keys(field, falling.pose, turning) else { return };
        self.now.tally.judged_pieces += 1;
        if keys > fewest {
            self.now.tally.finesse_faults += 1;
            self.happenings.push(Happening::FinesseFault { extra_keys: keys - fewest });
        }
    }

    fn score_clear(&mut self, shape: Shape, rows: u64, spin: Spin) {
        let level = self.multiplier();
        let now = &mut self.now;
        let feat =
            Feat { lines: rows.count_ones(), spin, is_perfect: now.board.field().is_empty() };
        let before = now.streaks;
        now.streaks = before.after(feat);
        if rows == 0 && spin == Spin::None {
            return;
        }
        let clear = Clear::new(&self.rules, shape, rows, feat, before, level);
        now.tally.add_clear(&clear, now.streaks);
        now.garbage.dig(rows);
        let sent = now.garbage.cancel(clear.attack);
        self.happenings.push(Happening::Cleared(clear));
        match self.rules.rival {
            Rival::Bot | Rival::Person if sent > 0 => self.attacks.push(sent),
            Rival::Others if sent > 0 => self.happenings.push(Happening::Attacked { rows: sent }),
            _ => {}
        }
    }
}
