//! The things that lie on the board.

use pentacade_core::Hasher;
use serde::Serialize;

use crate::Cell;

/// What an [`Item`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ItemKind {
    /// It makes a snake longer.
    Food,
    /// A wall that grew during the run.
    Hedge,
    /// A cell of shed skin, which is as hard as a wall.
    Skin,
    /// It makes a snake shorter.
    Poison,
    /// It opens a lock.
    Key,
    /// A wall, until a key opens it.
    Lock,
    /// It can be pushed, and turns into food on a target.
    Crate,
    /// A mark on the floor, so a snake may be on it too.
    Target,
}

impl ItemKind {
    /// Whether running into it is a crash.
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Hedge | Self::Skin | Self::Lock)
    }
}

/// One thing on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Item {
    /// What it is.
    pub kind: ItemKind,
    /// Where it is.
    pub cell: Cell,
    /// Where it was, if it flew or was pushed on the latest step.
    pub from: Option<Cell>,
    /// For food that flies, what its next move adds to x and y.
    pub flight: Option<[i16; 2]>,
    /// For food that is a portal, the other end.
    pub partner: Option<Cell>,
    /// The step of the round on which it came to its cell. What the setup placed has none.
    pub(crate) since: Option<u32>,
}

impl Item {
    pub(crate) fn new(kind: ItemKind, cell: Cell, since: Option<u32>) -> Self {
        Self { kind, cell, from: None, flight: None, partner: None, since }
    }

    pub(crate) fn add_to(&self, hasher: &mut Hasher) {
        let [x, y] = self.flight.unwrap_or_default();
        hasher.u8(self.kind as u8).i16(x).i16(y).bool(self.since.is_some());
        self.cell.add_to(hasher);
        self.partner.unwrap_or(self.cell).add_to(hasher);
    }
}
