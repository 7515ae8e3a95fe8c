//! Music made well before it is heard, which can still answer at once.

use std::collections::VecDeque;

use crate::Jukebox;

const CHUNKS_A_SECOND: u32 = 10;
const MOST_TAKEN_BACK: usize = 30;

/// A jukebox whose latest chunks can be taken back, if they have not been heard, and made again
/// with a sting or another piece.
#[derive(Clone, Debug)]
pub struct Lookahead {
    jukebox: Jukebox,
    /// The jukebox as it was before each of the latest chunks.
    earlier: VecDeque<Jukebox>,
}

impl Lookahead {
    /// For a device that takes `rate` samples a second.
    pub fn new(rate: u32) -> Self {
        Self { jukebox: Jukebox::new(rate), earlier: VecDeque::new() }
    }

    /// What makes the next chunk.
    pub fn jukebox(&mut self) -> &mut Jukebox {
        &mut self.jukebox
    }

    /// The next tenth of a second.
    pub fn next_chunk(&mut self) -> Vec<f32> {
        if self.earlier.len() == MOST_TAKEN_BACK {
            self.earlier.pop_front();
        }
        self.earlier.push_back(self.jukebox.clone());
        let mut chunk = vec![0.0; (self.jukebox.rate() / CHUNKS_A_SECOND) as usize];
        self.jukebox.fill(&mut chunk);
        chunk
    }

    /// Returns to how things were before the latest `chunks`, of which it remembers three seconds.
    pub fn take_back(&mut self, chunks: usize) {
        let kept = self.earlier.len().saturating_sub(chunks);
        if let Some(earlier) = self.earlier.drain(kept..).next() {
            self.jukebox = earlier;
        }
    }
}
