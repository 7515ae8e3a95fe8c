//! One player's well.

mod delay;
mod drill;
mod falling;
mod happenings;
mod input;
mod locking;
mod motion;
mod opening;
mod pace;
mod progress;
mod rising;
mod view;

use std::sync::Arc;

use pentacade_core::{DropGuard, Hasher, Player};

use self::delay::Delay;
pub(crate) use self::falling::Falling;
use self::happenings::Happenings;
pub(crate) use self::opening::Opening;
use self::pace::Pace;
pub use self::progress::Goal;
use crate::buttons::Buttons;
use crate::dealer::Dealer;
use crate::drills::Tracker;
use crate::fading::Fading;
use crate::garbage::Garbage;
use crate::history::History;
use crate::revision::Revision;
use crate::rules::Style;
use crate::scoring::Streaks;
use crate::splits::Splits;
use crate::{Board, Cell, Danger, Grade, Handling, Happening, Piece, Rules, Tally};

/// The state between two pieces, which is what undo goes back to.
#[derive(Clone)]
struct Position {
    board: Board,
    dealer: Dealer,
    garbage: Garbage,
    hold: Option<Piece>,
    tally: Tally,
    streaks: Streaks,
    splits: Splits,
    pace: Pace,
    /// The lines of earlier rounds, which do not count towards the level.
    earlier_lines: u64,
    is_topped_out: bool,
}

/// One player's board, pieces and totals.
#[derive(Clone)]
pub struct Well {
    rules: Arc<Rules>,
    revision: Revision,
    now: Position,
    /// `None` during a delay, and once the well has topped out or reached its goal.
    falling: Option<Falling>,
    delay: Option<Delay>,
    /// The ticks played.
    ticks: u64,
    /// `None` while the whole stack can be seen.
    fading: Option<Fading>,
    danger: Danger,
    announced_grade: Grade,
    is_hold_spent: bool,
    history: Option<Box<History<Position>>>,
    /// Not part of a position, since a drill has no undo.
    tracker: Option<Tracker>,
    handling: Handling,
    buttons: Buttons,
    pub(crate) guard: DropGuard,
    /// This tick's attacks, after cancelling.
    attacks: Vec<u32>,
    pub(crate) happenings: Happenings,
}

impl Well {
    pub(crate) fn new(
        opening: &Opening,
        revision: Revision,
        player: Player,
        tracker: Option<Tracker>,
    ) -> Self {
        let mut well = Self {
            rules: opening.rules.clone(),
            revision,
            now: opening.position(1, player),
            falling: None,
            delay: None,
            ticks: 0,
            fading: Fading::new(opening.rules.stack, 0),
            danger: Danger::Calm,
            announced_grade: Grade::E,
            is_hold_spent: false,
            history: None,
            tracker,
            handling: Handling::default(),
            buttons: Buttons::default(),
            guard: DropGuard::default(),
            attacks: Vec::new(),
            happenings: Happenings::of(player),
        };
        well.set_handling(Handling::default());
        well.raise(Garbage::take_dig_row);
        well.history = well.rules.undo.then(|| Box::new(History::new(well.now.clone())));
        well.next_piece();
        well.announce_changes();
        well.happenings.clear();
        well
    }

    pub(crate) fn set_handling(&mut self, handling: Handling) {
        self.handling = if self.is_classic() { Handling::classic() } else { handling };
    }

    /// Lets a tick pass, after its inputs.
    #[inline]
    pub(crate) fn tick(&mut self) {
        if self.hang(1) == 0 {
            self.tick_in_full();
        }
    }

    fn tick_in_full(&mut self) {
        self.guard.tick();
        self.tracker.iter_mut().for_each(|tracker| tracker.tick(self.now.tally.keys));
        if let Some((direction, repeats)) = self.buttons.tick(&self.handling) {
            self.shift(direction, repeats);
        }
        match self.rules.style {
            Style::Modern => {
                self.apply_gravity();
                self.settle();
                self.run_lock_delay();
            }
            Style::Classic => self.apply_classic_gravity(),
        }
        self.raise_overdue_garbage();
        self.run_delay();
        self.ticks += 1;
    }

    /// Ends a tick, once its attacks have arrived.
    #[inline(always)]
    pub(crate) fn announce_changes(&mut self) {
        let danger = self
            .danger
            .with_room((self.visible_height() as u32).saturating_sub(self.rows_threatened()));
        if std::mem::replace(&mut self.danger, danger) < danger {
            self.happenings.push(Happening::DangerRose(danger));
        }
        if let Some(grade) = self.grade()
            && std::mem::replace(&mut self.announced_grade, grade) < grade
        {
            self.happenings.push(Happening::GradeUp(grade));
        }
    }

    /// The height of the stack, once all that is on its way has risen.
    pub(crate) fn rows_threatened(&self) -> u32 {
        self.board().field().height().saturating_add(self.incoming_rows())
    }

    /// Shows the whole stack, for good.
    pub(crate) fn reveal(&mut self) {
        self.fading = None;
    }

    /// Shows a board that has been replaced, until it fades as a new one would.
    fn show_anew(&mut self) {
        self.fading = Fading::new(self.rules.stack, self.ticks);
    }

    pub(crate) fn take_attacks(&mut self) -> Vec<u32> {
        std::mem::take(&mut self.attacks)
    }

    pub(crate) fn receive_attack(&mut self, rows: u32) {
        self.now.garbage.queue(rows);
        self.happenings.push(Happening::GarbageQueued { rows });
    }

    /// Buttons and handling are left out: a replay may be taken over with others.
    pub(crate) fn hash(&self, hasher: &mut Hasher) {
        let now = &self.now;
        hasher.count(now.board.stack().len());
        for cell in now.board.stack().as_flattened() {
            hasher.u8(match cell {
                None => 0,
                Some(Cell::Piece(piece)) => piece.code(),
                Some(Cell::Garbage) => u8::MAX,
            });
        }
        now.dealer.hash(hasher);
        now.garbage.hash(hasher);
        now.tally.hash(hasher);
        hasher.u8(now.hold.map_or(0, Piece::code)).bool(self.is_hold_spent);
        hasher.u32(now.streaks.clears).u32(now.streaks.difficult).bool(now.is_topped_out);
        hasher.bool(self.can_undo()).bool(self.can_redo()).bool(self.falling.is_some());
        self.tracker.iter().for_each(|tracker| tracker.hash(hasher));
        if let Some(falling) = &self.falling {
            falling.hash(hasher);
        }
        if self.section().is_some() {
            hasher.u32(now.pace.level).bool(self.delay.is_some());
            self.delay.iter().for_each(|delay| delay.hash(hasher));
        }
    }
}
