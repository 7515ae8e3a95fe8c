//! A whole run as pages.

use std::collections::VecDeque;

use pentacade_core::{InputError, Playback, Player, Recording};

use super::{MAX_PAGES, Page, Placed, Queue};
use crate::{Blocks, Happening, Shape, Well};

/// About a millisecond's worth.
const TICKS_A_SLICE: usize = 2000;
/// Every page holds what is left of its quiz, so a long run is given several short ones.
const MAX_QUIZ: usize = 200;

/// Plays a recording through, and makes a page of each piece that its first player locked and did
/// not take back. A page's quiz has the hold as it was, and the pieces that really came.
pub struct RunPages {
    playback: Playback<Blocks>,
    /// The oldest are let go once there are [`MAX_PAGES`].
    turns: VecDeque<Turn>,
    undone: Vec<Turn>,
    /// What was in view when the piece in play appeared, before any hold.
    seen: Option<Queue>,
}

struct Turn {
    page: Page,
    shape: Shape,
    seen: Queue,
}

impl RunPages {
    /// Nothing is played yet.
    pub fn new(recording: Recording<Blocks>) -> Result<Self, InputError> {
        let playback = Playback::new(recording)?;
        Ok(Self { playback, turns: VecDeque::new(), undone: Vec::new(), seen: None })
    }

    /// Plays for about a millisecond, and says whether the run has been played to its end.
    pub fn work(&mut self) -> bool {
        for _ in 0..TICKS_A_SLICE {
            if !self.playback.is_at_end() {
                self.step();
            }
        }
        self.playback.is_at_end()
    }

    /// Plays whatever is left. If no piece locked, the one page is the board at the end.
    pub fn finish(mut self) -> Vec<Page> {
        while !self.work() {}
        if self.turns.is_empty() {
            return vec![Page::of_well(&self.playback.game().wells()[0])];
        }
        let (mut pages, mut later) = (Vec::new(), Queue::default());
        for Turn { mut page, shape, mut seen } in self.turns.into_iter().rev() {
            let left = seen.after(shape).filter(|left| left.held == later.held);
            let unseen = left.and_then(|left| later.coming.strip_prefix(&left.coming[..]));
            seen.coming.extend(unseen.filter(|unseen| unseen.len() < MAX_QUIZ).unwrap_or(&[]));
            page.set_quiz(&seen);
            pages.push(page);
            later = seen;
        }
        pages.reverse();
        pages
    }

    fn step(&mut self) {
        let (tick, mut well) = (self.playback.tick(), self.playback.game().wells()[0].clone());
        let own = self.playback.step().iter().filter(|event| event.player == Player::ONE);
        let changes: Vec<_> = own.map(|event| &event.what).filter(changes_board).cloned().collect();
        self.look(&well);
        let mut changes = changes.iter();
        if changes.len() > 1 {
            // The boards within a tick are seen only by playing its inputs one at a time.
            let inputs = self.playback.recording().inputs();
            let due = inputs[inputs.partition_point(|timed| timed.0 < tick)..].iter();
            let due: Vec<_> = due.take_while(|timed| timed.0 == tick).map(|it| it.1).collect();
            for input in due.into_iter().filter(|input| input.player == Player::ONE) {
                let before = well.clone();
                well.control(input.control);
                let count = well.happenings.take().filter(|what| changes_board(&what)).count();
                changes.by_ref().take(count).for_each(|what| self.note(what, &before));
                self.look(&well);
            }
        }
        changes.for_each(|what| self.note(what, &well));
    }

    fn look(&mut self, well: &Well) {
        if well.falling().is_none() {
            self.seen = None;
        } else if !well.is_hold_spent() {
            self.seen = Some(Queue::seen_in(well));
        }
    }

    fn note(&mut self, what: &Happening, before: &Well) {
        let seen = self.seen.take();
        match *what {
            Happening::Locked { piece, cells } => {
                let placed = Placed::filling(piece.shape, cells);
                let page = Page { piece: placed, ..Page::new(before.board()) };
                let seen = seen.unwrap_or_else(|| Queue::seen_in(before));
                self.undone.clear();
                if self.turns.len() == MAX_PAGES {
                    self.turns.pop_front();
                }
                self.turns.push_back(Turn { page, shape: piece.shape, seen });
            }
            Happening::Undone => self.undone.extend(self.turns.pop_back()),
            Happening::Redone => self.turns.extend(self.undone.pop()),
            _ => {}
        }
    }
}

/// Garbage is left out, since within a tick it rises only after a lock or after them all.
fn changes_board(what: &&Happening) -> bool {
    use Happening::{Locked, Redone, Swept, Undone};
    matches!(what, Locked { .. } | Undone | Redone | Swept(_))
}

impl Page {
    /// A well as it stands, with the pieces that its player knows of as a quiz.
    pub fn of_well(well: &Well) -> Self {
        let mut page = Self::new(well.board());
        page.set_quiz(&Queue::known_in(well));
        page
    }
}
