//! Counts sequences of placements, to compare the generator with others.

use pentacade_core::InputError;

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
    Ok(count(board.field(), first, rest, Vectors::widest()))
}

/// It asks for one board's landings at a time, as the bot's search does.
fn count(field: &Field, shape: Shape, rest: &[Shape], vectors: Vectors) -> u64 {
    let (mut landings, mut last, mut nodes) = (Landings::none(), Landings::none(), 0);
    if !find(&mut landings, field, shape, vectors) {
        return 0;
    }
    let Some((&next, rest)) = rest.split_first() else { return landings.count().into() };
    vectors.run_narrow(
        #[inline(always)]
        || {
            landings.for_each(
                #[inline(always)]
                |pose, _| {
                    let mut child = *field;
                    child.place(pose);
                    if !rest.is_empty() {
                        nodes += count(&child, next, rest, vectors);
                    } else if find(&mut last, &child, next, vectors) {
                        nodes += u64::from(last.count());
                    }
                },
            );
        },
    );
    nodes
}

/// Finds the landings of a new piece, unless its start is blocked. Says whether it did.
#[inline(always)]
fn find(landings: &mut Landings, field: &Field, shape: Shape, vectors: Vectors) -> bool {
    let start = Pose::spawn(shape).offset((0, -1));
    let moves = Moves {
        start,
        motion: Motion::Free,
        turning: Turning::default(),
        turns: &[Turn::Clockwise, Turn::Anticlockwise],
        counts_spins: false,
    };
    // A new piece is in columns 3 to 6, and few stacks come near it.
    let is_clear = field.0[3..=6].iter().fold(0, |any, column| any | column) >> start.y == 0;
    let can_start = is_clear || field.fits(start);
    if can_start {
        landings.find(field, moves, vectors);
    }
    can_start
}
