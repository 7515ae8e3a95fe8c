//! The best few places found for the held fruit.

use super::effort::MAX_FINALISTS;
use super::trial::Moment;

/// How much the pile after the second drop counts, against the pile after the first.
const NEXT_WEIGHT: f32 = 0.8;
/// Places side by side often end alike. Of two whose trouble is this close, only the better is kept.
const ALIKE: f32 = 0.003;

#[derive(Clone, Default)]
pub(super) struct Finalist {
    pub(super) x: f32,
    pub(super) outcome: Moment,
    pub(super) trouble: f32,
    /// The best place found for the next fruit on `outcome`, and the trouble that it leaves.
    pub(super) next_x: Option<f32>,
    trouble_after_next: f32,
}

impl Finalist {
    pub(super) fn follow_with(&mut self, next_x: f32, trouble: f32) {
        if self.next_x.is_none() || trouble < self.trouble_after_next {
            (self.next_x, self.trouble_after_next) = (Some(next_x), trouble);
        }
    }

    fn total(&self) -> f32 {
        self.trouble + (self.trouble_after_next - self.trouble) * NEXT_WEIGHT
    }
}

/// The least trouble first, as it stood when they were offered or last narrowed.
#[derive(Clone, Default)]
pub(super) struct Finalists {
    seats: [Finalist; MAX_FINALISTS],
    len: usize,
    room: usize,
}

impl Finalists {
    pub(super) fn clear(&mut self, room: usize) {
        (self.len, self.room) = (0, room);
    }

    pub(super) fn ranked(&mut self) -> &mut [Finalist] {
        &mut self.seats[..self.len]
    }

    pub(super) fn offer(&mut self, x: f32, trouble: f32, outcome: &Moment) {
        let seated = &self.seats[..self.len];
        let rank =
            seated.iter().position(|finalist| trouble < finalist.trouble).unwrap_or(self.len);
        let alike = seated.iter().position(|finalist| (finalist.trouble - trouble).abs() < ALIKE);
        if rank == self.room || alike.is_some_and(|alike| alike < rank) {
            return;
        }
        let leaving = alike.unwrap_or_else(|| {
            self.len = (self.len + 1).min(self.room);
            self.len - 1
        });
        self.seats[rank..=leaving].rotate_right(1);
        let finalist = &mut self.seats[rank];
        (finalist.x, finalist.trouble, finalist.next_x) = (x, trouble, None);
        finalist.outcome.copy_from(outcome);
    }

    /// Keeps the best `count`, now that the next fruit has been tried on all.
    pub(super) fn narrow(&mut self, count: usize) {
        self.ranked().sort_by(|a, b| a.total().total_cmp(&b.total()));
        self.len = self.len.min(count);
    }

    /// The best of those that the next fruit has been tried on, or else the first.
    pub(super) fn best(&self) -> Option<&Finalist> {
        self.seats[..self.len].iter().reduce(|best, other| {
            if other.next_x.is_some() && other.total() < best.total() { other } else { best }
        })
    }
}
