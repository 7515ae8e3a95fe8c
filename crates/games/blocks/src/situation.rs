//! A well with no clock, as the Tetris Bot Protocol tells of one.

use std::collections::VecDeque;
use std::sync::{Arc, LazyLock};

use crate::bot::champion::Champion;
use crate::bot::outlook::Outlook;
use crate::bot::plan::Plan;
use crate::bot::search::{Search, Taste};
use crate::bot::skill::Skill;
use crate::field::{Field, HEIGHT, VISIBLE_ROWS, WIDTH, rows_below};
use crate::moves::{Landings, Motion, Moves, Vectors};
use crate::pose::Pose;
use crate::scoring::{Feat, Streaks};
use crate::{Landing, Rules, Shape, Turn};

static USUAL_RULES: LazyLock<Arc<Rules>> = LazyLock::new(|| Arc::new(Rules::endless()));
/// Many games have no half turn.
const QUARTER_TURNS: [Turn; 2] = [Turn::Clockwise, Turn::Anticlockwise];

/// A stack and its pieces, under the usual rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Situation {
    /// As [`Board::columns`](crate::Board::columns) gives them.
    pub columns: [u64; WIDTH],
    /// The piece in play, and then those that are known to follow.
    pub queue: VecDeque<Shape>,
    /// The piece in the hold.
    pub hold: Option<Shape>,
    /// How many pieces in a row have cleared.
    pub clears_in_a_row: u32,
    /// Whether the last clear was a quad or a spin.
    pub has_chain: bool,
}

impl Situation {
    /// Locks a piece, by way of the hold unless it is the one in play, and gives its attack. It
    /// is refused if no such piece is at hand, or if it does not fit.
    pub fn play(&mut self, landing: Landing) -> Option<u32> {
        let mut field = self.field();
        let pose = landing.pose().filter(|&pose| field.fits(pose))?;
        let in_play = *self.queue.front()?;
        if pose.shape != in_play {
            self.spare().filter(|&spare| spare == pose.shape)?;
            if self.hold.replace(in_play).is_none() {
                self.queue.pop_front();
            }
        }
        self.queue.pop_front();
        let lines = field.place(pose).count_ones();
        let feat = Feat { lines, spin: landing.spin, is_perfect: field.is_empty() };
        let (attack, after) =
            (USUAL_RULES.worth(feat, self.streaks()).1, self.streaks().after(feat));
        self.columns = field.0;
        (self.clears_in_a_row, self.has_chain) = (after.clears, after.difficult > 0);
        Some(attack)
    }

    /// Where the strongest bot would put a piece, unless every move tops out.
    pub fn best_landing(&self) -> Option<Landing> {
        self.choose(Champion::FITTED, Skill::STRONGEST.width, 0)
    }

    pub(crate) fn choose(
        &self,
        champion: Champion,
        width: usize,
        incoming: u32,
    ) -> Option<Landing> {
        let (in_play, spare, field) = (*self.queue.front()?, self.spare(), self.field());
        let later = self.queue.iter().skip(if self.hold.is_some() { 1 } else { 2 });
        let outlook = Outlook {
            rules: USUAL_RULES.clone(),
            motion: Motion::Free,
            turns: &QUARTER_TURNS,
            field,
            streaks: self.streaks(),
            incoming: incoming.min(VISIBLE_ROWS as u32) as u8,
            in_play,
            spare,
            later: later.copied().take(Skill::STRONGEST.depth - 1).collect(),
        };
        let mut plans = Vec::new();
        for shape in [in_play].into_iter().chain(spare.filter(|&spare| spare != in_play)) {
            let Some(start) = Pose::enter(shape, &field) else { break };
            let moves = Moves::all(start, Motion::Free, USUAL_RULES.turning());
            let hold = shape != in_play;
            Landings::on(&field, Moves { turns: &QUARTER_TURNS, ..moves }, Vectors::widest())
                .for_each(|pose, spin| plans.push((Plan { hold, pose, spin }, 0)));
        }
        let mut search = Search::on(outlook, Taste::Champion(champion), width, plans);
        search.think(usize::MAX);
        search.best().map(Landing::from)
    }

    fn field(&self) -> Field {
        Field(self.columns.map(|column| column & rows_below(HEIGHT as u32)))
    }

    fn spare(&self) -> Option<Shape> {
        self.hold.or(self.queue.get(1).copied())
    }

    fn streaks(&self) -> Streaks {
        Streaks { clears: self.clears_in_a_row, difficult: self.has_chain.into() }
    }
}
