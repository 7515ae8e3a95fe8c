//! The shape of the open ground: what can be reached, and where a new wall would do no harm.

use std::collections::BTreeMap;

use super::{Content, Field};
use crate::{Cell, Direction, ItemKind, Serpent};

/// The eight cells round one, in order.
const ROUND: [[i16; 2]; 8] = [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]];
/// Hedges and skin cover at most one cell in this many.
const FLOOR_PER_WALL: usize = 6;
/// Nothing harmful appears this near a head.
const ELBOW_ROOM: u32 = 3;

/// Whether a search goes through locks, and so too through food that is a portal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Locks {
    Shut,
    Opened,
}

impl Field {
    /// Whether a snake can be in `cell`, once any other has gone by.
    #[inline(always)]
    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        match self.content(cell) {
            Content::Fixed | Content::WalledOff => false,
            Content::Item(kind) => !kind.is_solid(),
            Content::Empty | Content::Food => true,
            Content::Snake(_) => !self.ring.covers(&self.board, cell),
        }
    }

    /// For each cell, whether a living snake can get there.
    pub(crate) fn reachable(&self, locks: Locks) -> Vec<bool> {
        let is_unlocked =
            |cell| locks == Locks::Opened && self.content(cell) == Content::Item(ItemKind::Lock);
        let mut is_reached = vec![false; self.board.area()];
        let mut frontier: Vec<_> = self.living().map(|(_, serpent)| serpent.head()).collect();
        let pairs = self.items.iter().filter_map(|item| Some((item.cell, item.partner?)));
        let leaps: BTreeMap<_, _> = pairs.filter(|_| locks == Locks::Opened).collect();
        while let Some(cell) = frontier.pop() {
            for next in self.board.around(cell).into_iter().chain(leaps.get(&cell).copied()) {
                if (self.is_open(next) || is_unlocked(next))
                    && !std::mem::replace(&mut is_reached[self.board.index(next)], true)
                {
                    frontier.push(next);
                }
            }
        }
        is_reached
    }

    /// How many of the four ways from `cell` are open. With one, it is a dead end.
    pub(crate) fn exits(&self, cell: Cell) -> usize {
        self.board.around(cell).into_iter().filter(|&next| self.is_open(next)).count()
    }

    /// Whether a wall in `cell` would cut nothing off and make no dead end. It cuts nothing off if
    /// the open cells round it are one unbroken arc, since a path through it can go that way.
    pub(crate) fn may_block(&self, cell: Cell) -> bool {
        let is_open = ROUND.map(|offset| self.is_open(self.board.shifted(cell, offset)));
        let arcs = (0..8).filter(|&place| is_open[place] && !is_open[(place + 1) % 8]).count();
        let is_by_portal = Direction::EACH.iter().any(|&to| self.board.passage(cell, to).is_some());
        let is_dead_end = |next| self.is_open(next) && self.exits(next) <= 2;
        arcs <= 1 && !is_by_portal && !self.board.around(cell).into_iter().any(is_dead_end)
    }

    /// Whether there is nothing but floor, snakes and the edge round `cell`, and it may be blocked.
    pub(crate) fn stands_alone(&self, cell: Cell) -> bool {
        let is_bare = |near: Cell| {
            !self.board.contains(near)
                || matches!(self.content(near), Content::Empty | Content::Snake(_))
        };
        ROUND.iter().all(|&offset| is_bare(self.board.shifted(cell, offset)))
            && self.may_block(cell)
    }

    /// Whether every player would have time to steer round something new in `cell`.
    pub(crate) fn is_out_of_the_way(&self, cell: Cell) -> bool {
        let is_far = |serpent: &Serpent| {
            let ahead = |cell: &Cell| Some(self.board.step(*cell, serpent.heading()));
            let mut path = std::iter::successors(Some(serpent.head()), ahead);
            self.board.distance(serpent.head(), cell) > ELBOW_ROOM
                && !path.by_ref().take(2 * ELBOW_ROOM as usize + 1).any(|next| next == cell)
        };
        self.living().all(|(_, serpent)| is_far(serpent))
    }

    pub(crate) fn has_room_for_a_wall(&self) -> bool {
        self.walls_grown() < self.floor / FLOOR_PER_WALL
    }

    pub(super) fn walls_grown(&self) -> usize {
        self.count(ItemKind::Hedge) + self.count(ItemKind::Skin)
    }
}
