//! The sound effects: a box of wooden toys.

use pentacade_music::Track;

use super::clip::{Clip, RATE};

/// What a [`Sound`](super::Sound) is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Voice {
    /// A move.
    Woodblock,
    /// A landing or a blow.
    Felt,
    /// A merge or a bite.
    Cork,
    /// A reward.
    Marimba,
    /// A swing or a rush.
    Whoosh,
    /// A rising tune for something achieved.
    Fanfare,
    /// A falling tune for a loss.
    Sigh,
}

impl Voice {
    pub(super) const ALL: [Self; 7] = [
        Self::Woodblock,
        Self::Felt,
        Self::Cork,
        Self::Marimba,
        Self::Whoosh,
        Self::Fanfare,
        Self::Sigh,
    ];

    pub(super) fn clip(self) -> Clip {
        let seconds = match self {
            Self::Woodblock | Self::Felt | Self::Cork | Self::Whoosh => 0.2,
            Self::Marimba => 0.61,
            Self::Fanfare | Self::Sigh => 1.1,
        };
        let mut track = Track::new(RATE);
        let mut tune = |degrees: &[i32], gap: f32| {
            for (index, &degree) in degrees.iter().enumerate() {
                track.marimba(index as f32 * gap, note(degree), 0.3);
            }
        };
        match self {
            Self::Marimba => tune(&[5], 0.0),
            Self::Fanfare => tune(&[3, 5, 7, 8, 10], 0.09),
            Self::Sigh => tune(&[3, 2, 0, -1], 0.15),
            Self::Woodblock => track.woodblock(0.0, 880.0, 0.3),
            Self::Whoosh => track.brush(0.0, 0.18, 0.22, 0.9),
            Self::Felt => {
                track.ring(0.0, 0.18, [230.0, 110.0], 0.55);
                track.brush(0.0, 0.04, 0.08, 0.7);
            }
            Self::Cork => {
                track.ring(0.0, 0.11, [330.0, 784.0], 0.5);
                track.brush(0.0, 0.012, 0.5, 0.25);
            }
        }
        Clip::record(track, seconds)
    }
}

/// The semitones from a major pentatonic scale's root to one of its degrees.
pub(super) fn pentatonic(degree: i32) -> f32 {
    (12 * degree.div_euclid(5) + [0, 2, 4, 7, 9][degree.rem_euclid(5) as usize]) as f32
}

/// The pitch of a degree of the pentatonic scale on middle C, which every piece's key holds.
fn note(degree: i32) -> f32 {
    261.63 * (pentatonic(degree) / 12.0).exp2()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_clip_is_audible_and_none_clips() {
        for clip in Voice::ALL.map(Voice::clip) {
            let peak = clip.0.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((0.1..0.9).contains(&peak), "a clip peaks at {peak}");
        }
    }

    #[test]
    fn effects_end_in_silence() {
        for voice in Voice::ALL {
            assert_eq!(voice.clip().0.last(), Some(&0.0), "{voice:?}");
        }
    }
}
