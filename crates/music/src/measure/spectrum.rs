//! Which notes a sound holds.

use std::f32::consts::TAU;
use std::ops::Range;

use super::RATE;

/// A third of a second, which parts pitches 3 Hz apart.
const WINDOW: usize = 1 << 14;
/// Below this a semitone is too narrow for the window.
const HERTZ: Range<f32> = 100.0..5000.0;

/// The share of the energy from 100 Hz to 5 kHz that is nearest each of the twelve notes, from C up.
pub fn pitch_classes(samples: &[f32]) -> [f32; 12] {
    let turns = (0..WINDOW).map(|index| (TAU * index as f32 / WINDOW as f32).sin_cos());
    let (turns, mut power) = (turns.collect::<Vec<_>>(), vec![0.0; WINDOW / 2]);
    for window in samples.windows(WINDOW).step_by(WINDOW / 2) {
        let hann = window.iter().zip(&turns).map(|(sample, (_, cos))| sample * (1.0 - cos));
        for (power, [real, imaginary]) in power.iter_mut().zip(fourier(hann, &turns)) {
            *power += real * real + imaginary * imaginary;
        }
    }
    let mut classes = [0.0; 12];
    for (bin, power) in power.into_iter().enumerate() {
        let hertz = bin as f32 * RATE as f32 / WINDOW as f32;
        if HERTZ.contains(&hertz) {
            classes[(69.0 + 12.0 * (hertz / 440.0).log2()).round() as usize % 12] += power;
        }
    }
    let total = classes.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    classes.map(|power| power / total)
}

/// Cooley and Tukey's transform of one window. `turns` has the sine and cosine of each share of a turn.
fn fourier(samples: impl Iterator<Item = f32>, turns: &[(f32, f32)]) -> Vec<[f32; 2]> {
    let mut bins = vec![[0.0; 2]; WINDOW];
    for (index, sample) in samples.enumerate() {
        bins[index.reverse_bits() >> (usize::BITS - WINDOW.ilog2())][0] = sample;
    }
    for size in (1..=WINDOW.ilog2()).map(|power| 1 << power) {
        for run in bins.chunks_mut(size) {
            let (evens, odds) = run.split_at_mut(size / 2);
            let turns = turns.iter().step_by(WINDOW / size);
            for ((even, odd), (sin, cos)) in evens.iter_mut().zip(odds).zip(turns) {
                let turned = [odd[0] * cos + odd[1] * sin, odd[1] * cos - odd[0] * sin];
                *odd = [even[0] - turned[0], even[1] - turned[1]];
                *even = [even[0] + turned[0], even[1] + turned[1]];
            }
        }
    }
    bins
}
