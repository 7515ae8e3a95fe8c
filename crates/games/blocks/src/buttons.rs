//! Which buttons are down, and when a held left or right repeats.

use std::cmp::Reverse;

use pentacade_core::Game;

use crate::field::WIDTH;
use crate::{Blocks, Handling, Turn};

pentacade_core::actions! {
    /// What a player can press.
    pub enum BlocksAction {
        Left = 0 => "left",
        Right = 1 => "right",
        SoftDrop = 2 => "soft-drop",
        HardDrop = 3 => "hard-drop",
        RotateCw = 4 => "rotate-cw",
        RotateCcw = 5 => "rotate-ccw",
        Rotate180 = 6 => "rotate-180",
        Hold = 7 => "hold",
        Undo = 8 => "undo",
        Redo = 9 => "redo",
    }
}

impl BlocksAction {
    pub(crate) fn turn(self) -> Option<Turn> {
        match self {
            Self::RotateCw => Some(Turn::Clockwise),
            Self::RotateCcw => Some(Turn::Anticlockwise),
            Self::Rotate180 => Some(Turn::Half),
            _ => None,
        }
    }

    /// The columns that it moves a piece by.
    pub(crate) fn direction(self) -> Option<i8> {
        match self {
            Self::Left => Some(-1),
            Self::Right => Some(1),
            _ => None,
        }
    }
}

/// Times here are in thousandths of a tick, so that any number of milliseconds is exact.
const TICK: u64 = 1000;

fn from_millis(millis: u32) -> u64 {
    u64::from(millis) * u64::from(Blocks::TICK_RATE.hertz())
}

#[derive(Clone, Copy, Debug)]
struct Down {
    action: BlocksAction,
    time: u64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Buttons {
    /// In the order pressed.
    down: Vec<Down>,
    /// What is left of the DAS cut delay.
    cut: u64,
}

impl Buttons {
    pub(crate) fn is_down(&self, action: BlocksAction) -> bool {
        self.down.iter().any(|down| down.action == action)
    }

    /// Whether time passing changes nothing about them.
    pub(crate) fn are_at_rest(&self) -> bool {
        self.down.is_empty() && self.cut == 0
    }

    /// Notes a button that went down `ticks` ago. Returns false if it was down already.
    pub(crate) fn press(&mut self, action: BlocksAction, ticks: u16) -> bool {
        let is_new = !self.is_down(action);
        if is_new {
            let time = u64::from(ticks) * TICK;
            self.down.push(Down { action, time });
            if ticks > 0 {
                self.down.sort_by_key(|down| Reverse(down.time));
            }
        }
        is_new
    }

    pub(crate) fn release(&mut self, action: BlocksAction) {
        if self.down.pop_if(|down| down.action == action).is_none() {
            self.down.retain(|down| down.action != action);
        }
    }

    /// The held turn that was pressed last.
    pub(crate) fn held_turn(&self) -> Option<Turn> {
        self.down.iter().rev().find_map(|down| down.action.turn())
    }

    pub(crate) fn cut_repeats(&mut self, handling: &Handling) {
        self.cut = from_millis(handling.das_cut_ms);
    }

    /// The direction in which an ARR of 0 is pressing the piece against the wall.
    pub(crate) fn sliding(&self, handling: &Handling) -> Option<i8> {
        (handling.arr_ms == 0).then(|| self.charged(handling))?.map(|(direction, _)| direction)
    }

    /// Lets a tick pass. Returns the direction of the repeats that fall in it, and their number.
    pub(crate) fn tick(&mut self, handling: &Handling) -> Option<(i8, u64)> {
        self.down.iter_mut().for_each(|down| down.time += TICK);
        self.cut = self.cut.saturating_sub(TICK);
        let (direction, charged_for) = self.charged(handling)?;
        let period = from_millis(handling.arr_ms);
        if period == 0 {
            return Some((direction, WIDTH as u64));
        }
        let repeats_by = |time: u64| time / period + 1;
        let before = charged_for.checked_sub(TICK).map_or(0, repeats_by);
        Some((direction, repeats_by(charged_for) - before))
    }

    /// The direction pressed last, if it is repeating, and for how long it has been charged.
    fn charged(&self, handling: &Handling) -> Option<(i8, u64)> {
        let steering = |down: &Down| Some((down.action.direction()?, down.time));
        let (direction, time) = self.down.iter().rev().find_map(steering)?;
        // A tap within one tick moves one column even with no DAS at all.
        let charged_for = time.checked_sub(from_millis(handling.das_ms).max(1))?;
        (self.cut == 0).then_some((direction, charged_for))
    }
}
