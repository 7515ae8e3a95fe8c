//! The box of wooden toys.

use crate::Track;

/// An overtone's ratio to the note, the seconds for which it rings, and its share of the level.
type Mode = (f32, f32, f32);

/// A marimba's bar is carved until its overtones are about 4 and 10 times its note.
const MARIMBA: Instrument =
    Instrument::Struck(&[(1.0, 0.6, 1.0), (4.0, 0.16, 0.3), (9.9, 0.04, 0.1)]);
const WOODBLOCK: Instrument = Instrument::Struck(&[(1.0, 0.07, 1.0), (2.6, 0.035, 0.4)]);

pub(crate) const INSTRUMENTS: [(&str, Instrument); 12] = [
    ("marimba", MARIMBA),
    ("xylophone", Instrument::Struck(&[(1.0, 0.45, 1.0), (3.0, 0.14, 0.4), (6.0, 0.05, 0.15)])),
    ("kalimba", Instrument::Struck(&[(1.0, 1.4, 0.8), (2.0, 0.4, 0.08), (5.9, 0.08, 0.2)])),
    (
        "harp",
        Instrument::Struck(&[(1.0, 1.1, 0.7), (2.0, 0.7, 0.4), (3.0, 0.4, 0.2), (4.0, 0.2, 0.1)]),
    ),
    // Its overtones are all that a small speaker gives of it.
    (
        "bass",
        Instrument::Struck(&[(1.0, 0.8, 0.8), (2.0, 0.6, 0.6), (3.0, 0.3, 0.3), (4.0, 0.2, 0.15)]),
    ),
    ("log", Instrument::Struck(&[(1.0, 0.3, 1.0), (2.0, 0.16, 0.5), (5.4, 0.03, 0.3)])),
    ("woodblock", WOODBLOCK),
    ("flute", Instrument::Blown(&[(1.0, 0.55), (2.0, 0.12), (3.0, 0.04)])),
    ("pipe", Instrument::Blown(&[(1.0, 0.55), (2.0, 0.06), (3.0, 0.2), (4.0, 0.04)])),
    ("cork", Instrument::Cork),
    ("drum", Instrument::Drum),
    ("shaker", Instrument::Shaker),
];

/// A pipe's note runs this far into the next, so that a phrase is joined.
const SLUR_SECONDS: f32 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Instrument {
    Struck(&'static [Mode]),
    /// Each harmonic's ratio and share.
    Blown(&'static [(f32, f32)]),
    Cork,
    Drum,
    Shaker,
}

impl Instrument {
    /// Plays a note that is written to last for `held` seconds.
    pub(crate) fn play(self, track: &mut Track, start: f32, held: f32, hertz: f32, level: f32) {
        match self {
            Self::Struck(modes) => {
                // A long note is left to ring, where a short one is damped.
                let stretch = (2.0 * held).clamp(1.0, 2.5);
                for &(ratio, seconds, share) in modes {
                    track.ring(start, seconds * stretch, [hertz * ratio; 2], level * share);
                }
            }
            Self::Blown(harmonics) => {
                for &(ratio, share) in harmonics {
                    track.breath(start, held + SLUR_SECONDS, hertz * ratio, level * share);
                }
                track.brush(start, 0.07, 0.2, level * 0.15);
            }
            Self::Cork => {
                track.ring(start, 0.04, [hertz * 0.5, hertz], level * 0.7);
                track.ring(start + 0.012, 0.2, [hertz; 2], level * 0.8);
            }
            Self::Drum => {
                track.ring(start, 0.07, [hertz * 3.0, hertz * 2.0], level * 0.7);
                track.ring(start, 0.22, [hertz; 2], level);
                track.brush(start, 0.04, 0.08, level * 1.3);
            }
            Self::Shaker => track.brush(start, 0.08, 0.5, level * 3.0),
        }
    }
}

impl Track {
    /// A bar of the marimba.
    pub fn marimba(&mut self, start: f32, hertz: f32, level: f32) {
        MARIMBA.play(self, start, 0.0, hertz, level);
    }

    /// A knock on a woodblock.
    pub fn woodblock(&mut self, start: f32, hertz: f32, level: f32) {
        WOODBLOCK.play(self, start, 0.0, hertz, level);
    }
}
