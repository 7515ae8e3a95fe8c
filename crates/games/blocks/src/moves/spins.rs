//! The places where a piece's last move can be a turn that counts as a spin.

use super::grid::Grid;
use super::reach::{Facings, Reach};
use super::rows::Rows;
use super::turns::{Table, with_table};
use crate::Shape;
use crate::pose::{CORNERS, WAYS};
use crate::turning::Kicks;

impl<W: Rows> Reach<'_, W> {
    /// Those of a T: any, and the full ones.
    #[inline(always)]
    pub(super) fn spins_by_corners(&self) -> [Facings<W>; 2] {
        let (free, mut cornered) = (CORNERS.map(|corner| self.free.seen(corner)), Grid::NONE);
        cornered.update(|x, _| {
            let [a, b, c, d] = [!free[0](x), !free[1](x), !free[2](x), !free[3](x)];
            a & b & (c | d) | c & d & (a | b)
        });
        let (mut any, mut full) =
            (self.turned_into(Table::Of(Shape::T, Kicks::Srs)), self.turned_into(Table::Deep));
        for facing in 0..4 {
            let (a, b) = (&free[facing], &free[(facing + 1) % 4]);
            any[facing].update(|x, rows| rows & cornered.beside(0)[x]);
            full[facing].update(|x, deep| any[facing].beside(0)[x] & (deep | !a(x) & !b(x)));
        }
        [any, full]
    }

    /// Those of another shape.
    #[inline(always)]
    pub(super) fn spins_by_immobility(&self) -> Facings<W> {
        let mut spins = with_table!(self.moves, |table| self.turned_into(table));
        for (spins, fits) in spins.iter_mut().zip(&self.fits) {
            let [a, b, c, d] = WAYS.map(|way| fits.seen(way));
            spins.update(|x, rows| rows & !(a(x) | b(x) | c(x) | d(x)));
        }
        spins
    }
}
