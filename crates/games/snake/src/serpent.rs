//! One player's snake: its body, its queue of turns and its fate.

use std::collections::VecDeque;
use std::mem::take;

use pentacade_core::{Action, Hasher, InputError, Player};

use crate::twists::Counters;
use crate::{Board, Cell, Direction};

const MAX_QUEUED_TURNS: usize = 3;
const LEAST_LENGTH: usize = 2;

/// One cell of a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    /// Where it is.
    pub cell: Cell,
    /// The way that the snake was moving when it came into this cell.
    pub entered: Direction,
    /// Whether the snake ate here. The meal stays in this cell as the body slides over it, and so
    /// travels from head to tail.
    pub swallowed: bool,
}

/// What a snake can hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The edge of the board.
    Edge,
    /// A wall within the board, a solid [`Item`](crate::Item) or a party's closing ring.
    Wall,
    /// This player's body, which may be the snake's own or its twin's.
    Body(Player),
    /// The head of a rival that was at least as long.
    Head,
}

/// How a snake died. It stays where it was before the step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crash {
    /// The cell that it tried to enter, which is just off the board for [`Obstacle::Edge`].
    pub cell: Cell,
    /// The way that it was going.
    pub direction: Direction,
    /// What was there.
    pub obstacle: Obstacle,
}

/// One player's snake.
#[derive(Clone, Debug)]
pub struct Serpent {
    body: VecDeque<Segment>,
    turns: VecDeque<Direction>,
    vacated: Option<Segment>,
    has_moved: bool,
    /// The way that it went on the latest step, if it moved or crashed.
    pub(crate) went: Option<Direction>,
    pub(crate) crash: Option<Crash>,
    pub(crate) score: u64,
    pub(crate) counters: Counters,
}

impl Serpent {
    /// A snake on `cells`, which are floor, head first. Errors name the setup's `key`.
    pub(crate) fn new(board: &Board, cells: &[Cell], key: &str) -> Result<Self, InputError> {
        let mut body = VecDeque::with_capacity(cells.len());
        for (index, (&cell, &behind)) in cells.iter().zip(cells.iter().skip(1)).enumerate() {
            // Two ways join the same cells on a wrapping board two wide. The plain one is meant.
            let plain = Direction::EACH.into_iter().find(|&way| behind.towards(way) == cell);
            let any = || Direction::EACH.into_iter().find(|&way| board.step(behind, way) == cell);
            let entered = plain.or_else(any).ok_or_else(|| {
                let key = format!("{key}[{}]", index + 1);
                InputError::at_key(key, format!("{behind} is not next to {cell}"))
            })?;
            body.push_back(Segment { cell, entered, swallowed: false });
        }
        let (Some(&Segment { entered, .. }), Some(&cell)) = (body.back(), cells.last()) else {
            return Err(InputError::at_key(key, "a snake needs a head and at least one more cell"));
        };
        body.push_back(Segment { cell, entered, swallowed: false });
        let (turns, counters) = Default::default();
        Ok(Self {
            body,
            turns,
            vacated: None,
            has_moved: false,
            went: None,
            crash: None,
            score: 0,
            counters,
        })
    }

    /// Becomes `other`, in the room that it has.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        let (mut body, mut turns) = (take(&mut self.body), take(&mut self.turns));
        body.clone_from(&other.body);
        turns.clone_from(&other.turns);
        *self = Self { body, turns, ..*other };
    }

    /// Its cells, head first.
    pub fn segments(&self) -> impl DoubleEndedIterator<Item = Segment> + ExactSizeIterator + Clone {
        self.body.iter().copied()
    }

    /// How many cells it has: at least two.
    pub fn length(&self) -> usize {
        self.body.len()
    }

    /// Where its head is.
    pub fn head(&self) -> Cell {
        self.body[0].cell
    }

    /// The way that it last moved, or faces at the start.
    pub fn heading(&self) -> Direction {
        self.body[0].entered
    }

    /// The turn that its next step takes.
    pub fn next_turn(&self) -> Option<Direction> {
        self.turns.front().copied()
    }

    /// What its tail left on the latest step: nothing if it grew, crashed or has yet to move.
    pub fn vacated(&self) -> Option<Segment> {
        self.vacated
    }

    /// Whether the latest step moved it: not before a round's first step, while a twist holds it
    /// still, or once it has crashed.
    pub fn has_moved(&self) -> bool {
        self.has_moved
    }

    /// How it died in this round.
    pub fn crash(&self) -> Option<Crash> {
        self.crash
    }

    /// Its points, over all rounds.
    pub fn score(&self) -> u64 {
        self.score
    }

    pub(crate) fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator {
        self.segments().map(|segment| segment.cell)
    }

    pub(crate) fn tail(&self) -> Cell {
        self.body[self.body.len() - 1].cell
    }

    /// Queues a turn and says so, unless it repeats or reverses the last one or the queue is full.
    pub(crate) fn queue_turn(&mut self, direction: Direction) -> bool {
        let last = self.turns.back().copied().unwrap_or(self.heading());
        let is_turn = direction != last && direction != last.opposite();
        let is_taken = is_turn && self.turns.len() < MAX_QUEUED_TURNS;
        if is_taken {
            self.turns.push_back(direction);
        }
        is_taken
    }

    /// The way that this step goes.
    pub(crate) fn take_turn(&mut self) -> Direction {
        self.turns.pop_front().unwrap_or(self.heading())
    }

    #[inline(always)]
    pub(crate) fn advance(&mut self, head: Segment) {
        self.body.push_front(head);
        self.vacated = if head.swallowed { None } else { self.body.pop_back() };
        (self.has_moved, self.went) = (true, Some(head.entered));
    }

    /// Sits a step out.
    pub(crate) fn stay(&mut self) {
        (self.vacated, self.has_moved, self.went) = (None, false, None);
    }

    /// Forgets its turns and sits out `steps`, so that its player can find it again.
    pub(crate) fn pause(&mut self, steps: u32) {
        (self.vacated, self.has_moved) = (None, false);
        self.turns.clear();
        self.counters.rest = steps;
    }

    /// Takes up to `cells` off its tail, and gives them.
    pub(crate) fn drop_tail(&mut self, cells: usize) -> Vec<Cell> {
        let kept = self.length().saturating_sub(cells).max(LEAST_LENGTH);
        self.vacated = None;
        self.body.drain(kept..).map(|segment| segment.cell).collect()
    }

    /// The way that its tail points.
    pub(crate) fn way_back(&self) -> Direction {
        self.body[self.length() - 2].entered.opposite()
    }

    /// Makes its tail its head.
    pub(crate) fn reverse(&mut self) {
        let mut way = self.heading();
        for segment in &mut self.body {
            let left_by = std::mem::replace(&mut way, segment.entered);
            segment.entered = left_by.opposite();
        }
        self.body.make_contiguous().reverse();
    }

    pub(crate) fn die(&mut self, crash: Crash) {
        (self.crash, self.vacated, self.has_moved) = (Some(crash), None, false);
        self.went = Some(crash.direction);
        self.turns.clear();
    }

    pub(crate) fn add_to(&self, hasher: &mut Hasher) {
        hasher.count(self.length());
        self.cells().for_each(|cell| cell.add_to(hasher));
        hasher.u8(self.heading().number()).count(self.turns.len());
        for turn in &self.turns {
            hasher.u8(turn.number());
        }
        hasher.bool(self.crash.is_some()).u64(self.score);
    }
}
