//! What the buttons do in a puzzle.

use pentacade_core::Status;

use super::Cubes;
use crate::pieces::ShapeId;
use crate::puzzles::Attempt;
use crate::{Action, Cell, Event};

impl Cubes {
    /// How the puzzle stands, if the run is one.
    pub fn puzzle(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    /// The cells of the piece's ghost that are outside the puzzle's shape. While there are any, a
    /// drop is refused.
    pub fn sticking_out(&self) -> Vec<Cell> {
        let Some((attempt, piece)) = self.puzzle().zip(self.piece()) else { return Vec::new() };
        piece.ghost().filter(|&cell| !attempt.puzzle().has_cell(cell)).collect()
    }

    pub(super) fn press_in_puzzle(&mut self, action: Action, events: &mut Vec<Event>) {
        let (outside, current) = (self.sticking_out(), self.position.current);
        let landed = self.current().landed(self.well());
        let (at, cells) = (landed.at, landed.cells().collect::<Vec<_>>());
        let Some(attempt) = &mut self.attempt else { return };
        let in_hand = match action {
            Action::HardDrop if outside.is_empty() => {
                let distance = self.falling.pivot.y - at.pivot.y;
                events.push(Event::HardDropped { cells: cells.clone(), distance });
                events.push(Event::Locked { cells });
                attempt.place(current, at);
                self.guard.note_hard_drop();
                attempt.after(current)
            }
            Action::HardDrop => return events.push(Event::StuckOut { cells: outside }),
            Action::Undo => {
                let Some(taken) = attempt.take_back() else {
                    return events.push(Event::Blocked(action));
                };
                events.push(Event::Undone);
                Some(taken)
            }
            _ => {
                events.push(Event::Swapped);
                attempt.after(current)
            }
        };
        self.take_up(in_hand, events);
    }

    /// Makes the position that of the attempt, with a piece `in_hand` unless none is left.
    pub(super) fn take_up(&mut self, in_hand: Option<ShapeId>, events: &mut Vec<Event>) {
        let Some(attempt) = &mut self.attempt else { return };
        let position = &mut self.position;
        position.well = attempt.well();
        position.pieces_placed = attempt.placed().count() as u64;
        position.cubes_placed = position.well.cells().count() as u64;
        if let Some(id) = in_hand {
            attempt.hold(id);
            (position.current, position.next) = (id, attempt.after(id).unwrap_or(id));
            self.spawn(events);
        } else {
            let stars = attempt.stars_earned();
            (position.score, self.status) = (stars.into(), Status::Won);
            events.push(Event::Solved { stars });
        }
    }
}
