//! Choosing the few moments that mattered.

use std::cmp::Reverse;

use super::{Findings, Grade, Judgement};
use crate::Tick;

const FEWEST: usize = 3;
const MOST: usize = 5;
/// A slip follows from one about as bad that came this few moves and this little time before.
const AFTERMATH_MOVES: usize = 3;
const AFTERMATH_MILLIS: u32 = 8000;

/// A moment that mattered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moment {
    /// When its move began.
    pub tick: Tick,
    /// Why it mattered.
    pub kind: MomentKind,
    /// Its place in [`Findings::moves`]. Only the point of no return can be without one.
    pub index: Option<usize>,
}

/// Why a moment mattered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentKind {
    /// It is the point of no return, however its move was graded.
    NoReturn,
    /// Its move was a [`Grade::Blunder`].
    Blunder,
    /// Its move was a [`Grade::Mistake`].
    Mistake,
    /// Its move was [`Grade::Good`].
    Good,
}

impl Judgement {
    /// Whether this move is the reason to give for a moment of this kind. The run can turn on a
    /// move in which the coach sees nothing wrong, so only a slip explains the point of no return.
    pub fn explains(&self, kind: MomentKind) -> bool {
        kind != MomentKind::NoReturn || self.grade.is_slip()
    }
}

impl Findings {
    /// Three to five moments in order, or fewer if fewer stand out: the point of no return, the
    /// worst slips and the best moves. They can change until the review is done.
    pub fn moments(&self) -> Vec<Moment> {
        let point = self.no_return().map(|tick| Moment {
            tick,
            kind: MomentKind::NoReturn,
            index: self.move_at(tick),
        });
        let ranked = |is_wanted: fn(Grade) -> bool| {
            let is_taken = |index| point.is_some_and(|point| point.index == Some(index));
            let mut indices: Vec<_> = (0..self.moves.len())
                .filter(|&index| is_wanted(self.moves[index].grade) && !is_taken(index))
                .collect();
            indices.sort_by_key(|&index| {
                let Judgement { tick, grade, weight, .. } = self.moves[index];
                let is_too_late = point.is_some_and(|point| tick > point.tick);
                (Reverse(grade), is_too_late, Reverse(weight))
            });
            indices
        };
        let mut good = ranked(|grade| grade == Grade::Good).into_iter();
        let (aftermath, causes): (Vec<_>, Vec<_>) =
            ranked(Grade::is_slip).into_iter().partition(|&index| self.follows_a_slip(index));

        let mut moments = Vec::from_iter(point);
        let mut fill = |count: usize, indices: &mut dyn Iterator<Item = usize>| {
            let room = count.saturating_sub(moments.len());
            moments.extend(indices.take(room).map(|index| self.moment_of(index)));
        };
        fill(MOST, &mut good.by_ref().take(1));
        fill(MOST, &mut causes.into_iter());
        fill(MOST, &mut good.by_ref().take(1));
        fill(FEWEST, &mut aftermath.into_iter().chain(good));
        moments.sort_by_key(|moment| moment.tick);
        moments
    }

    /// The slip that was under way at `tick`, or else the move that began there.
    fn move_at(&self, tick: Tick) -> Option<usize> {
        let is_under_way =
            |judged: &Judgement| judged.tick == tick || (judged.tick..judged.shown).contains(&tick);
        let slip = self.moves.iter().rposition(|it| it.grade.is_slip() && is_under_way(it));
        slip.or_else(|| self.moves.iter().position(|judged| judged.tick == tick))
    }

    fn follows_a_slip(&self, index: usize) -> bool {
        let (slip, span) = (&self.moves[index], self.tick_rate.ticks_in_millis(AFTERMATH_MILLIS));
        let mut before = self.moves[..index].iter().rev().take(AFTERMATH_MOVES);
        // A trifle explains no far heavier slip.
        let least = (slip.grade, slip.weight - slip.weight / 3);
        before.any(|it| (it.grade, it.weight) >= least && it.tick.0 + span >= slip.tick.0)
    }

    fn moment_of(&self, index: usize) -> Moment {
        let kind = match self.moves[index].grade {
            Grade::Blunder => MomentKind::Blunder,
            Grade::Mistake => MomentKind::Mistake,
            Grade::Good | Grade::Fine => MomentKind::Good,
        };
        Moment { tick: self.moves[index].tick, kind, index: Some(index) }
    }
}
