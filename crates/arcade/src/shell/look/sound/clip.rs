//! Sampled sound, and the few ways of making it that wooden toys need.

use std::f32::consts::TAU;
use std::sync::Arc;

use bevy::prelude::*;
use pentacade_core::{Player, Rng, Seed};

pub(crate) const RATE: u32 = 44_100;

/// Mono samples.
#[derive(Clone)]
pub(crate) struct Clip(pub(crate) Arc<[f32]>);

/// A sound being built up.
pub(super) struct Track(Vec<f32>);

impl Track {
    pub(super) fn silence(seconds: f32) -> Self {
        Self(vec![0.0; (seconds * RATE as f32) as usize])
    }

    /// Adds `wave`, a function of the time since `start`. Past the end it wraps, for loops.
    fn add(&mut self, start: f32, seconds: f32, mut wave: impl FnMut(f32) -> f32) {
        let (first, length) = ((start * RATE as f32) as usize, self.0.len());
        for index in 0..(seconds * RATE as f32) as usize {
            let time = index as f32 / RATE as f32;
            // A sound that starts or stops within a millisecond clicks.
            let edges = (time.min(seconds - time) / 0.002).min(1.0);
            self.0[(first + index) % length] += wave(time) * edges;
        }
    }

    /// One mode of a struck object, gliding from one pitch to another and dying away in `seconds`.
    pub(super) fn ring(&mut self, start: f32, seconds: f32, [from, to]: [f32; 2], level: f32) {
        let mut phase = 0.0_f32;
        self.add(start, seconds, |time| {
            let hertz = from.lerp(to, (3.0 * time / seconds).min(1.0));
            phase = (phase + hertz / RATE as f32).fract();
            (phase * TAU).sin() * level * (-5.5 * time / seconds).exp()
        });
    }

    /// Noise that swells and fades, dulled by a `brightness` from 0 to 1.
    pub(super) fn brush(&mut self, start: f32, seconds: f32, brightness: f32, level: f32) {
        let (mut rng, mut smoothed) = (Rng::new(Seed(0), "noise", Player::ONE), 0.0_f32);
        self.add(start, seconds, |time| {
            smoothed = smoothed.lerp(rng.unit() * 2.0 - 1.0, brightness);
            let share = time / seconds;
            smoothed * level * (share * 5.0).min(1.0) * (1.0 - share).powi(2)
        });
    }

    /// A marimba bar, whose overtones are tuned to about 4 and 10 times its note.
    pub(super) fn marimba(&mut self, start: f32, hertz: f32, level: f32) {
        for (ratio, seconds, share) in [(1.0, 0.6, 1.0), (4.0, 0.16, 0.3), (9.9, 0.04, 0.1)] {
            self.ring(start, seconds, [hertz * ratio; 2], level * share);
        }
    }

    pub(super) fn woodblock(&mut self, start: f32, hertz: f32, level: f32) {
        for (ratio, seconds, share) in [(1.0, 0.07, 1.0), (2.6, 0.035, 0.4)] {
            self.ring(start, seconds, [hertz * ratio; 2], level * share);
        }
    }

    pub(super) fn into_clip(self) -> Clip {
        Clip(self.0.into())
    }
}
