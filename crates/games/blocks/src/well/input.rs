//! What each button does.

use pentacade_core::Control;

use super::{Position, Well};
use crate::history::History;
use crate::{BlocksAction, Happening, Turn};

impl Well {
    /// Applies one input at once, so that a tick's inputs take effect in their order.
    pub(crate) fn control(&mut self, control: Control<BlocksAction>) {
        match control {
            Control::Press(action) if self.buttons.press(action, 0) => self.press(action),
            Control::Held { action, ticks } if self.buttons.press(action, ticks) => {
                self.apply_held(action);
            }
            Control::Release(action) => return self.buttons.release(action),
            _ => return,
        }
        // After a countdown the piece waits for the other held buttons before it slides.
        if matches!(control, Control::Press(_)) {
            self.settle();
        }
    }

    fn press(&mut self, action: BlocksAction) {
        match action {
            BlocksAction::Undo => return self.revisit(History::undo, Happening::Undone),
            BlocksAction::Redo => return self.revisit(History::redo, Happening::Redone),
            _ if self.is_hard_drop(action) && !self.guard.allows_hard_drop() => return,
            _ => {}
        }
        if let Some(delay) = &mut self.delay {
            self.now.tally.keys += 1;
            return delay.press(action);
        }
        let Some(falling) = &mut self.falling else { return };
        self.now.tally.keys += 1;
        if action.direction().is_some() || action.turn().is_some() {
            falling.finesse_keys = falling.finesse_keys.map(|keys| keys.saturating_add(1));
        }
        if let Some(direction) = action.direction() {
            return self.shift(direction, 1);
        }
        match (action, self.is_classic()) {
            (BlocksAction::SoftDrop | BlocksAction::HardDrop, true) => self.drop_to_rest(),
            (BlocksAction::RotateCw, true) => self.turn_classic(),
            (_, true) => {}
            (BlocksAction::SoftDrop, _) => self.start_soft_drop(),
            (BlocksAction::HardDrop, _) => {
                self.drop_to_rest();
                self.lock();
                self.guard.note_hard_drop();
            }
            (BlocksAction::Hold, _) => self.swap_with_hold(self.initial_keys().turn),
            _ => action.turn().into_iter().for_each(|turn| self.turn(turn)),
        }
    }

    /// In the classic style both drops go all the way.
    fn is_hard_drop(&self, action: BlocksAction) -> bool {
        action == BlocksAction::HardDrop || (action == BlocksAction::SoftDrop && self.is_classic())
    }

    /// A turn or hold that was held through the countdown acts on the first piece. That is never
    /// a slip, as it can be between two pieces, so it does not depend on the handling.
    fn apply_held(&mut self, action: BlocksAction) {
        if action == BlocksAction::SoftDrop {
            self.guard.note_soft_drop();
        }
        if self.is_classic() || !self.falling.is_some_and(|falling| falling.is_new) {
            return;
        }
        if let Some(turn) = action.turn() {
            self.turn(turn);
        } else if action == BlocksAction::Hold {
            self.swap_with_hold(self.buttons.held_turn());
        }
    }

    fn swap_with_hold(&mut self, initial_turn: Option<Turn>) {
        if let Some(falling) = self.falling.filter(|_| self.has_hold() && !self.is_hold_spent) {
            let piece = self.exchange(falling.piece);
            self.spawn(piece, initial_turn);
        }
    }

    fn revisit(&mut self, step: fn(&mut History<Position>) -> Option<Position>, what: Happening) {
        if let Some(position) = self.history.as_deref_mut().and_then(step) {
            self.now = position;
            self.show_anew();
            self.happenings.push(what);
            self.next_piece();
        }
    }
}
