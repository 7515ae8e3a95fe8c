//! Which kick each place of a board would take. It is worked out once for a whole flood.

use super::Moves;
use super::grid::{Grid, LANES, Reading};
use super::reach::Facings;
use super::rows::Rows;
use crate::Turn;
use crate::shape::Facing;
use crate::turning::MOST_KICKS;

const KICKS: usize = Facing::ALL.len() * Turn::ALL.len() * MOST_KICKS;

/// Each list goes by the facing turned into, the turn and the kick.
#[repr(C, align(64))]
pub(super) struct Tries<W> {
    /// The places where the earlier kicks fail. They need no margins, since they are only read
    /// together with a grid, but the list does at its ends.
    trying: [[W; LANES]; 1 + KICKS + 1],
    /// Where a kick starts, as seen from where it ends.
    back: [Option<Reading>; KICKS],
}

fn first_kick(to: Facing, turn: Turn) -> usize {
    (to as usize * Turn::ALL.len() + turn as usize) * MOST_KICKS
}

impl<W: Rows> Tries<W> {
    pub(super) const NONE: Self = Self { trying: [[W::NONE; _]; _], back: [None; _] };

    #[inline(always)]
    pub(super) fn find(&mut self, Moves { start, turning, turns, .. }: Moves, fits: &Facings<W>) {
        for &turn in turns {
            for from in Facing::ALL {
                let (to, mut failed) = (turn.applied_to(from), fits[from as usize]);
                let kicks = turning.kicks.of(start.shape, from, turn);
                for (index, (right, up)) in (first_kick(to, turn)..).zip(kicks) {
                    self.trying[1 + index].copy_from_slice(failed.beside(0));
                    self.back[index] = Some(Reading::of((-right, -up)));
                    let fitted = fits[to as usize].seen((right, up));
                    failed.update(|x, rows| rows & !fitted(x));
                }
            }
        }
    }

    /// Adds the places that the kicks which `count` lead to from `sources`, whether or not the
    /// piece fits there.
    #[inline(always)]
    pub(super) fn turn_into(
        &self,
        to: Facing,
        sources: &Facings<W>,
        entered: &mut Grid<W>,
        count: impl Fn(Turn, usize) -> bool,
    ) {
        // The facing before this one has just been written, and is best read last.
        for turn in [Turn::Anticlockwise, Turn::Half, Turn::Clockwise] {
            let (sources, first) = (&sources[turn.undone_from(to) as usize], first_kick(to, turn));
            for kick in 0..MOST_KICKS {
                let Some(back) = self.back[first + kick] else { break };
                if count(turn, kick) {
                    let three_sets = self.trying[first + kick..][..3].as_flattened();
                    let (sources, trying) = (back.columns(sources), back.middle_of(three_sets));
                    entered.update(|x, rows| rows | back.rows(sources[x] & trying[x]));
                }
            }
        }
    }
}
