//! Where turns lead, into every place of a board at once.
//!
//! The code is compiled once for each table of kicks and each facing. With every shift known, a
//! kick is a few instructions and has no branch.

use super::grid::Grid;
use super::reach::{Facings, Reach};
use super::rows::Rows;
use crate::shape::Facing;
use crate::turning::{Kicks, MOST_KICKS};
use crate::{Shape, Turn};

/// Which kicks are followed.
#[derive(Clone, Copy)]
pub(super) enum Table {
    /// All those of a shape.
    Of(Shape, Kicks),
    /// Those that make any T-spin a full one.
    Deep,
}

/// Does `$work` with the table of `$moves` as a constant.
macro_rules! with_table {
    ($moves:expr, |$table:ident| $work:expr) => {{
        use $crate::Shape::{I, T};
        use $crate::turning::Kicks::{Srs, SrsPlus};
        match ($moves.start.shape, $moves.turning.kicks) {
            (I, Srs) => {
                let $table = Table::Of(I, Srs);
                $work
            }
            (I, SrsPlus) => {
                let $table = Table::Of(I, SrsPlus);
                $work
            }
            // Every other shape that turns has the kicks of a T.
            _ => {
                let $table = Table::Of(T, Srs);
                $work
            }
        }
    }};
}
pub(super) use with_table;

impl<W: Rows> Reach<'_, W> {
    /// [`turned`](Self::turned) for each facing.
    #[inline(always)]
    pub(super) fn turned_into(&self, table: Table) -> Facings<W> {
        [
            self.turned(table, Facing::North),
            self.turned(table, Facing::East),
            self.turned(table, Facing::South),
            self.turned(table, Facing::West),
        ]
    }

    /// The places in `to` that turns lead to, whether or not the piece fits there.
    #[inline(always)]
    pub(super) fn turned(&self, table: Table, to: Facing) -> Grid<W> {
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
    fn kicked(&self, table: Table, to: Facing, turn: Turn, x: usize) -> W {
        let from = turn.undone_from(to);
        let (sources, fits) = (&self.sources[from as usize], &self.fits[to as usize]);
        let shifts = match table {
            Table::Of(shape, kicks) => kicks.shifts(shape, from, turn),
            Table::Deep => Kicks::Srs.shifts(Shape::T, from, turn),
        };
        any_of(
            shifts,
            #[inline(always)]
            |index, (right, up)| {
                let fits_sooner = any_of(
                    &shifts[..index],
                    #[inline(always)]
                    |_, sooner| fits.seen((sooner.0 - right, sooner.1 - up))(x),
                );
                let is_followed = !matches!(table, Table::Deep) || turn.is_deep_kick(index);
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
