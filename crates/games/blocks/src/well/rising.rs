//! Garbage coming up from below.

use super::Well;
use crate::Happening;
use crate::board::Row;
use crate::garbage::Garbage;
use crate::rules::ticks_in;

impl Well {
    /// An attack cannot be put off for ever by keeping a piece in the air.
    pub(super) fn raise_overdue_garbage(&mut self) {
        self.now.garbage.tick();
        let deadline = ticks_in(self.rules.garbage_deadline_ms);
        self.raise(|garbage| garbage.take_attack_row(deadline));
    }

    /// Pushes up every row that `next_row` gives, and the falling piece if they reach it.
    pub(super) fn raise(&mut self, mut next_row: impl FnMut(&mut Garbage) -> Option<Row>) {
        let mut rows = 0;
        while !self.now.is_topped_out
            && let Some(row) = next_row(&mut self.now.garbage)
        {
            let has_room = self.now.board.push_under(row);
            rows += u32::from(has_room);
            if let Some(fading) = &mut self.fading {
                fading.push_under(self.ticks);
            }
            if !has_room || !self.lift_clear() {
                self.top_out();
            }
        }
        if rows > 0 {
            self.happenings.push(Happening::GarbageRose { rows });
        }
    }

    /// Keeps the piece out of a stack that rose by a row. Returns false if there is no room.
    fn lift_clear(&mut self) -> bool {
        let Some(falling) = &mut self.falling else { return true };
        let field = self.now.board.field();
        falling.lift(i8::from(!field.fits(falling.pose)), field);
        field.fits(falling.pose)
    }

    /// Garbage waits while a combo lasts, unless there would be nothing left to dig.
    pub(super) fn raise_garbage_between_pieces(&mut self, has_cleared: bool) {
        if !has_cleared || !self.now.garbage.shows_rows_to_dig() {
            self.raise(Garbage::take_dig_row);
        }
        if !has_cleared {
            let delay = ticks_in(self.rules.garbage_delay_ms);
            let mut allowance = 0..self.rules.garbage_cap;
            self.raise(|garbage| allowance.next().and_then(|_| garbage.take_attack_row(delay)));
        }
    }
}
