//! Adds up the clips that are playing, at any pitch and for a device of any rate.

use super::MAX_PLAYING;
use super::clip::{Clip, RATE};

#[derive(Default)]
pub(super) struct Mixer {
    effects: Vec<Playhead>,
    music: Option<Playhead>,
}

struct Playhead {
    clip: Clip,
    /// In the clip's own samples.
    position: f64,
    speed: f32,
    gain: f32,
}

impl Mixer {
    /// The oldest sound gives way, so nothing piles up while there is no device to play on.
    pub(super) fn play(&mut self, clip: Clip, speed: f32, gain: f32) {
        if self.effects.len() == MAX_PLAYING {
            self.effects.remove(0);
        }
        self.effects.push(Playhead { clip, position: 0.0, speed, gain });
    }

    pub(super) fn loop_music(&mut self, clip: Clip, gain: f32) {
        self.music.get_or_insert(Playhead { clip, position: 0.0, speed: 1.0, gain }).gain = gain;
    }

    /// Drops the sounds that a device which has only now appeared would play late.
    pub(super) fn hush(&mut self) {
        self.effects.clear();
    }

    /// The next sample for a device that takes `rate` of them a second.
    pub(super) fn next(&mut self, rate: u32) -> f32 {
        let step = f64::from(RATE) / f64::from(rate);
        let mut sum = 0.0;
        self.effects.retain_mut(|effect| {
            sum += effect.advance(step);
            effect.position < effect.clip.0.len() as f64
        });
        if let Some(music) = &mut self.music {
            sum += music.advance(step);
            if music.position >= music.clip.0.len() as f64 {
                music.position -= music.clip.0.len() as f64;
            }
        }
        sum.clamp(-1.0, 1.0)
    }
}

impl Playhead {
    fn advance(&mut self, step: f64) -> f32 {
        let index = self.position as usize;
        let [from, to] = [index, index + 1].map(|at| self.clip.0.get(at).copied().unwrap_or(0.0));
        let share = (self.position - index as f64) as f32;
        self.position += step * f64::from(self.speed);
        (from + (to - from) * share) * self.gain
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each sample says where in the clip it is.
    fn ramp(length: usize) -> Clip {
        Clip((0..length).map(|index| index as f32 / length as f32).collect())
    }

    #[test]
    fn a_sound_has_its_pitch_from_its_first_sample_at_any_rate() {
        for (rate, speed) in [(44_100, 2.0), (48_000, 0.5), (192_000, 1.5), (8_000, 1.0)] {
            let mut mixer = Mixer::default();
            mixer.play(ramp(RATE as usize), speed, 1.0);
            for sample in 0..600 {
                let seconds_in = sample as f32 / rate as f32 * speed;
                assert!((mixer.next(rate) - seconds_in).abs() < 1e-5, "{rate} Hz, {sample}");
            }
        }
    }

    #[test]
    fn an_effect_ends_and_the_music_goes_round() {
        let mut mixer = Mixer::default();
        mixer.play(Clip([0.5; 2].into()), 1.0, 0.5);
        mixer.loop_music(ramp(4), 1.0);
        assert_eq!([(); 6].map(|()| mixer.next(RATE)), [0.25, 0.5, 0.5, 0.75, 0.0, 0.25]);
        assert!(mixer.effects.is_empty());
    }
}
