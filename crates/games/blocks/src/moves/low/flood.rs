//! Floods a new piece's moves from the sky into the places under cover.

use std::hint::black_box;
use std::marker::PhantomData;

use super::family::{Family, to_twin};
use super::turns::Ends;
use super::unrolled;
use crate::moves::sheet::{Sheet, in_each_column};

pub(super) struct Flood<S, F> {
    pub(super) fits: [S; 4],
    /// The places of `fits` that nothing has led to yet.
    unreached: [S; 4],
    pub(super) turns_half: bool,
    family: PhantomData<F>,
}

impl<S: Sheet, F: Family> Flood<S, F> {
    #[inline(always)]
    pub(super) fn run(fits: [S; 4], turns_half: bool) -> Self {
        let mut flood = Self { fits, unreached: [S::none(); 4], turns_half, family: PhantomData };
        let top = S::of_words(in_each_column(1));
        unrolled!(FACING in [0, 1, 2, 3] {
            if const { FACING < F::FACINGS } {
                flood.unreached[FACING] = fits[FACING].without_falls_from(top);
                flood.slide::<FACING>();
            } else if const { F::FACINGS == 2 } {
                let twin = flood.unreached[FACING ^ 2];
                flood.unreached[FACING] = twin.seen(const { to_twin::<F>(FACING) });
            }
        });
        while !flood.has_all_landings() && (flood.go_round() || turns_half && flood.turn_half()) {}
        flood
    }

    #[inline(always)]
    pub(super) fn reached(&self, facing: usize) -> S {
        self.fits[facing].without(self.unreached[facing])
    }

    /// Those of a distinct facing, and of its twin.
    #[inline(always)]
    pub(super) fn landings<const FACING: usize>(&self) -> S {
        self.fits[FACING].resting().without(self.missed::<FACING>())
    }

    /// The places that are reached neither in this facing nor in its twin.
    #[inline(always)]
    fn missed<const FACING: usize>(&self) -> S {
        if const { F::FACINGS == 2 } {
            let twin = self.unreached[FACING ^ 2].seen(const { to_twin::<F>(FACING) });
            self.unreached[FACING].and(twin)
        } else {
            self.unreached[FACING]
        }
    }

    #[inline(always)]
    fn has_all_landings(&self) -> bool {
        let mut missed = S::none();
        unrolled!(FACING in [0, 1, 2, 3] {
            if const { FACING < F::FACINGS } {
                missed = missed.or(self.missed::<FACING>());
            }
        });
        missed.is_empty()
    }

    /// Makes one more slide or quarter turn into each facing. Says whether any place is new.
    #[inline(always)]
    fn go_round(&mut self) -> bool {
        if const { F::FACINGS == 1 } {
            return !self.slide::<0>().is_empty();
        }
        let mut entered = S::none();
        // No quarter turn joins opposite facings, so the processor can work on both at once.
        unrolled!(TO in [0, 2, 1, 3] {
            let mut ends = Ends::of_slides(self.reached(TO));
            self.turn_quarters_into::<TO>(&mut ends);
            entered = entered.or(self.enter(TO, ends.gathered()));
        });
        !entered.is_empty()
    }

    /// The same with half turns, which seldom lead anywhere that the others do not.
    #[inline(always)]
    fn turn_half(&mut self) -> bool {
        if const { F::FACINGS == 1 } {
            return false;
        }
        // Or the compiler would work out their kicks before the first round, needed or not.
        let (fits, mut entered) = (black_box(self.fits), S::none());
        let mut flood = Self { fits, ..*self };
        unrolled!(TO in [0, 1, 2, 3] {
            let mut ends = Ends::none();
            flood.turn_half_into::<TO>(&mut ends);
            entered = entered.or(flood.enter(TO, ends.gathered()));
        });
        self.unreached = flood.unreached;
        !entered.is_empty()
    }

    #[inline(always)]
    fn slide<const FACING: usize>(&mut self) -> S {
        let reached = self.reached(FACING);
        self.enter(FACING, reached.beside(-1).or(reached.beside(1)))
    }

    /// Reaches those of `places` that are new, and falls from them. Returns them.
    #[inline(always)]
    fn enter(&mut self, facing: usize, places: S) -> S {
        let entered = places.and(self.unreached[facing]);
        self.unreached[facing] = self.unreached[facing].without_falls_from(entered);
        entered
    }
}
