//! Where turns lead, into every place of a board at once.
//!
//! The code is compiled once for each table of kicks and each facing. With every shift known, a
//! kick is a few instructions and has no branch.

use super::grid::Grid;
use super::reach::Reach;
use super::rows::Rows;
use crate::shape::Facing;
use crate::turning::{Kicks, MOST_KICKS};
use crate::{Shape, Turn};

/// Which kicks are followed.
#[derive(Clone, Copy)]
pub(super) enum Follow {
    All,
    /// Those that make any T-spin a full one.
    Deep,
}

type Table = (Shape, Kicks, Follow);

impl<W: Rows> Reach<'_, W> {
    /// Makes `entered` the places in `to` that turns lead to, whether or not the piece fits there.
    #[inline(never)]
    pub(super) fn turn_into(&self, to: Facing, follow: Follow, entered: &mut Grid<W>) {
        use Follow::{All, Deep};
        use Kicks::{Srs, SrsPlus};
        use Shape::{I, T};
        self.vectors.run(
            #[inline(always)]
            || {
                // Every other shape that turns has the kicks of a T.
                *entered = match (self.moves.start.shape, self.moves.turning.kicks, follow) {
                    (_, _, Deep) => self.turned_by((T, Srs, Deep), to),
                    (I, Srs, All) => self.turned_by((I, Srs, All), to),
                    (I, SrsPlus, All) => self.turned_by((I, SrsPlus, All), to),
                    (_, _, All) => self.turned_by((T, Srs, All), to),
                }
            },
        );
    }

    #[inline(always)]
    fn turned_by(&self, table: Table, to: Facing) -> Grid<W> {
        match to {
            Facing::North => self.turned(table, Facing::North),
            Facing::East => self.turned(table, Facing::East),
            Facing::South => self.turned(table, Facing::South),
            Facing::West => self.turned(table, Facing::West),
        }
    }

    #[inline(always)]
    fn turned(&self, table: Table, to: Facing) -> Grid<W> {
        let mut entered = Grid::NONE;
        entered.update(
            #[inline(always)]
            |x, _| {
                any_of(
                    &Turn::ALL,
                    #[inline(always)]
                    |_, turn| {
                        let allowed = W::of(u64::from(self.turns >> turn as u8 & 1).wrapping_neg());
                        allowed & self.kicked(table, to, turn, x)
                    },
                )
            },
        );
        entered
    }

    /// A kick ends on a place if it starts from a source, and no earlier one fits from there.
    #[inline(always)]
    fn kicked(&self, (shape, kicks, follow): Table, to: Facing, turn: Turn, x: usize) -> W {
        let from = turn.undone_from(to);
        let (sources, fits) = (&self.sources[from as usize], &self.fits[to as usize]);
        let shifts = kicks.shifts(shape, from, turn);
        any_of(
            shifts,
            #[inline(always)]
            |index, (right, up)| {
                let fits_sooner = any_of(
                    &shifts[..index],
                    #[inline(always)]
                    |_, sooner| fits.seen((sooner.0 - right, sooner.1 - up))(x),
                );
                let is_followed = matches!(follow, Follow::All) || turn.is_deep_kick(index);
                if is_followed { sources.seen((-right, -up))(x) & !fits_sooner } else { W::NONE }
            },
        )
    }
}

/// All the rows that `rows` gives for an item and its index. It is written out, since a loop might
/// not be unrolled.
#[inline(always)]
fn any_of<T: Copy, W: Rows>(items: &[T], rows: impl Fn(usize, T) -> W) -> W {
    macro_rules! at {
        ($($index:literal)*) => {{
            const { assert!([$($index),*].len() == MOST_KICKS) };
            $((if $index < items.len() { rows($index, items[$index]) } else { W::NONE }))|*
        }};
    }
    at!(0 1 2 3 4 5)
}
