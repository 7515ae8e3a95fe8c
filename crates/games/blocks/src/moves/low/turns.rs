//! Where turns lead, from all the reached places at once.

use super::family::Family;
use super::flood::Flood;
use super::unrolled;
use crate::Turn;
use crate::moves::sheet::Sheet;
use crate::shape::{Facing, Offset};
use crate::turning::MOST_KICKS;

/// Where moves end, kept apart by how far right they go, from -2 to 2. A shift sideways is the
/// slowest kind, and this way all the moves share one of each.
pub(super) struct Ends<S>([S; 5]);

impl<S: Sheet> Ends<S> {
    #[inline(always)]
    pub(super) fn none() -> Self {
        Self([S::none(); 5])
    }

    #[inline(always)]
    pub(super) fn of_slides(from: S) -> Self {
        Self([S::none(), from, S::none(), from, S::none()])
    }

    #[inline(always)]
    fn add(&mut self, from: S, (right, up): Offset) {
        let ends = &mut self.0[(right + 2) as usize];
        *ends = ends.or(from.looking(-up));
    }

    /// All of them, whether or not the piece fits there.
    #[inline(always)]
    pub(super) fn gathered(self) -> S {
        let [far_left, left, here, right, far_right] = self.0;
        let near = left.beside(1).or(right.beside(-1));
        here.or(far_left.beside(2)).or(far_right.beside(-2)).or(near)
    }
}

impl<S: Sheet, F: Family> Flood<S, F> {
    /// Adds the ends of both quarter turns into a facing. Returns those of their deep kicks.
    #[inline(always)]
    pub(super) fn turn_quarters_into<const TO: usize>(&self, ends: &mut Ends<S>) -> S {
        let deep = self.kick::<TO, { Turn::Clockwise as usize }>(ends);
        deep.or(self.kick::<TO, { Turn::Anticlockwise as usize }>(ends))
    }

    #[inline(always)]
    pub(super) fn turn_half_into<const TO: usize>(&self, ends: &mut Ends<S>) {
        self.kick::<TO, { Turn::Half as usize }>(ends);
    }

    /// Tries each kick from the places where the earlier ones failed. Returns the deep one's ends.
    #[inline(always)]
    fn kick<const TO: usize, const TURN: usize>(&self, ends: &mut Ends<S>) -> S {
        const { assert!(MOST_KICKS == 6) };
        let mut trying = self.reached(const { start_of(TO, TURN) } as usize);
        let mut deep = S::none();
        unrolled!(KICK in [0, 1, 2, 3, 4, 5] {
            let kick = const { F::KICKS.nth(F::SHAPE, start_of(TO, TURN), Turn::ALL[TURN], KICK) };
            if let Some((right, up)) = kick {
                ends.add(trying, (right, up));
                if const { Turn::ALL[TURN].is_deep_kick(KICK) } {
                    deep = trying.seen((-right, -up));
                }
                trying = trying.without(self.fits[TO].seen((right, up)));
            }
        });
        let _ = trying;
        deep
    }
}

const fn start_of(to: usize, turn: usize) -> Facing {
    Turn::ALL[turn].undone_from(Facing::ALL[to])
}
