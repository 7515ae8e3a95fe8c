//! What lies on the board in one round: the snakes, the food and whatever twists bring.

mod ground;
mod items;
mod opening;

use std::sync::Arc;

use pentacade_core::{Hasher, Player, Rng};

pub(crate) use self::ground::Locks;
use crate::party::Ring;
use crate::twists::Mix;
use crate::{Board, Cell, Happening, Item, ItemKind, Serpent};

/// What is in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Empty,
    Food,
    /// Any item but a food or a target.
    Item(ItemKind),
    Snake(Player),
    /// Floor that no snake can get to.
    WalledOff,
    /// A wall, a portal, or floor that the ring has closed over.
    Fixed,
}

#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub(crate) board: Arc<Board>,
    pub(crate) twists: Mix,
    pub(crate) serpents: Vec<Serpent>,
    /// Oldest first.
    pub(crate) items: Vec<Item>,
    /// The cells of the items that are food.
    pub(crate) foods: Vec<Cell>,
    pub(crate) ring: Ring,
    /// Steps in this round.
    pub(crate) steps: u32,
    /// How many meals have been served in this round, besides those that the setup placed.
    pub(crate) servings: u32,
    /// What the latest step did.
    pub(crate) happenings: Vec<Happening>,
    contents: Vec<Content>,
    /// How much floor is in play.
    floor: usize,
}

impl Field {
    /// Becomes `other`, which has the same board and seats, with nothing allocated.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        let Self { twists, ring, steps, servings, floor, .. } = *other;
        (self.twists, self.ring, self.floor) = (twists, ring, floor);
        (self.steps, self.servings) = (steps, servings);
        self.serpents.iter_mut().zip(&other.serpents).for_each(|(it, other)| it.copy_from(other));
        self.items.clone_from(&other.items);
        self.foods.clone_from(&other.foods);
        self.happenings.clone_from(&other.happenings);
        self.contents.copy_from_slice(&other.contents);
    }

    /// The snakes that have not crashed.
    pub(crate) fn living(&self) -> impl Iterator<Item = (Player, &Serpent)> + Clone {
        let seated = (0..).map(Player).zip(&self.serpents);
        seated.filter(|(_, serpent)| serpent.crash.is_none())
    }

    /// What is in `cell`. Everything off the board is fixed.
    pub(crate) fn content(&self, cell: Cell) -> Content {
        if self.board.contains(cell) {
            self.contents[self.board.index(cell)]
        } else {
            Content::Fixed
        }
    }

    pub(crate) fn set(&mut self, cell: Cell, content: Content) {
        self.contents[self.board.index(cell)] = content;
    }

    /// Empties `cell`, or leaves it to the ring if that has closed over it.
    pub(crate) fn vacate(&mut self, cell: Cell) {
        let is_closed = self.ring.covers(&self.board, cell);
        self.set(cell, if is_closed { Content::Fixed } else { Content::Empty });
    }

    /// Takes up to `cells` off a snake's tail, and says how many.
    pub(crate) fn shorten(&mut self, player: Player, cells: usize) -> usize {
        let lost = self.serpents[player.index()].drop_tail(cells);
        lost.iter().for_each(|&cell| self.vacate(cell));
        lost.len()
    }

    /// Whether snakes cover all of the floor.
    pub(crate) fn is_full(&self) -> bool {
        self.room() == 0
    }

    /// Puts a food on an empty cell, each as likely, if there is one. Counting off the empty cells
    /// takes one draw and one pass however few there are, unlike drawing until one is hit.
    pub(crate) fn add_food(&mut self, rng: &mut Rng) -> Option<Cell> {
        let empty = self.room().checked_sub(self.foods.len()).filter(|&empty| empty > 0)?;
        let chosen = rng.below(empty as u32) as usize;
        let mut empties =
            self.contents.iter().enumerate().filter(|&(_, content)| *content == Content::Empty);
        let cell = self.board.cell(empties.nth(chosen)?.0);
        self.put(ItemKind::Food, cell);
        Some(cell)
    }

    /// How much floor has no snake or wall on it.
    fn room(&self) -> usize {
        let walls = if self.twists.is_empty() { 0 } else { self.walls_grown() };
        self.floor.saturating_sub(walls + self.serpents.iter().map(Serpent::length).sum::<usize>())
    }

    /// What twists and parties add to the state.
    pub(crate) fn add_extras_to(&self, hasher: &mut Hasher) {
        hasher.u32(self.steps).u32(self.servings).count(self.items.len());
        self.items.iter().for_each(|item| item.add_to(hasher));
        self.serpents.iter().for_each(|serpent| serpent.counters.add_to(hasher));
        self.ring.add_to(hasher);
        self.twists.add_to(hasher);
    }
}
