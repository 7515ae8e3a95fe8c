//! Four numbers that one instruction works on, for four contacts at once.
//!
//! Only operations that round alike on every processor are used: no `mul_add`, `recip` or sum across
//! lanes. `fast_min` and `fast_max` differ between processors on NaN, which no division here can make,
//! and in which of 0 and -0 they pick. So nothing may read the sign of a zero, and hashes leave it out.

pub(super) use wide::{CmpEq, CmpGt, CmpLe, CmpLt, f32x4 as Lanes};

pub(super) const LANES: usize = 4;

/// A plane vector in each lane.
#[derive(Clone, Copy, Default)]
pub(super) struct Vectors {
    pub(super) x: Lanes,
    pub(super) y: Lanes,
}

impl Vectors {
    #[inline]
    pub(super) fn dot(self, other: Self) -> Lanes {
        self.x * other.x + self.y * other.y
    }

    /// How far `other` points a quarter turn anticlockwise of it.
    #[inline]
    pub(super) fn cross(self, other: Self) -> Lanes {
        self.x * other.y - self.y * other.x
    }
}

#[inline]
pub(super) fn within(value: Lanes, limit: Lanes) -> Lanes {
    value.fast_max(-limit).fast_min(limit)
}
