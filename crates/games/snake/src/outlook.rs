//! Whether a snake can get out of where it is, given that tails move on.

use pentacade_core::Player;
use pentacade_core::review::Safety;

use crate::Cell;
use crate::field::{Content, Field};
use crate::traffic::Traffic;

/// How many cells the search for a winding way out may try.
const SEARCH_STEPS: u32 = 3000;

/// The worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum WayOut {
    /// Every path ends in a crash.
    None,
    /// The search gave up.
    NotFound,
    /// The snake has to wind about until its body makes way.
    Winding,
    /// It can go straight to the trail of its tail.
    Open,
}

pub(crate) struct Outlook {
    pub(crate) way_out: WayOut,
    /// The empty cells that are joined to the head.
    pub(crate) pocket: Vec<Cell>,
    length: usize,
}

struct Position<'a> {
    field: &'a Field,
    traffic: Traffic<'a>,
    player: Player,
    head: Cell,
    length: usize,
}

impl Outlook {
    pub(crate) fn now(field: &Field, player: Player, goal: Option<u32>) -> Self {
        let own = &field.serpents[player.index()];
        let (traffic, head, length) = (Traffic::of(field, player), own.head(), own.length());
        Position { field, traffic, player, head, length }.outlook(goal)
    }

    /// Once the head has gone on to `head`, which is clear. Where a rival's goes is not known.
    pub(crate) fn after(field: &Field, player: Player, goal: Option<u32>, head: Cell) -> Self {
        let (traffic, body) = Traffic::after(field, player, &[head]);
        let (head, length) = (body[body.len() - 1], body.len());
        Position { field, traffic, player, head, length }.outlook(goal)
    }

    /// A band for each kind of way out, and a place in it for the room beside the snake's length.
    pub(crate) fn safety(&self) -> Safety {
        let (least, most) = match self.way_out {
            WayOut::None => (1, 10),
            WayOut::NotFound => (10, 25),
            WayOut::Winding => (25, 45),
            WayOut::Open => (45, 100),
        };
        let room = self.pocket.len();
        Safety((least + (most - least) * room / (room + self.length)) as u8)
    }
}

impl Position<'_> {
    fn outlook(&self, goal: Option<u32>) -> Outlook {
        let pocket = self.traffic.pocket(self.head);
        let foods = pocket.iter().filter(|&&cell| self.is_food(cell)).count();
        let way_out = if self.traffic.reach(self.head, 0, |cell| self.is_trail(cell)).1.is_some() {
            WayOut::Open
        } else if goal.is_some_and(|goal| self.length + foods >= goal as usize) {
            WayOut::Winding
        } else if !self.may_open(&pocket) {
            WayOut::None
        } else {
            self.search()
        };
        Outlook { way_out, pocket, length: self.length }
    }

    fn is_food(&self, cell: Cell) -> bool {
        self.field.content(cell) == Content::Food
    }

    fn is_trail(&self, cell: Cell) -> bool {
        let is_own = self.field.content(cell) == Content::Snake(self.player);
        is_own && cell != self.head && self.traffic.has_snake(cell)
    }

    fn around(&self, cell: Cell) -> [Cell; 4] {
        self.field.board.around(cell)
    }

    /// Whether any snake beside the pocket makes way before the pocket is used up.
    fn may_open(&self, pocket: &[Cell]) -> bool {
        let last_step = pocket.len() as u32 + 1;
        let mut rim = pocket.iter().chain([&self.head]).flat_map(|&cell| self.around(cell));
        rim.any(|cell| self.traffic.is_clear(cell, last_step) && self.traffic.has_snake(cell))
    }

    /// Depth first, and hugging the sides, which wastes the fewest cells.
    fn search(&self) -> WayOut {
        let board = &self.field.board;
        let mut is_used = vec![false; board.area()];
        let mut path: Vec<Cell> = Vec::new();
        // A cell to try, the step that enters it, and the meals before it, which hold the tail back.
        let mut open = vec![(self.head, 0, 0)];
        for _ in 0..SEARCH_STEPS {
            let Some((cell, step, meals)) = open.pop() else { return WayOut::None };
            if self.is_trail(cell) || step as usize >= self.length + meals as usize {
                return WayOut::Winding;
            }
            path.drain(step as usize..).for_each(|left| is_used[board.index(left)] = false);
            path.push(cell);
            is_used[board.index(cell)] = true;
            let meals = meals + u32::from(step > 0 && self.is_food(cell));
            let is_free = |&cell: &Cell| {
                self.traffic.is_clear(cell, step + 1 - meals) && !is_used[board.index(cell)]
            };
            let first = open.len();
            open.extend(
                self.around(cell).into_iter().filter(is_free).map(|to| (to, step + 1, meals)),
            );
            open[first..].sort_by_key(|&(to, ..)| {
                self.around(to).iter().filter(|beside| !is_free(beside)).count()
            });
        }
        WayOut::NotFound
    }
}
