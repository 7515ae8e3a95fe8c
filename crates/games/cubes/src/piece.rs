//! The falling piece, and where it can go.

use pentacade_core::Hasher;

use crate::action::Motion;
use crate::pieces::Pose;
use crate::{Cell, Rotation, Shape, Turn, Well};

/// Where a shape is, and how it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    pub(crate) pivot: Cell,
    pub(crate) rotation: Rotation,
}

impl Placement {
    pub(crate) fn hash(self, hasher: &mut Hasher) {
        let Cell { x, y, z } = self.pivot;
        hasher.i32(x).i32(y).i32(z).u8(self.rotation.index() as u8);
    }
}

/// A shape at a place in the well.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece<'a> {
    pub(crate) shape: &'a Shape,
    pub(crate) at: Placement,
}

impl<'a> Piece<'a> {
    /// Where `shape` enters the empty `well`: against the ceiling and as near the middle as the
    /// floor allows, lying as it was drawn or else as flat as it can. `None` if it fits nowhere.
    pub(crate) fn spawn(shape: &'a Shape, well: &Well) -> Option<Self> {
        let size = well.size();
        let mut rotations: Vec<_> = shape.distinct_rotations().collect();
        rotations[1..].sort_by_key(|&rotation| shape.pose(rotation).size.height);
        rotations.into_iter().find_map(|rotation| {
            let pose = shape.pose(rotation);
            let slack = size.far_corner() - pose.size.far_corner();
            let corners = size.columns().map(|(x, z)| Cell::new(x, slack.y, z));
            let off_centre = |at: &Cell| (2 * at.x - slack.x).pow(2) + (2 * at.z - slack.z).pow(2);
            let corner = corners.filter(|&at| well.fits(pose, at)).min_by_key(off_centre)?;
            Some(Self { shape, at: Placement { pivot: corner - pose.low, rotation } })
        })
    }

    pub(crate) fn pose(self) -> &'a Pose {
        self.shape.pose(self.at.rotation)
    }

    /// The low corner of the box around it.
    pub(crate) fn corner(self) -> Cell {
        self.at.pivot + self.pose().low
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + 'a {
        self.shape.cubes().iter().map(move |&cube| self.at.pivot + self.at.rotation.apply(cube))
    }

    pub(crate) fn fits(self, well: &Well) -> bool {
        well.fits(self.pose(), self.corner())
    }

    /// `other` has the same shape.
    pub(crate) fn fills_same_cells(self, other: Self) -> bool {
        (self.corner(), self.pose().twin) == (other.corner(), other.pose().twin)
    }

    pub(crate) fn is_resting(self, well: &Well) -> bool {
        !self.shifted(Cell::DOWN).fits(well)
    }

    /// Where a hard drop leaves it.
    pub(crate) fn landed(self, well: &Well) -> Self {
        self.shifted(well.landing(self.pose(), self.corner()) - self.corner())
    }

    /// The piece after `motion`, if there is room.
    pub(crate) fn moved(self, motion: Motion, well: &Well) -> Option<Self> {
        match motion {
            Motion::Shift(step) => Some(self.shifted(step)).filter(|piece| piece.fits(well)),
            Motion::Turn(turn) => self.turned(turn, well),
        }
    }

    pub(crate) fn shifted(mut self, step: Cell) -> Self {
        self.at.pivot = self.at.pivot + step;
        self
    }

    fn turned(self, turn: Turn, well: &Well) -> Option<Self> {
        let mut turned = self;
        turned.at.rotation = self.at.rotation.then(turn);
        if turned.fits(well) {
            return Some(turned);
        }
        // Nothing in this order names a compass direction, so a kick is the same from every side:
        // shortest, then level before down before up, then whichever keeps the piece's bulk
        // nearest to where it was, and last by the piece's own axes.
        let swing = turned.pose().bulk - self.pose().bulk;
        let order = |kick: Cell| {
            (kick.dot(kick), kick.y.abs(), kick.y, kick.dot(swing), self.at.rotation.undo(kick))
        };
        let (least, most) = turned.kick_range(well);
        let mut best: Option<Cell> = None;
        for y in least.y..=most.y {
            for z in least.z..=most.z {
                for kick in (least.x..=most.x).map(|x| Cell::new(x, y, z)) {
                    let may_win = best.is_none_or(|best| kick.dot(kick) <= best.dot(best));
                    if may_win
                        && turned.shifted(kick).fits(well)
                        && best.is_none_or(|best| order(kick) < order(best))
                    {
                        best = Some(kick);
                    }
                }
            }
        }
        best.map(|kick| turned.shifted(kick))
    }

    /// The least and greatest kicks that leave its box inside the well, and around or next to the
    /// pivot's cell. That frees any shape from a wall, and is too short to jump one.
    fn kick_range(self, well: &Well) -> (Cell, Cell) {
        const MARGIN: Cell = Cell::new(1, 1, 1);
        let low = self.pose().low;
        let high = low + self.pose().size.far_corner();
        let least = (-high - MARGIN).zip(-low - self.at.pivot, i32::max);
        let most = (MARGIN - low).zip(well.size().far_corner() - high - self.at.pivot, i32::min);
        (least, most)
    }
}

#[cfg(test)]
mod tests {
    use pentacade_core::{Player, Rng, Seed};

    use super::*;
    use crate::{PieceSet, Size};

    const SIZE: Size = Size { width: 5, depth: 5, height: 6 };
    const SWING: Turn = Turn::about(Cell::new(0, 1, 0));

    /// Where a cell goes when the whole well is given a quarter turn.
    fn swung(cell: Cell) -> Cell {
        SWING.apply(cell) + Cell::new(0, 0, SIZE.depth - 1)
    }

    #[test]
    fn a_kick_is_the_shortest_and_the_same_from_every_side() {
        let set = PieceSet::built_in("extended").unwrap();
        let cube = set.shapes()[0].pose(Rotation::IDENTITY);
        let rotations: Vec<_> = Rotation::all().collect();
        let mut rng = Rng::new(Seed(0), "test", Player::ONE);
        let any_cell = |rng: &mut Rng| {
            let [x, y, z] = [5, 6, 5].map(|side| rng.below(side) as i32);
            Cell::new(x, y, z)
        };
        let mut kicks = 0;
        while kicks < 3000 {
            let (mut well, mut swung_well) = (Well::new(SIZE), Well::new(SIZE));
            for cell in (0..30).map(|_| any_cell(&mut rng)) {
                well.place(cube, cell);
                swung_well.place(cube, swung(cell));
            }
            let (pivot, rotation) = (any_cell(&mut rng), *rng.pick(&rotations).unwrap());
            let shape = rng.pick(set.shapes()).unwrap();
            let piece = Piece { shape, at: Placement { pivot, rotation } };
            if !piece.fits(&well) {
                continue;
            }
            let swing = |at: Placement| Placement {
                pivot: swung(at.pivot),
                rotation: at.rotation.then(SWING),
            };
            let axis = rng.pick(&rotations).unwrap().apply(Cell::DOWN);
            let turned = piece.turned(Turn::about(axis), &well);
            let twin = Piece { shape, at: swing(piece.at) }
                .turned(Turn::about(SWING.apply(axis)), &swung_well);
            assert_eq!(turned.map(|piece| swing(piece.at)), twin.map(|piece| piece.at));

            let Some(turned) = turned.filter(|turned| turned.at.pivot != pivot) else { continue };
            let kick = turned.at.pivot - pivot;
            let near =
                (0..27).map(|index| Cell::new(index % 3 - 1, index / 3 % 3 - 1, index / 9 - 1));
            let mut shorter = near.filter(|other| other.dot(*other) < kick.dot(kick));
            assert!(shorter.all(|other| !turned.shifted(other - kick).fits(&well)));
            kicks += 1;
        }
    }
}
