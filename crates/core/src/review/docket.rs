//! What coaches that try each move against better ones have in common.

use std::collections::VecDeque;

use super::{Grade, Judgement, Thought};

/// The moves that a coach has yet to judge, and the trial of the oldest.
pub struct Docket<Move, Trial> {
    waiting: VecDeque<Move>,
    trial: Option<Trial>,
}

impl<Move, Trial> Default for Docket<Move, Trial> {
    fn default() -> Self {
        Self { waiting: VecDeque::new(), trial: None }
    }
}

impl<Move, Trial> Extend<Move> for Docket<Move, Trial> {
    fn extend<Moves: IntoIterator<Item = Move>>(&mut self, moves: Moves) {
        self.waiting.extend(moves);
    }
}

impl<Move, Trial> Docket<Move, Trial> {
    /// A coach's [`think`](super::Coach::think). `open` begins a move's trial, and `slice` does a
    /// little of it, giving the judgement once there is one.
    pub fn think(
        &mut self,
        open: impl FnOnce(Move) -> Trial,
        slice: impl FnOnce(&mut Trial) -> Option<Judgement>,
    ) -> Thought {
        if self.trial.is_none() {
            self.trial = self.waiting.pop_front().map(open);
        }
        let Some(trial) = &mut self.trial else { return Thought::Idle };
        let Some(judgement) = slice(trial) else { return Thought::Busy };
        self.trial = None;
        Thought::Judged(Box::new(judgement))
    }
}

/// Turns what a move lost, in its coach's own units, into a grade and a weight.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    /// The least loss of a slip.
    pub mistake: u64,
    /// The least of a blunder.
    pub blunder: u64,
    /// The same for a fault that covers nothing, which is easier to put right.
    pub open_blunder: u64,
    /// The loss whose weight is 50.
    pub half_weight: u64,
}

impl Scale {
    /// The weight of a slip.
    pub fn weight(self, loss: u64) -> u8 {
        (100 * loss / (loss + self.half_weight)) as u8
    }

    /// That of a move with no fault to point at, much of whose loss is a matter of taste.
    pub fn fine_weight(self, loss: u64) -> u8 {
        self.weight(loss.min(self.mistake) / 2)
    }

    /// The grade of a slip that covered so many cells.
    pub fn grade(self, loss: u64, covered: usize) -> Grade {
        let blunder = if covered == 0 { self.open_blunder } else { self.blunder };
        if loss >= blunder { Grade::Blunder } else { Grade::Mistake }
    }
}
