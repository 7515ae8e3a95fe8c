//! What twists and parties tell the view.

use pentacade_core::Player;

use crate::{Cell, Crash, ItemKind};

/// Something that a step did besides its [`Event`](crate::Event)s. On
/// [`Event::Stepped`](crate::Event::Stepped), ask [`Snake::happenings`](crate::Snake::happenings).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Happening {
    /// Something other than food was put down.
    Appeared(ItemKind, Cell),
    /// Something was taken away with nobody's gain, such as a crate that was stuck.
    Vanished(ItemKind, Cell),
    /// A snake ate poison here.
    Poisoned(Player, Cell),
    /// A snake picked up a key here.
    TookKey(Player, Cell),
    /// The lock here opened.
    Unlocked(Cell),
    /// A snake pushed a crate to here.
    Pushed(Player, Cell),
    /// A crate reached the target here.
    Delivered(Cell),
    /// A snake's head and tail changed places.
    Swapped(Player),
    /// A snake was stopped by what is here, and is unhurt.
    Bumped(Player, Cell),
    /// A snake earned a rewind.
    EarnedRewind(Player),
    /// A snake spent a rewind on this crash, and the board is as it was some steps before.
    Rewound(Player, Crash),
    /// The walls of a party are about to close in.
    RingWarned,
    /// They closed in by one cell.
    RingClosed,
}
