//! The piece in play, and its lock delay.

use pentacade_core::Hasher;

use crate::field::Field;
use crate::pose::Pose;
use crate::{Piece, Spin};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Falling {
    pub(crate) piece: Piece,
    pub(crate) pose: Pose,
    /// How many rows it can fall.
    pub(super) room: i8,
    /// The spin that its last move was.
    pub(crate) spin: Spin,
    /// The time towards its next row, in millionths of a tick.
    pub(super) fall_time: u64,
    pub(super) lock_ticks: u64,
    /// The moves made since it touched down at `lowest_row`, if it has.
    moves_since_touch: Option<u32>,
    lowest_row: i8,
    /// The moves and turns pressed for it, unless gravity made it go along the stack, which
    /// excuses it from finesse.
    pub(super) finesse_keys: Option<u32>,
    pub(super) is_soft_dropped: bool,
    /// Whether no time has passed since it appeared.
    pub(super) is_new: bool,
}

impl Falling {
    pub(super) fn new(piece: Piece, pose: Pose, field: &Field) -> Self {
        Self {
            piece,
            pose,
            room: field.drop_distance(pose),
            spin: Spin::None,
            fall_time: 0,
            lock_ticks: 0,
            moves_since_touch: None,
            lowest_row: pose.lowest_row(),
            finesse_keys: Some(0),
            is_soft_dropped: false,
            is_new: true,
        }
    }

    pub(super) fn is_resting(&self) -> bool {
        self.room == 0
    }

    /// Starts counting moves against the lock delay's resets.
    pub(super) fn touch(&mut self) {
        self.moves_since_touch.get_or_insert(0);
    }

    pub(super) fn has_spent(&self, resets: u8) -> bool {
        self.moves_since_touch.is_some_and(|moves| moves >= resets.into())
    }

    /// Makes a player's move or turn, which restarts the lock delay while resets last.
    #[inline(always)]
    pub(super) fn steer_to(&mut self, pose: Pose, spin: Spin, resets: u8, field: &Field) {
        if self.moves_since_touch.is_some() && !self.is_soft_dropped {
            self.finesse_keys = None;
        }
        if !self.has_spent(resets) {
            self.lock_ticks = 0;
            self.moves_since_touch = self.moves_since_touch.map(|moves| moves + 1);
        }
        self.go_to(pose, spin, field.drop_distance(pose));
    }

    /// Lets ticks pass for the lock delay.
    pub(super) fn wait(&mut self, ticks: u64, resets: u8) {
        self.is_new = false;
        if self.is_resting() {
            self.touch();
            self.fall_time = 0;
        }
        // With no resets left the delay runs in the air too, so hopping buys no time.
        if self.is_resting() || self.has_spent(resets) {
            self.lock_ticks += ticks;
        }
    }

    pub(super) fn descend(&mut self, rows: i8) {
        self.go_to(self.pose.offset((0, -rows)), Spin::None, self.room - rows);
    }

    /// Is pushed up by garbage, which takes its lowest row along.
    pub(super) fn lift(&mut self, rows: i8, field: &Field) {
        self.lowest_row += rows;
        let pose = self.pose.offset((0, rows));
        self.go_to(pose, Spin::None, field.drop_distance(pose));
    }

    fn go_to(&mut self, pose: Pose, spin: Spin, room: i8) {
        (self.pose, self.spin, self.room) = (pose, spin, room);
        if pose.lowest_row() < self.lowest_row {
            self.lowest_row = pose.lowest_row();
            (self.lock_ticks, self.moves_since_touch) = (0, None);
        }
    }

    pub(super) fn hash(&self, hasher: &mut Hasher) {
        hasher.u8(self.piece.code()).u8(self.pose.facing as u8).i8(self.pose.x).i8(self.pose.y);
        hasher.u8(self.spin as u8).u64(self.fall_time).u64(self.lock_ticks).i8(self.lowest_row);
        hasher.u32(self.moves_since_touch.map_or(0, |moves| moves + 1));
    }
}
