//! Counts sequences of placements, to compare the generator with others.

use pentacade_core::InputError;

use super::batch::Batch;
use super::{Landings, Motion, Moves, Vectors};
use crate::field::Field;
use crate::pose::Pose;
use crate::shape::parse_queue;
use crate::turning::Turning;
use crate::{Board, Shape, Turn};

/// Each piece multiplies the work by about 25, so a longer queue would take days.
const MAX_DEPTH: usize = 9;

/// Counts the sequences of distinct placements of the pieces in `queue`, on an empty board or the
/// one in `fumen`. There is no hold and no half turn, a piece starts with its centre at (4, 19),
/// and full rows clear.
///
/// ```
/// assert_eq!(pentacade_blocks::perft("IO", None), Ok(153));
/// ```
pub fn perft(queue: &str, fumen: Option<&str>) -> Result<u64, InputError> {
    let shapes = parse_queue(queue, MAX_DEPTH)?;
    let board = fumen.map(Board::from_fumen).transpose()?.unwrap_or_default();
    let (&first, rest) = shapes
        .split_first()
        .ok_or_else(|| InputError::at_key("queue", "is empty; give piece letters, such as IOL"))?;
    Ok(count(&[*board.field()], first, rest, Vectors::widest()))
}

/// The sequences that start from any of `fields`.
fn count(fields: &[Field], shape: Shape, rest: &[Shape], vectors: Vectors) -> u64 {
    let start = Pose::spawn(shape).offset((0, -1));
    let turns = &[Turn::Clockwise, Turn::Anticlockwise];
    let moves = Moves {
        start,
        motion: Motion::Free,
        turning: Turning::default(),
        turns,
        counts_spins: false,
    };
    let mut counter = Counter { rest, vectors, children: Vec::new(), nodes: 0 };
    let mut batch = Batch::new(moves);
    vectors.run(
        #[inline(always)]
        || {
            for (index, field) in fields.iter().enumerate() {
                let mut is_full = false;
                if Batch::takes(field, shape) {
                    is_full = batch.push(field);
                } else if field.fits(start) {
                    counter.follow_one(field, moves);
                }
                if is_full || index + 1 == fields.len() {
                    batch.flush(
                        vectors,
                        #[inline(always)]
                        |batch| counter.follow(batch),
                    );
                }
            }
        },
    );
    counter.nodes
}

struct Counter<'a> {
    rest: &'a [Shape],
    vectors: Vectors,
    children: Vec<Field>,
    nodes: u64,
}

impl Counter<'_> {
    /// Counts the sequences that begin with one of the landings in `batch`.
    #[inline(always)]
    fn follow(&mut self, batch: &Batch) {
        if self.rest.is_empty() {
            self.nodes += batch.count();
            return;
        }
        batch.for_each(
            #[inline(always)]
            |field, pose| self.add_child(field, pose),
        );
        self.count_children();
    }

    /// The same for a stack that is too high for a batch.
    fn follow_one(&mut self, field: &Field, moves: Moves) {
        Landings::on(field, moves, self.vectors).for_each(|pose, _| self.add_child(field, pose));
        self.count_children();
    }

    #[inline(always)]
    fn add_child(&mut self, field: &Field, pose: Pose) {
        let last = self.children.len();
        self.children.extend_from_slice(std::slice::from_ref(field));
        self.children[last].place(pose);
    }

    fn count_children(&mut self) {
        self.nodes += match self.rest.split_first() {
            Some((&next, rest)) => count(&self.children, next, rest, self.vectors),
            None => self.children.len() as u64,
        };
        self.children.clear();
    }
}
