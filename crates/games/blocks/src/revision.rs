//! What differs between the revisions of the rules.

/// The revision of the rules that a run is played by.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Revision(pub(crate) u16);

impl Revision {
    /// Whether a piece that locks above the well is forgiven when it clears a row.
    pub(crate) fn forgives_a_high_clear(self) -> bool {
        self.0 >= 2
    }

    /// Whether a piece that was soft-dropped is judged for finesse like any other.
    pub(crate) fn judges_soft_drops(self) -> bool {
        self.0 >= 2
    }
}
