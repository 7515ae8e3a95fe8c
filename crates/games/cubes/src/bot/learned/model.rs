//! The 3×3×6 well and the `basic` set in one word a stack, which is quick enough to learn from.

use crate::piece::Piece;
use crate::{Cell, PieceSet, Size, Well};

pub(super) const SIZE: Size = Size { width: 3, depth: 3, height: 6 };
pub(super) const COLUMNS: usize = 9;
pub(super) const LAYERS: usize = 6;

const FLOOR: u64 = (1 << COLUMNS) - 1;
/// Every cell of the first column.
const COLUMN: u64 = ((1 << (COLUMNS * LAYERS)) - 1) / FLOOR;
/// The cells with x = 0, and those with z = 0.
const FIRST_X: u64 = COLUMN * 0b001_001_001;
const FIRST_Z: u64 = COLUMN * 0b000_000_111;

/// A place is not judged if it leaves this many more holes than the piece must.
const HOPELESS_HOLES: u32 = 2;

/// A bit for each cube, by y, then z, then x.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Stack(u64);

impl Stack {
    pub(super) fn of(well: &Well) -> Self {
        Self(bits(well.cells()))
    }

    /// A bit for each of its cubes, lowest first.
    pub(super) fn column(self, index: usize) -> usize {
        // The product brings every ninth bit together, and nothing carries.
        const GATHER: u64 = 0x0101_0101_0101;
        ((self.0 >> index & COLUMN).wrapping_mul(GATHER) >> 40) as usize % (1 << LAYERS)
    }

    fn holes(self) -> u32 {
        let spread = |cover: u64, layers: usize| cover | cover >> (layers * COLUMNS);
        ([1, 2, 4].into_iter().fold(self.0, spread) ^ self.0).count_ones()
    }

    fn cleared(self) -> Self {
        let mut cubes = self.0;
        loop {
            let rows = cubes & cubes >> 1 & cubes >> 2;
            let full = rows & rows >> 3 & rows >> 6 & COLUMN;
            if full == 0 {
                return Self(cubes);
            }
            let below = (1 << full.trailing_zeros()) - 1;
            cubes = cubes & below | cubes >> COLUMNS & !below;
        }
    }
}

/// One orientation of a piece.
#[derive(Debug)]
struct Form {
    /// Its cubes, from the low corner of its box.
    cubes: u64,
    /// Where that corner may be in an empty well, and those places that are against the ceiling.
    corners: u64,
    highest: u64,
}

impl Form {
    fn of(piece: Piece) -> Self {
        let slack = SIZE.far_corner() - piece.pose().size.far_corner();
        let columns = || SIZE.columns().filter(|&(x, z)| x <= slack.x && z <= slack.z);
        let layer = |y| bits(columns().map(|(x, z)| Cell::new(x, y, z)));
        Self {
            cubes: bits(piece.cells().map(|cell| cell - piece.corner())),
            corners: (0..=slack.y).map(layer).sum(),
            highest: layer(slack.y),
        }
    }

    /// The corners at which it can come to rest by falling and sliding from the ceiling. Kicks
    /// reach most other places too, but a player who counts on all of them loses sooner.
    fn landings(&self, stack: Stack) -> u64 {
        let fits = places(self.cubes).fold(self.corners, |fits, cube| fits & !(stack.0 >> cube));
        let mut reached = fits & self.highest;
        loop {
            let along_x = (reached & !FIRST_X) >> 1 | reached << 1 & !FIRST_X;
            let along_z = (reached & !FIRST_Z) >> 3 | reached << 3 & !FIRST_Z;
            let further = (reached | along_x | along_z | reached >> COLUMNS) & fits;
            if further == reached {
                return reached & !(fits << COLUMNS);
            }
            reached = further;
        }
    }
}

/// One piece of the set.
#[derive(Debug)]
pub(super) struct Moves {
    entrance: u64,
    forms: Vec<Form>,
}

impl Moves {
    /// For each piece of `set`, which was made for a well of [`SIZE`].
    pub(super) fn of_each(set: &PieceSet) -> Vec<Self> {
        let of = |piece: Piece| {
            let turned = |rotation| {
                let mut turned = piece;
                turned.at.rotation = rotation;
                Form::of(turned)
            };
            let forms = piece.shape.distinct_rotations().map(turned).collect();
            Self { entrance: bits(piece.cells()), forms }
        };
        set.ids().map(|id| of(set.spawn(id))).collect()
    }

    /// Fills `after` with the stacks worth judging. There are none if the piece cannot enter.
    pub(super) fn outcomes(&self, stack: Stack, after: &mut Vec<Stack>) {
        after.clear();
        if stack.0 & self.entrance != 0 {
            return;
        }
        for form in &self.forms {
            let placed = |corner| Stack(stack.0 | form.cubes << corner).cleared();
            after.extend(places(form.landings(stack)).map(placed));
        }
        let fewest = after.iter().map(|stack| stack.holes()).min().unwrap_or(0);
        after.retain(|stack| stack.holes() < fewest + HOPELESS_HOLES);
    }
}

fn bits(cells: impl Iterator<Item = Cell>) -> u64 {
    cells.map(|Cell { x, y, z }| 1 << ((y * SIZE.depth + z) * SIZE.width + x)).sum()
}

/// Which bits are set.
fn places(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(place)
    })
}

#[cfg(test)]
mod tests {
    use pentacade_core::{Player, Rng, Seed};

    use super::*;
    use crate::bot::plan::straight_drops;

    #[test]
    fn the_model_has_each_straight_drop_that_is_not_hopeless() {
        let mut well = Well::new(SIZE);
        let set = PieceSet::built_in_for("basic", &well).unwrap();
        let (pieces, mut outcomes) = (Vec::from_iter(set.ids().zip(Moves::of_each(&set))), vec![]);
        let mut rng = Rng::new(Seed(0), "test", Player::ONE);
        for _ in 0..500 {
            let (id, moves) = rng.pick(&pieces).unwrap();
            let piece = set.spawn(*id);
            moves.outcomes(Stack::of(&well), &mut outcomes);
            assert_eq!(outcomes.is_empty(), !piece.fits(&well));
            let Some(fewest) = outcomes.iter().map(|it| it.holes()).min() else {
                well = well.emptied();
                continue;
            };
            let poses = piece.shape.distinct_rotations().map(|rotation| piece.shape.pose(rotation));
            let mut kept = Vec::new();
            for after in poses.flat_map(|pose| straight_drops(&well, pose)) {
                let holes: u32 = after.fills().map(|fill| fill.holes).sum();
                let is_kept = outcomes.contains(&Stack::of(&after));
                assert_eq!(is_kept, holes < fewest + HOPELESS_HOLES);
                kept.extend(is_kept.then_some(after));
            }
            well = rng.pick(&kept).cloned().unwrap_or_else(|| well.emptied());
        }
    }
}
