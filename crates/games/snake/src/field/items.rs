//! Putting things on the field, moving them and taking them away.

use pentacade_core::Player;

use super::{Content, Field};
use crate::{Cell, Item, ItemKind};

impl Content {
    /// What a cell holds with only this in it.
    pub(crate) fn of(kind: ItemKind) -> Self {
        match kind {
            ItemKind::Food => Self::Food,
            ItemKind::Target => Self::Empty,
            _ => Self::Item(kind),
        }
    }
}

impl Field {
    /// Where each item of `kind` is, oldest first.
    pub(crate) fn cells_of(&self, kind: ItemKind) -> impl Iterator<Item = Cell> + Clone {
        self.items.iter().filter(move |item| item.kind == kind).map(|item| item.cell)
    }

    pub(crate) fn count(&self, kind: ItemKind) -> usize {
        self.cells_of(kind).count()
    }

    /// The living snakes whose heads are on an item of `kind`, and where.
    pub(crate) fn heads_on(&self, kind: ItemKind) -> Vec<(Player, Cell)> {
        let heads = self.living().map(|(player, serpent)| (player, serpent.head()));
        heads.filter(|&(_, head)| self.cells_of(kind).any(|cell| cell == head)).collect()
    }

    pub(crate) fn food_mut(&mut self, cell: Cell) -> Option<&mut Item> {
        self.items.iter_mut().find(|item| item.kind == ItemKind::Food && item.cell == cell)
    }

    /// The other end of the food at `cell`, if that is a portal.
    pub(crate) fn partner(&self, cell: Cell) -> Option<Cell> {
        self.items.iter().find(|item| item.partner == Some(cell)).map(|item| item.cell)
    }

    /// Makes two foods portals to each other.
    pub(crate) fn pair(&mut self, one: Cell, other: Cell) {
        for (end, partner) in [(one, other), (other, one)] {
            if let Some(item) = self.food_mut(end) {
                item.partner = Some(partner);
            }
        }
    }

    /// `cell` is empty.
    pub(crate) fn put(&mut self, kind: ItemKind, cell: Cell) {
        self.set(cell, Content::of(kind));
        self.items.push(Item::new(kind, cell, Some(self.steps)));
        self.foods.extend((kind == ItemKind::Food).then_some(cell));
    }

    /// A food takes its partner with it. A snake that has moved in already is left alone.
    pub(crate) fn take(&mut self, kind: ItemKind, cell: Cell) {
        let partner = self.partner(cell).filter(|_| kind == ItemKind::Food);
        for cell in [cell].into_iter().chain(partner) {
            self.items.retain(|item| (item.kind, item.cell) != (kind, cell));
            self.foods.retain(|&food| (ItemKind::Food, food) != (kind, cell));
            if self.content(cell) == Content::of(kind) {
                self.vacate(cell);
            }
        }
    }

    /// Moves the food or crate at `from` to `to`, which is empty.
    pub(crate) fn shift(&mut self, from: Cell, to: Cell) {
        self.set(to, self.content(from));
        self.vacate(from);
        for item in &mut self.items {
            if item.cell == from && item.kind != ItemKind::Target {
                (item.cell, item.from, item.since) = (to, Some(from), Some(self.steps));
            } else if item.partner == Some(from) {
                item.partner = Some(to);
            }
        }
        self.foods.iter_mut().filter(|food| **food == from).for_each(|food| *food = to);
    }

    /// How many meals are out or on their way: a pair of portals is one, as is a target
    /// or a lock that is no door.
    pub(crate) fn servings_out(&self) -> usize {
        let is_serving = |item: &&Item| match item.kind {
            ItemKind::Food => item.partner.is_none_or(|partner| item.cell < partner),
            ItemKind::Lock => item.since.is_some(),
            kind => kind == ItemKind::Target,
        };
        self.items.iter().filter(is_serving).count()
    }
}
