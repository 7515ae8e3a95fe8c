//! The few ways of making sound that wooden toys need.

use std::f32::consts::TAU;

use pentacade_core::{Player, Rng, Seed};

/// A sound that starts or stops within a millisecond clicks.
const EDGE_SECONDS: f32 = 0.002;
const BREATH_EDGE_SECONDS: f32 = 0.04;
/// A ring has fallen by e to this power, or 48 dB, when it stops.
const RING_DECAY: f32 = 5.5;
const VIBRATO_HERTZ: f32 = 5.0;
/// A tenth of a semitone.
const VIBRATO_DEPTH: f32 = 0.006;
/// The rate at which a brush's brightness is its filter's coefficient.
const BRUSH_RATE: f32 = 44_100.0;

/// The sounds that are under way or still to come. Each `start` is in seconds from now.
#[derive(Clone, Debug)]
pub struct Track {
    rate: f32,
    sounds: Vec<Sound>,
}

#[derive(Clone, Debug)]
struct Sound {
    wave: Wave,
    level: f32,
    /// This and the next three are in samples.
    wait: usize,
    age: usize,
    length: usize,
    edge: f32,
}

/// Phases are in turns, and pitches in turns a sample.
#[derive(Clone, Debug)]
enum Wave {
    Ring { phase: f32, from: f32, to: f32, left: f32, decay: f32 },
    Breath { phase: f32, pitch: f32, vibrato: f32 },
    Brush { rng: Rng, smoothed: f32, brightness: f32 },
}

impl Track {
    /// Silence, at `rate` samples a second.
    pub fn new(rate: u32) -> Self {
        Self { rate: rate as f32, sounds: Vec::new() }
    }

    /// One mode of a struck object, gliding from one pitch to another and dying away in `seconds`.
    pub fn ring(&mut self, start: f32, seconds: f32, hertz: [f32; 2], level: f32) {
        let [from, to] = hertz.map(|hertz| hertz / self.rate);
        let decay = (-RING_DECAY / (seconds * self.rate)).exp();
        if can_carry(from.max(to)) {
            let wave = Wave::Ring { phase: 0.0, from, to, left: 1.0, decay };
            self.add(wave, [start, seconds, EDGE_SECONDS], level);
        }
    }

    /// Noise that swells and fades, dulled by a `brightness` from 0 to 1.
    pub fn brush(&mut self, start: f32, seconds: f32, brightness: f32, level: f32) {
        // At a higher rate the same noise is spread over more that cannot be heard.
        let finer = self.rate / BRUSH_RATE;
        let brightness = 1.0 - (1.0 - brightness).powf(1.0 / finer);
        let rng = Rng::new(Seed(0), "noise", Player::ONE);
        let wave = Wave::Brush { rng, smoothed: 0.0, brightness };
        self.add(wave, [start, seconds, EDGE_SECONDS], level * finer.sqrt());
    }

    /// One harmonic of a blown pipe, which wavers more the longer it is held.
    pub(crate) fn breath(&mut self, start: f32, seconds: f32, hertz: f32, level: f32) {
        let (pitch, vibrato) = (hertz / self.rate, VIBRATO_HERTZ / self.rate);
        if can_carry(pitch) {
            let wave = Wave::Breath { phase: 0.0, pitch, vibrato };
            self.add(wave, [start, seconds, BREATH_EDGE_SECONDS], level);
        }
    }

    fn add(&mut self, wave: Wave, seconds: [f32; 3], level: f32) {
        let [wait, length, edge] = seconds.map(|seconds| seconds * self.rate);
        let (wait, length) = (wait as usize, length as usize);
        self.sounds.push(Sound { wave, level, wait, age: 0, length, edge });
    }

    /// Writes the next samples.
    pub fn fill(&mut self, block: &mut [f32]) {
        block.fill(0.0);
        self.sounds.retain_mut(|sound| {
            sound.add_to(block);
            sound.age < sound.length
        });
    }

    pub(crate) fn is_silent(&self) -> bool {
        self.sounds.is_empty()
    }
}

impl Sound {
    fn add_to(&mut self, block: &mut [f32]) {
        let waited = self.wait.min(block.len());
        let count = (block.len() - waited).min(self.length - self.age);
        let (length, level) = (self.length as f32, self.level);
        let (per_length, per_edge) = (1.0 / length, 1.0 / self.edge);
        for (sample, age) in block[waited..waited + count].iter_mut().zip(self.age as u32..) {
            let age = age as f32;
            let edges = (age.min(length - age) * per_edge).min(1.0);
            *sample += self.wave.next(age, age * per_length) * level * edges;
        }
        self.wait -= waited;
        self.age += count;
    }
}

impl Wave {
    /// The sample at `age`, which is `share` of the way through.
    #[inline(always)]
    fn next(&mut self, age: f32, share: f32) -> f32 {
        match self {
            Self::Ring { phase, from, to, left, decay } => {
                *left *= *decay;
                turn(phase, *from + (*to - *from) * (3.0 * share).min(1.0)) * *left
            }
            Self::Breath { phase, pitch, vibrato } => {
                let wavers = age * *vibrato;
                let waver = sine(wavers - wavers as u32 as f32) * (wavers / 3.0).min(1.0);
                turn(phase, *pitch * (1.0 + waver * VIBRATO_DEPTH)) * (1.0 - 0.35 * share)
            }
            Self::Brush { rng, smoothed, brightness } => {
                *smoothed += (rng.unit() * 2.0 - 1.0 - *smoothed) * *brightness;
                *smoothed * (share * 5.0).min(1.0) * (1.0 - share) * (1.0 - share)
            }
        }
    }
}

/// A pitch above half the rate would come out as a lower one.
fn can_carry(pitch: f32) -> bool {
    pitch < 0.45
}

fn turn(phase: &mut f32, pitch: f32) -> f32 {
    *phase += pitch;
    if *phase >= 1.0 {
        *phase -= 1.0;
    }
    sine(*phase)
}

/// The sine of 0 to 1 turns, by its series, since a page has no instruction for it.
fn sine(turns: f32) -> f32 {
    let centred = 0.5 - turns;
    let angle = (0.25 - (centred.abs() - 0.25).abs()).copysign(centred) * TAU;
    let square = angle * angle;
    let tail = 1.0 / 120.0 - square * (1.0 / 5040.0 - square * (1.0 / 362_880.0));
    angle * (1.0 - square * (1.0 / 6.0 - square * tail))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_series_is_a_sine() {
        for turns in (0..=1000).map(|step| step as f32 / 1000.0) {
            assert!((sine(turns) - (turns * TAU).sin()).abs() < 1e-5, "{turns}");
        }
    }

    #[test]
    fn a_pitch_that_the_rate_cannot_carry_is_left_out() {
        let mut track = Track::new(8000);
        track.ring(0.0, 1.0, [5000.0; 2], 1.0);
        track.breath(0.0, 1.0, 5000.0, 1.0);
        assert!(track.is_silent());
    }
}
