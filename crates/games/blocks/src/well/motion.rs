//! How the falling piece moves, turns and falls.

use super::{Falling, Well};
use crate::field::{HEIGHT, WIDTH};
use crate::{BlocksAction, Happening, Rules, Spin, Turn};

/// Falling is timed in millionths of a tick, so that any number of microseconds is exact.
const TICK: u64 = 1_000_000;
const ALL_THE_WAY: u64 = HEIGHT as u64;

impl Well {
    /// Moves up to `columns` sideways. A piece that falls at once takes the first gap it meets.
    pub(super) fn shift(&mut self, direction: i8, columns: u64) {
        let mut moved = 0;
        for _ in 0..columns {
            self.fall_if_instant();
            let Some(falling) = &mut self.falling else { return };
            let field = self.now.board.field();
            let Some(pose) = falling.pose.shifted(field, (direction, 0)) else { break };
            if falling.is_resting() {
                falling.touch();
            }
            falling.steer_to(pose, Spin::None, self.rules.lock_resets, field);
            moved += direction;
        }
        if moved != 0 {
            self.happenings.push(Happening::Moved { columns: moved });
        }
    }

    pub(super) fn turn(&mut self, turn: Turn) {
        let delay = self.lock_delay_ticks();
        let Some(falling) = &mut self.falling else { return };
        let field = self.now.board.field();
        let Some((pose, spin)) = falling.pose.turned(field, turn, self.rules.turning()) else {
            return;
        };
        // Kicks could keep a piece in the air for ever, so they count as touching down, and stop
        // working once the lock delay has run out.
        let is_kicked_up = pose.y > falling.pose.unkicked(turn).y;
        if is_kicked_up && falling.lock_ticks >= delay {
            return;
        }
        if is_kicked_up || falling.is_resting() {
            falling.touch();
        }
        falling.steer_to(pose, spin, self.rules.lock_resets, field);
        self.buttons.cut_repeats(&self.handling);
        self.happenings.push(Happening::Turned { turn, spin });
    }

    pub(super) fn turn_classic(&mut self) {
        let Some(falling) = &mut self.falling else { return };
        let field = self.now.board.field();
        if let Some(pose) = falling.pose.turned_classic(field) {
            (falling.pose, falling.room) = (pose, field.drop_distance(pose));
            self.happenings.push(Happening::Turned { turn: Turn::Clockwise, spin: Spin::None });
        }
    }

    /// The first row comes at once, so that the shortest tap counts.
    pub(super) fn start_soft_drop(&mut self) {
        self.guard.note_soft_drop();
        if let Some(falling) = &mut self.falling {
            falling.fall_time = 0;
        }
        self.fall(1);
    }

    pub(super) fn drop_to_rest(&mut self) {
        let Some(falling) = &mut self.falling else { return };
        let distance = falling.room;
        if distance > 0 {
            falling.descend(distance);
        }
        self.now.tally.add_points(distance as u64 * u64::from(self.rules.scoring.hard_drop_points));
        let cells = falling.pose.cells();
        self.happenings.push(Happening::HardDropped { cells, distance: distance as u8 });
    }

    /// Does whatever takes no time: instant falls, and an ARR of 0.
    #[inline]
    pub(super) fn settle(&mut self) {
        if let Some(direction) = self.buttons.sliding(&self.handling) {
            self.shift(direction, WIDTH as u64);
        }
        self.fall_if_instant();
    }

    pub(super) fn apply_gravity(&mut self) {
        let speed = if self.is_soft_dropping() {
            self.handling.soft_drop_factor.into()
        } else {
            u64::from(self.rules.gravity)
        };
        let rows = self.rows_due(speed);
        if rows > 0 {
            self.fall(rows);
        }
    }

    /// The clock of falls never stops, and a piece that cannot fall on its beat locks.
    pub(super) fn apply_classic_gravity(&mut self) {
        let rows = self.rows_due(1);
        if rows > 0 && self.is_resting() {
            self.lock_by_itself();
        } else {
            self.fall(rows);
        }
    }

    pub(super) fn run_lock_delay(&mut self) {
        let (is_resting, delay) = (self.is_resting(), self.lock_delay_ticks());
        let Some(falling) = &mut self.falling else { return };
        falling.wait(1, self.rules.lock_resets);
        if is_resting && falling.lock_ticks >= delay {
            self.lock_by_itself();
        }
    }

    /// Lets up to `most` ticks pass in which the piece neither falls nor locks, and says how many.
    #[inline(always)]
    pub(crate) fn hang(&mut self, most: u64) -> u64 {
        let is_calm = !self.is_classic()
            && self.tracker.is_none()
            && self.rules.sections.is_empty()
            && self.buttons.are_at_rest()
            && self.guard.allows_hard_drop()
            && !self.now.garbage.is_incoming();
        let (is_resting, delay) = (self.is_resting(), self.lock_delay_ticks());
        let (row_time, Rules { gravity, lock_resets, .. }) = (self.row_time(), &*self.rules);
        let Some(falling) = self.falling.as_mut().filter(|_| is_calm) else { return 0 };
        let ticks = most.min(match (is_resting, gravity) {
            (true, _) => delay.saturating_sub(falling.lock_ticks + 1),
            (false, true) => row_time.saturating_sub(falling.fall_time + 1) / TICK,
            (false, false) => u64::MAX,
        });
        if ticks > 0 {
            falling.fall_time += if *gravity { ticks * TICK } else { 0 };
            falling.wait(ticks, *lock_resets);
            self.ticks += ticks;
        }
        ticks
    }

    /// How many whole ticks a row takes, or `None` with gravity off.
    pub(crate) fn row_ticks(&self) -> Option<u64> {
        self.rules.gravity.then(|| self.row_time() / TICK)
    }

    pub(crate) fn has_instant_gravity(&self) -> bool {
        self.row_time() == 0 && self.rules.gravity && !self.is_classic()
    }

    #[inline]
    pub(crate) fn is_resting(&self) -> bool {
        self.falling.as_ref().is_some_and(Falling::is_resting)
    }

    fn lock_by_itself(&mut self) {
        self.lock();
        self.guard.note_own_lock();
    }

    fn row_time(&self) -> u64 {
        self.now.pace.row_time
    }

    /// Lets a tick pass at `speed` times gravity, and returns the rows that it is worth.
    fn rows_due(&mut self, speed: u64) -> u64 {
        let row_time = self.row_time();
        let Some(falling) = self.falling.as_mut().filter(|_| speed > 0) else { return 0 };
        if row_time == 0 {
            return ALL_THE_WAY;
        }
        let time = falling.fall_time + speed * TICK;
        let rows = if time < row_time { 0 } else { time / row_time };
        falling.fall_time = time - rows * row_time;
        rows
    }

    fn is_soft_dropping(&self) -> bool {
        !self.is_classic()
            && self.buttons.is_down(BlocksAction::SoftDrop)
            && self.guard.allows_soft_drop()
    }

    #[inline]
    pub(super) fn fall_if_instant(&mut self) {
        let is_instant_drop = self.handling.soft_drop_factor == 0 && self.is_soft_dropping();
        if is_instant_drop || self.has_instant_gravity() {
            self.fall(ALL_THE_WAY);
        }
    }

    fn fall(&mut self, most_rows: u64) {
        let is_soft_drop = self.is_soft_dropping();
        let Some(falling) = &mut self.falling else { return };
        let rows = most_rows.min(falling.room as u64);
        if rows == 0 {
            return;
        }
        falling.descend(rows as i8);
        if is_soft_drop {
            falling.is_soft_dropped = true;
            self.now.tally.add_points(rows * u64::from(self.rules.scoring.soft_drop_points));
            let cells = falling.pose.cells();
            self.happenings.push(Happening::SoftDropped { cells, distance: rows as u8 });
        }
    }
}
