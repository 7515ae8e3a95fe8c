//! Adds up the music and the clips that are playing, at any pitch and for a device of any rate.

use pentacade_music::Jukebox;

use super::clip::{Clip, RATE};
use super::{MAX_PLAYING, Music, Sting};

#[derive(Default)]
pub(super) struct Mixer {
    effects: Vec<Playhead>,
    music: Music,
    music_gain: f32,
    /// Only while a device asks for samples and the music is turned up.
    jukebox: Option<Jukebox>,
    block: Vec<f32>,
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

    pub(super) fn set_music(&mut self, music: Music, gain: f32) {
        (self.music, self.music_gain) = (music, gain);
        self.jukebox.take_if(|_| gain == 0.0);
        // Here, so that the device's thread does not have to read the piece.
        if let Some(jukebox) = &mut self.jukebox {
            jukebox.play(music.piece, music.danger);
        }
    }

    pub(super) fn sting(&mut self, sting: Sting) {
        if let Some(jukebox) = &mut self.jukebox {
            jukebox.sting(sting.into());
        }
    }

    /// Drops the sounds that a device which has only now appeared would play late, or at another rate.
    pub(super) fn hush(&mut self) {
        self.effects.clear();
        self.jukebox = None;
    }

    /// The next `count` samples for a device that takes `rate` of them a second.
    pub(super) fn next(&mut self, count: usize, rate: u32) -> &[f32] {
        self.block.clear();
        self.block.resize(count, 0.0);
        if self.music_gain > 0.0 {
            let jukebox = self.jukebox.get_or_insert_with(|| Jukebox::new(rate));
            jukebox.play(self.music.piece, self.music.danger);
            jukebox.fill(&mut self.block);
        }
        let step = f64::from(RATE) / f64::from(rate);
        for sample in &mut self.block {
            let effects: f32 = self.effects.iter_mut().map(|effect| effect.advance(step)).sum();
            *sample = (*sample * self.music_gain + effects).clamp(-1.0, 1.0);
        }
        self.effects.retain(|effect| effect.position < effect.clip.0.len() as f64);
        &self.block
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
            for (index, sample) in mixer.next(600, rate).iter().enumerate() {
                let seconds_in = index as f32 / rate as f32 * speed;
                assert!((sample - seconds_in).abs() < 1e-5, "{rate} Hz, {index}");
            }
        }
    }

    #[test]
    fn an_effect_ends() {
        let mut mixer = Mixer::default();
        mixer.play(Clip([0.5; 2].into()), 1.0, 0.5);
        assert_eq!(mixer.next(4, RATE), [0.25, 0.25, 0.0, 0.0]);
        assert!(mixer.effects.is_empty());
    }

    #[test]
    fn music_follows_its_volume() {
        let [whole, half] = [1.0, 0.5].map(|gain| {
            let mut mixer = Mixer::default();
            mixer.set_music(Music::default(), gain);
            mixer.next(1000, RATE)[999]
        });
        assert!(half != 0.0 && whole == 2.0 * half);
    }

    #[test]
    fn no_music_is_made_without_a_device_or_at_no_volume() {
        let mut mixer = Mixer::default();
        mixer.set_music(Music::default(), 1.0);
        mixer.sting(Sting::Won);
        assert!(mixer.jukebox.is_none());

        mixer.next(100, RATE);
        assert!(mixer.jukebox.is_some());
        mixer.set_music(Music::default(), 0.0);
        assert_eq!(mixer.next(100, RATE), [0.0; 100]);
        assert!(mixer.jukebox.is_none());
    }
}
