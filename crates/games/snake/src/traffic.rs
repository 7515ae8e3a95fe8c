//! When each cell will be clear, and where a snake can get to in time.

use pentacade_core::Player;

use crate::field::Field;
use crate::step::Move;
use crate::{Board, Cell, Direction, Serpent, Twist};

const NEVER: u32 = u32::MAX;

/// The first step, counted from now, on which each cell can be entered if no snake grows.
#[derive(Clone)]
pub(crate) struct Traffic<'a> {
    field: &'a Field,
    board: &'a Board,
    clear_at: Vec<u32>,
    /// The last step on which the cells where the ring closes next can be entered.
    ring_after: u32,
}

/// The cells that a search reached.
pub(crate) struct Reach<'a> {
    board: &'a Board,
    /// Nearest first.
    pub(crate) cells: Vec<Cell>,
    /// The step on which each cell is reached, or [`NEVER`], and from where.
    arrivals: Vec<(u32, Cell)>,
}

impl<'a> Traffic<'a> {
    /// As it is for `player`, whose steps do not count while its snake rests.
    pub(crate) fn of(field: &'a Field, player: Player) -> Self {
        let own = &field.serpents[player.index()];
        let mut traffic = Self::of_rivals(field, player, 0);
        traffic.add_own(own.cells().rev());
        traffic
    }

    /// As it will be once `player`'s snake has gone along `path`, which is clear, with its body
    /// then, tail first. Where rivals' heads go is not known.
    pub(crate) fn after(field: &'a Field, player: Player, path: &[Cell]) -> (Self, Vec<Cell>) {
        let own = &field.serpents[player.index()];
        let (&end, way_there) = path.split_last().expect("a path has a step");
        let arrival = field.arrival(end, own.heading());
        let trail = own.cells().rev().chain(way_there.iter().copied()).chain([arrival.head.cell]);
        let left_behind = path.len() - usize::from(arrival.meal.is_some());
        let mut body: Vec<_> = trail.skip(left_behind).collect();
        if arrival.meal.is_some() && field.twists.has(Twist::Swap) {
            body.reverse();
        }
        let mut traffic = Self::of_rivals(field, player, path.len() as u32);
        traffic.add_own(body.iter().copied());
        (traffic, body)
    }

    /// All but `player`'s snake, once that has taken `steps`.
    fn of_rivals(field: &'a Field, player: Player, steps: u32) -> Self {
        let (board, steps) = (&*field.board, steps + field.serpents[player.index()].counters.rest);
        let ring_after = field.ring.steps_left.map_or(NEVER, |left| left.saturating_sub(steps));
        let mut traffic = Self { field, board, clear_at: vec![0; board.area()], ring_after };
        traffic.avoid(|cell| !field.is_open(cell));
        if field.ring.depth > 0 {
            let closed = board.cells().filter(|&cell| field.ring.covers(board, cell));
            closed.for_each(|cell| traffic.hold(cell, NEVER));
        }
        for (_, rival) in field.living().filter(|&(other, _)| other != player) {
            for (step, cell) in (1 + rival.counters.rest..).zip(rival.cells().rev()) {
                traffic.hold(cell, step.saturating_sub(steps));
            }
        }
        traffic
    }

    /// Adds the player's own snake, tail first, and its twin.
    fn add_own(&mut self, cells: impl Iterator<Item = Cell>) {
        for (step, cell) in (1..).zip(cells) {
            self.hold(cell, step);
            if self.field.twists.has(Twist::Twin) {
                self.hold(self.board.opposite(cell), step);
            }
        }
    }

    fn hold(&mut self, cell: Cell, until: u32) {
        let clear_at = &mut self.clear_at[self.board.index(cell)];
        *clear_at = until.max(*clear_at);
    }

    /// Shuts for good the cells of the items that are `unwanted`.
    pub(crate) fn avoid(&mut self, unwanted: impl Fn(Cell) -> bool) {
        let cells = self.field.items.iter().map(|item| item.cell);
        cells.filter(|&cell| unwanted(cell)).for_each(|cell| self.hold(cell, NEVER));
    }

    pub(crate) fn has_snake(&self, cell: Cell) -> bool {
        (1..NEVER).contains(&self.clear_at[self.board.index(cell)])
    }

    /// The ways that `serpent` can go without hitting anything, straight on first.
    pub(crate) fn moves(&self, serpent: &Serpent) -> impl Iterator<Item = (Direction, Cell)> {
        let (head, heading) = (serpent.head(), serpent.heading());
        let is_turn = move |&way: &Direction| way != heading && way != heading.opposite();
        let ways = [heading].into_iter().chain(Direction::EACH.into_iter().filter(is_turn));
        ways.map(move |way| (way, self.board.step(head, way))).filter(|&(way, cell)| {
            let Move { head, meal, .. } = self.field.arrival(cell, way);
            // A meal holds the tail back.
            self.board.is_floor(head.cell) && self.is_clear(head.cell, u32::from(meal.is_none()))
        })
    }

    /// Searches outwards from `start`, which is entered on `first_step`, up to the first cell that
    /// `is_goal`.
    pub(crate) fn reach(
        &self,
        start: Cell,
        first_step: u32,
        is_goal: impl Fn(Cell) -> bool,
    ) -> (Reach<'a>, Option<Cell>) {
        self.spread(vec![start], first_step, 1, is_goal)
    }

    /// Everywhere that any of `heads` can get to.
    pub(crate) fn reach_of(&self, heads: Vec<Cell>) -> Reach<'a> {
        self.spread(heads, 0, 1, |_| false).0
    }

    /// The cells with no snake on them that are joined to `start`.
    pub(crate) fn pocket(&self, start: Cell) -> Vec<Cell> {
        self.spread(vec![start], 0, 0, |_| false).0.cells.split_off(1)
    }

    /// Each cell takes `pace` steps, so that at 0 no snake moves on.
    fn spread(
        &self,
        starts: Vec<Cell>,
        first_step: u32,
        pace: u32,
        is_goal: impl Fn(Cell) -> bool,
    ) -> (Reach<'a>, Option<Cell>) {
        let board = self.board;
        let mut arrivals = vec![(NEVER, Cell::new(0, 0)); board.area()];
        starts.iter().for_each(|&start| arrivals[board.index(start)] = (first_step, start));
        let (mut cells, mut done) = (starts, 0);
        while let Some(&cell) = cells.get(done).filter(|&&cell| !is_goal(cell)) {
            done += 1;
            let step = arrivals[board.index(cell)].0 + pace;
            for next in board.around(cell) {
                // Most neighbours have been reached, so that is asked first.
                let is_new = board.contains(next) && arrivals[board.index(next)].0 == NEVER;
                if is_new && self.is_clear(next, step) {
                    arrivals[board.index(next)] = (step, cell);
                    cells.push(next);
                }
            }
        }
        let goal = cells.get(done).copied();
        (Reach { board, cells, arrivals }, goal)
    }

    #[inline(always)]
    pub(crate) fn is_clear(&self, cell: Cell, step: u32) -> bool {
        self.board.is_floor(cell)
            && self.clear_at[self.board.index(cell)] <= step
            && (step <= self.ring_after || !self.field.ring.is_next(self.board, cell))
    }
}

impl Reach<'_> {
    /// The step on which `cell` is reached, if it is.
    pub(crate) fn step_of(&self, cell: Cell) -> Option<u32> {
        Some(self.arrivals[self.board.index(cell)].0).filter(|&step| step != NEVER)
    }

    /// The cells from the start to `end`, which was reached.
    pub(crate) fn path_to(&self, end: Cell) -> Vec<Cell> {
        let before =
            |&cell: &Cell| Some(self.arrivals[self.board.index(cell)].1).filter(|&it| it != cell);
        let mut path: Vec<Cell> = std::iter::successors(Some(end), before).collect();
        path.reverse();
        path
    }
}
