//! What can be said of music without hearing it.

mod loudness;
mod spectrum;

pub use self::loudness::loudness;
pub use self::spectrum::pitch_classes;
use crate::{Ending, Key, Performance, Piece};

/// The rate of all that is measured, for which ITU-R BS.1770 gives its filters.
pub const RATE: u32 = 48_000;
/// Longer than any note rings.
const TAIL_SECONDS: usize = 4;

/// One round as it sounds the second time, with the last notes ringing into the first. Played as a
/// loop, it is what a [`Performance`] gives.
pub fn round(piece: &Piece, danger: f32) -> Vec<f32> {
    let mut performance = Performance::new(piece.clone(), RATE, danger);
    let mut samples = vec![0.0; performance.length()];
    let tail = samples.len().min(TAIL_SECONDS * RATE as usize);
    performance.fill(&mut samples);
    performance.fill(&mut samples[..tail]);
    samples
}

/// A sting, until it has died away.
pub fn sting(piece: &Piece, ending: Ending) -> Vec<f32> {
    let mut performance = Performance::sting(piece.clone(), RATE, ending);
    let (mut samples, mut block) = (Vec::new(), [0.0; RATE as usize / 10]);
    while !performance.is_over() {
        performance.fill(&mut block);
        samples.extend(block);
    }
    samples
}

/// The largest sample, in decibels. A device clips above 0.
pub fn peak(samples: &[f32]) -> f32 {
    20.0 * samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak)).log10()
}

/// The click where a loop's end meets its start, in decibels: the most that one of the samples there
/// is off the straight line through the two before it.
pub fn seam(samples: &[f32]) -> f32 {
    let ends = samples[samples.len().saturating_sub(2)..].iter().chain(samples.iter().take(2));
    let ends: Vec<_> = ends.collect();
    peak(&ends.windows(3).map(|run| run[2] - 2.0 * run[1] + run[0]).collect::<Vec<_>>())
}

/// The share of some [`pitch_classes`] that is in `key`. Noise has 7 in 12.
pub fn in_key(pitch_classes: &[f32; 12], key: Key) -> f32 {
    (0..).zip(pitch_classes).filter(|&(note, _)| key.has(note)).map(|(_, share)| share).sum()
}
