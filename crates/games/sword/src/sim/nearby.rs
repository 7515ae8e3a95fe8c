//! Finds the bodies near a place without trying every one.

use super::figure::FigureItem;
use crate::Vector;

const COLUMN_WIDTH: f32 = 64.0;
/// Far more than rounding can move anything, so that none is missed at the edge of a search.
const SLACK: f32 = 1.0;

/// Bodies sorted into columns, and by height within each.
pub(super) struct Nearby<'a, 'w, 's> {
    sorted: Vec<(i32, f32, &'a FigureItem<'w, 's>)>,
    /// The furthest that any part of any body has been from where it now is, during this tick.
    extent: f32,
}

impl<'a, 'w, 's> Nearby<'a, 'w, 's> {
    pub(super) fn of(figures: &'a [FigureItem<'w, 's>]) -> Self {
        let file = |figure: &'a FigureItem<'w, 's>| {
            (column(figure.position.0.x), figure.position.0.y, figure)
        };
        let mut sorted: Vec<_> = figures.iter().map(file).collect();
        sorted.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        let extents = figures.iter().map(|figure| figure.size() + figure.path().length());
        Self { sorted, extent: extents.fold(0.0, f32::max) }
    }

    /// Every body that has come within `distance` of `at`, and some more, in no promised order.
    pub(super) fn around(
        &self,
        at: Vector,
        distance: f32,
    ) -> impl Iterator<Item = &'a FigureItem<'w, 's>> {
        let reach = distance + self.extent + SLACK;
        (column(at.x - reach)..=column(at.x + reach)).flat_map(move |column| {
            let place = |y| self.sorted.partition_point(|entry| (entry.0, entry.1) < (column, y));
            self.sorted[place(at.y - reach)..place(at.y + reach)].iter().map(|entry| entry.2)
        })
    }
}

fn column(x: f32) -> i32 {
    (x / COLUMN_WIDTH) as i32
}
