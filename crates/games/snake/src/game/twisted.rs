//! What a view may ask about twists and parties.

use pentacade_core::Player;

use crate::twists::{dark, rewind};
use crate::{Cell, Happening, Item, Ring, Snake, Twist};

impl Snake {
    /// The twists that are on, a surprise's included, in the order of [`Twist::ALL`].
    pub fn twists(&self) -> impl Iterator<Item = Twist> + use<> {
        self.field.twists.iter()
    }

    /// Whether `twist` is on.
    pub fn has_twist(&self, twist: Twist) -> bool {
        self.field.twists.has(twist)
    }

    /// Everything that lies on the board, food included, oldest first.
    pub fn items(&self) -> &[Item] {
        &self.field.items
    }

    /// What the latest step did besides its events.
    pub fn happenings(&self) -> &[Happening] {
        &self.field.happenings
    }

    /// In the dark, how many cells from its head a seated player's snake lights. Else `None`.
    pub fn light_radius(&self, player: Player) -> Option<u32> {
        self.has_twist(Twist::Dark).then(|| dark::radius(&self.serpents()[player.index()]))
    }

    /// Whether players can see `cell`.
    pub fn is_lit(&self, cell: Cell) -> bool {
        dark::is_lit(&self.field, cell)
    }

    /// How many rewinds a seated player holds, if that twist is on.
    pub fn rewinds(&self, player: Player) -> Option<u32> {
        self.has_twist(Twist::Rewind).then(|| rewind::held(&self.serpents()[player.index()]))
    }

    /// The walls that close in on a party.
    pub fn ring(&self) -> Ring {
        self.field.ring
    }

    /// Whether the ring has closed over `cell`. A snake may still be sliding out of it.
    pub fn is_closed(&self, cell: Cell) -> bool {
        self.ring().covers(self.board(), cell)
    }

    /// Whether the ring is about to close over `cell`.
    pub fn is_closing(&self, cell: Cell) -> bool {
        self.ring().is_warning() && self.ring().is_next(self.board(), cell)
    }
}
