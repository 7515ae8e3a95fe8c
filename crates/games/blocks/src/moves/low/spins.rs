//! The landings where a T's last move can be a turn that counts as a spin.

use super::family::Jlt;
use super::flood::Flood;
use super::turns::Ends;
use super::{unrolled, write};
use crate::field::WIDTH;
use crate::moves::landings::SpinSpots;
use crate::moves::sheet::{Sheet, in_each_column};
use crate::pose::CORNERS;

impl<S: Sheet> Flood<S, Jlt> {
    /// Leaves `spins` alone if no landing has three corners filled.
    #[inline(always)]
    pub(super) fn write_spins(&self, filled: S, spins: &mut SpinSpots) {
        let free = S::of_words(in_each_column(!0)).without(filled);
        let mut open = [S::none(); 4];
        let mut landings = S::none();
        unrolled!(INDEX in [0, 1, 2, 3] {
            open[INDEX] = free.seen(CORNERS[INDEX]);
            landings = landings.or(self.landings::<INDEX>());
        });
        let [a, b, c, d] = open;
        let has_two_open = a.and(b).or(c.and(d)).or(a.or(b).and(c.or(d)));
        let cornered = landings.without(has_two_open);
        if cornered.is_empty() {
            return;
        }
        let [any, full] = spins.insert([[[0; WIDTH]; 4]; 2]);
        unrolled!(FACING in [0, 1, 2, 3] {
            let mut ends = Ends::none();
            let deep = self.turn_quarters_into::<FACING>(&mut ends);
            if self.turns_half {
                self.turn_half_into::<FACING>(&mut ends);
            }
            let spun = ends.gathered().and(cornered);
            let is_open_ahead = open[FACING].or(open[(FACING + 1) % 4]);
            write(spun, &mut any[FACING]);
            write(spun.without(is_open_ahead.without(deep)), &mut full[FACING]);
        });
    }
}
