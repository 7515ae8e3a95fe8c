//! How near a well is to topping out.

/// How near the stack is to the top, once the garbage on its way has risen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Danger {
    /// There is room.
    #[default]
    Calm,
    /// Six rows are left, or fewer.
    High,
    /// Three rows are left, or fewer.
    Critical,
}

/// Danger lasts until there are this many rows more, so that it does not flicker at its edge.
const ROWS_TO_RELAX: u32 = 2;

impl Danger {
    /// What it becomes with `room` rows left.
    pub(crate) fn with_room(self, room: u32) -> Self {
        // With no branch, since many wells take turns.
        let at =
            |high: u32, critical: u32| usize::from(room <= high) + usize::from(room <= critical);
        let (least, most) = (at(6, 3), at(6 + ROWS_TO_RELAX, 3 + ROWS_TO_RELAX));
        [Self::Calm, Self::High, Self::Critical][(self as usize).max(least).min(most)]
    }

    pub(crate) fn name(self) -> &'static str {
        ["calm", "high", "critical"][self as usize]
    }
}
