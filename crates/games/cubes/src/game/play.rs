//! What happens in a tick.

use pentacade_core::{Control, Input, Status};

use super::{Cubes, Timers};
use crate::action::Motion;
use crate::{Action, Cell, Event};

impl Cubes {
    /// Plays a tick of this well alone.
    pub(super) fn tick_well<'a>(
        &mut self,
        inputs: impl IntoIterator<Item = &'a Input<Action>>,
        events: &mut Vec<Event>,
    ) {
        self.attempt.iter_mut().for_each(|attempt| attempt.tick());
        for input in inputs {
            // Another round may follow, so a duel goes on noting which keys are down.
            if self.status == Status::Playing || self.rules.rival.has_board() {
                self.apply(input.control, events);
            }
        }
        if self.status != Status::Playing {
            return;
        }
        self.guard.tick();
        for action in self.keys.tick(&self.handling) {
            if action != Action::SoftDrop || self.guard.allows_soft_drop() {
                self.steer(action, events);
            }
        }
        self.age_round(events);
        if self.rules.gravity {
            self.pass_time(events);
        }
    }

    fn apply(&mut self, control: Control<Action>, events: &mut Vec<Event>) {
        match control {
            Control::Press(action) => {
                if self.hold(action, 0) && self.status == Status::Playing {
                    self.press(action, events);
                }
            }
            Control::Held { action, ticks } => {
                self.hold(action, ticks.into());
            }
            Control::Release(action) => self.keys.release(action),
            Control::Aim(_) | Control::StopAiming | Control::Stick(_) => {}
        }
    }

    /// False if the key was down already.
    fn hold(&mut self, action: Action, ticks: u32) -> bool {
        let is_new = self.keys.hold(action, ticks);
        if is_new && action == Action::SoftDrop {
            self.guard.note_soft_drop();
        }
        is_new
    }

    fn press(&mut self, action: Action, events: &mut Vec<Event>) {
        match action {
            Action::HardDrop if !self.guard.allows_hard_drop() => {}
            Action::HardDrop | Action::Undo | Action::Redo if self.attempt.is_some() => {
                self.press_in_puzzle(action, events);
            }
            Action::HardDrop => self.hard_drop(events),
            Action::Undo | Action::Redo if !self.rules.practice => {}
            Action::Undo if self.history.undo(&mut self.position) => {
                events.push(Event::Undone);
                self.spawn(events);
            }
            Action::Redo if self.history.redo(&mut self.position) => {
                events.push(Event::Redone);
                self.spawn(events);
            }
            _ => {
                if !self.steer(action, events) {
                    events.push(Event::Blocked(action));
                }
            }
        }
    }

    /// Moves or turns the piece, and says whether it could.
    fn steer(&mut self, action: Action, events: &mut Vec<Event>) -> bool {
        let Some(motion) = action.motion() else { return false };
        let Some(moved) = self.current().moved(motion, self.well()) else { return false };
        let (from, to) = (self.falling, moved.at);
        if action == Action::SoftDrop {
            self.timers.descend(to.pivot.y);
        } else if self.rules.gravity
            && !self.timers.allow(from.pivot.y, to.pivot.y, self.rules.lock_resets)
        {
            return false;
        }
        self.falling = to;
        events.push(match motion {
            Motion::Shift(by) => Event::Moved { by },
            Motion::Turn(turn) => Event::Turned { turn, kick: to.pivot - from.pivot },
        });
        true
    }

    fn pass_time(&mut self, events: &mut Vec<Event>) {
        if self.current().is_resting(self.well()) {
            self.timers.resting += 1;
            if self.timers.resting >= self.rules.lock_ticks() {
                self.lock(0, events);
                self.guard.note_own_lock();
            }
        } else {
            self.timers.airborne += 1;
            if self.timers.airborne >= self.rules.fall_ticks(self.level()) {
                self.falling.pivot = self.falling.pivot + Cell::DOWN;
                self.timers.descend(self.falling.pivot.y);
                events.push(Event::Fell);
            }
        }
    }

    fn hard_drop(&mut self, events: &mut Vec<Event>) {
        let landed = self.current().landed(self.well());
        let distance = self.falling.pivot.y - landed.at.pivot.y;
        events.push(Event::HardDropped { cells: landed.cells().collect(), distance });
        self.falling = landed.at;
        self.lock(distance as u64, events);
        self.guard.note_hard_drop();
    }

    fn lock(&mut self, dropped: u64, events: &mut Vec<Event>) {
        if self.rules.practice {
            self.history.remember(&self.position);
        }
        let piece = self.set.piece(self.position.current, self.falling);
        events.push(Event::Locked { cells: piece.cells().collect() });
        let cubes = piece.shape.cubes().len() as u64;
        let full = self.position.well.place(piece.pose(), piece.corner());
        self.position.pieces_placed += 1;
        self.position.cubes_placed += cubes;
        self.position.award(cubes * u64::from(self.rules.cube_points));
        self.position.award(dropped * u64::from(self.rules.drop_points));
        if full != 0 {
            self.score_layers(full, events);
        }
        if !self.trade_layers(full, events) {
            return self.top_out(events);
        }
        self.position.deal(&self.set);
        self.spawn(events);
    }

    /// Bit y of `full` is set if layer y has just gone.
    fn score_layers(&mut self, full: u32, events: &mut Vec<Event>) {
        let (level, well) = (self.level(), self.well());
        let points = self.rules.clear_points(full.count_ones(), well, level);
        let layers = (0..well.size().height).filter(|y| full >> y & 1 == 1).collect();
        events.push(Event::Cleared { layers, points, empty_well: well.stack().is_empty() });
        self.position.award(points);
        self.position.layers = self.position.layers.saturating_add(full.count_ones());
        if self.level() > level {
            events.push(Event::LevelUp(self.level()));
        }
    }

    pub(super) fn spawn(&mut self, events: &mut Vec<Event>) {
        self.falling = self.set.spawn(self.position.current).at;
        self.timers = Timers::new(self.falling.pivot.y);
        self.serial += 1;
        self.guard.note_new_piece();
        if !self.current().fits(self.well()) {
            self.top_out(events);
        }
    }

    fn top_out(&mut self, events: &mut Vec<Event>) {
        self.status = Status::Lost;
        events.push(Event::ToppedOut);
    }
}
