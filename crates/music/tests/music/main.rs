//! The music's tests.

mod jukebox;
mod meters;
mod pieces;
mod reading;

use pentacade_core::{InputError, TextFile};
use pentacade_music::Piece;

/// One bar of two seconds, whose last note rings over its end.
const SMALL: &str = "\
key A minor
tempo 120
metre 2 2 2 2
layer tune kalimba
layer beat drum octave 2 from 0.5
form A

section A
chords 1 4
tune 1. 3'. r,. .t
beat x. o. x. o.
section won like A
section lost like A
";

fn parse(text: &str) -> Result<Piece, InputError> {
    Piece::parse(&TextFile::new("own.tune", text)?)
}

fn samples(count: usize, mut fill: impl FnMut(&mut [f32])) -> Vec<f32> {
    let mut samples = vec![0.0; count];
    fill(&mut samples);
    samples
}

fn power(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32
}

fn minus(whole: &[f32], part: &[f32]) -> Vec<f32> {
    whole.iter().zip(part).map(|(whole, part)| whole - part).collect()
}
