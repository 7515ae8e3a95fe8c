//! Where a batch writes what has happened.

/// Whether an episode has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Ending {
    /// It has not.
    None = 0,
    /// Its game is over.
    Terminated = 1,
    /// It has run out of steps, or is as long as a replay can be.
    Truncated = 2,
}

/// Each list starts as zeros, and goes episode by episode and, but for `endings`, agent by agent.
pub struct Sheet<'a> {
    /// The observations' bytes.
    pub bytes: &'a mut [u8],
    /// Their floats.
    pub floats: &'a mut [f32],
    /// The rewards of the last step.
    pub rewards: &'a mut [f32],
    /// The game's scores.
    pub scores: &'a mut [u64],
    /// An [`Ending`] for each episode.
    pub endings: &'a mut [u8],
}

/// How much of each list one episode has.
#[derive(Clone, Copy)]
pub(crate) struct Stride {
    pub(crate) agents: usize,
    /// For each agent.
    pub(crate) bytes: usize,
    pub(crate) floats: usize,
}

impl<'a> Sheet<'a> {
    /// Cuts off the part for its first `count` episodes.
    pub(crate) fn take(&mut self, count: usize, stride: Stride) -> Sheet<'a> {
        let agents = count * stride.agents;
        Sheet {
            bytes: first(&mut self.bytes, agents * stride.bytes),
            floats: first(&mut self.floats, agents * stride.floats),
            rewards: first(&mut self.rewards, agents),
            scores: first(&mut self.scores, agents),
            endings: first(&mut self.endings, count),
        }
    }
}

fn first<'a, T>(list: &mut &'a mut [T], count: usize) -> &'a mut [T] {
    list.split_off_mut(..count).expect("the sheet is as large as the batch")
}
