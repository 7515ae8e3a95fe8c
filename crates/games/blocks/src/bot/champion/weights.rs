//! What the strongest bot notices, and how much it likes each thing.

/// The heights past which a stack is a worry, and a danger.
pub(super) const TALL: i32 = 9;
pub(super) const HIGH: i32 = 13;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Trait {
    /// For each row that a move sends or cancels.
    Attack,
    /// For each of those, times the pieces still to come in the line.
    Haste,
    Single,
    Double,
    Triple,
    Quad,
    MiniSpin,
    SpinSingle,
    SpinDouble,
    SpinTriple,
    PerfectClear,
    /// For a T that clears nothing by a spin.
    WastedT,
    /// After every move, for the square of the height past [`HIGH`].
    Peril,
    /// Heights count the garbage that has risen or is on its way.
    Height,
    /// For the square of the height past [`TALL`].
    Tall,
    /// For the square of the height past [`TALL`] where pieces enter.
    Crowding,
    /// For each row of it.
    Garbage,
    /// For each empty cell with a filled one somewhere above it.
    Hole,
    /// For each of those that a piece could slide into.
    Ledge,
    /// For each row with a hole.
    SpoiltRow,
    /// For each of the first few filled cells above a column's highest hole.
    Cover,
    /// For each change between filled and empty along a row.
    Transition,
    /// For each row of difference between neighbouring columns, apart from the deepest.
    Step,
    /// For the square of each such difference.
    Cliff,
    /// For the square of the depth of each other gap one column wide.
    Shaft,
    /// For each row, up to four, that waits only for an I.
    ReadyRow,
    /// For where the deepest column is, if it has such rows.
    WellAtWall,
    WellByWall,
    WellInside,
    /// For a slot that a T can spin into, for each row that it would clear, and for two.
    Slot,
    SlotRow,
    WholeSlot,
    /// For each row of a slot while a T is in view.
    SlotWithT,
    /// For a back-to-back chain, and for each piece of a combo.
    Chain,
    Combo,
    SpareT,
    SpareI,
}

pub(crate) const TRAITS: usize = Trait::SpareI as usize + 1;

/// In hundredths of a row of attack or so. `./bench fit blocks` prints them.
pub(crate) const WEIGHTS: [(Trait, i32); TRAITS] = [
    (Trait::Attack, 131),
    (Trait::Haste, -1),
    (Trait::Single, -37),
    (Trait::Double, -72),
    (Trait::Triple, -188),
    (Trait::Quad, -2),
    (Trait::MiniSpin, -176),
    (Trait::SpinSingle, -27),
    (Trait::SpinDouble, 5),
    (Trait::SpinTriple, 0),
    (Trait::PerfectClear, 4),
    (Trait::WastedT, -172),
    (Trait::Peril, -1),
    (Trait::Height, -6),
    (Trait::Tall, -24),
    (Trait::Crowding, 1),
    (Trait::Garbage, -1),
    (Trait::Hole, -157),
    (Trait::Ledge, 50),
    (Trait::SpoiltRow, -24),
    (Trait::Cover, -26),
    (Trait::Transition, -51),
    (Trait::Step, -11),
    (Trait::Cliff, -9),
    (Trait::Shaft, -13),
    (Trait::ReadyRow, -7),
    (Trait::WellAtWall, 4),
    (Trait::WellByWall, 12),
    (Trait::WellInside, 26),
    (Trait::Slot, 110),
    (Trait::SlotRow, 107),
    (Trait::WholeSlot, 57),
    (Trait::SlotWithT, 15),
    (Trait::Chain, 114),
    (Trait::Combo, 6),
    (Trait::SpareT, 41),
    (Trait::SpareI, 15),
];
