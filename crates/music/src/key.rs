//! Keys, and the pitches of their degrees.

use std::fmt;

const TONICS: [&str; 12] = ["C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"];
/// The semitones from the tonic of a major scale to each of its degrees.
const MAJOR: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];

/// Each is the major scale, begun on this step of it.
pub(crate) const SCALES: [(&str, i32); 6] =
    [("major", 0), ("dorian", 1), ("phrygian", 2), ("lydian", 3), ("mixolydian", 4), ("minor", 5)];

/// A tonic and a scale of seven notes, shown as `D minor`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    /// In semitones above C.
    tonic: i32,
    scale: i32,
}

impl Key {
    /// `tonic` is a small letter, with `#` or `b` after it for a black note.
    pub(crate) fn new(tonic: &str, scale: i32) -> Option<Self> {
        let mut characters = tonic.chars();
        let white = MAJOR["cdefgab".find(characters.next()?)?];
        let shift = match characters.as_str() {
            "" => 0,
            "#" | "♯" => 1,
            "b" | "♭" => -1,
            _ => return None,
        };
        Some(Self { tonic: (white + shift).rem_euclid(12), scale })
    }

    /// Whether the note that is `semitones` above any C belongs to it.
    pub fn has(self, semitones: i32) -> bool {
        (0..7).any(|step| (self.pitch(0, step) - semitones) % 12 == 0)
    }

    /// The note `steps` of the scale above the tonic in `octave`, as MIDI numbers it: middle C is 60.
    pub(crate) fn pitch(self, octave: i32, steps: i32) -> i32 {
        let major = |step: i32| 12 * step.div_euclid(7) + MAJOR[step.rem_euclid(7) as usize];
        12 * (octave + 1) + self.tonic + major(self.scale + steps) - major(self.scale)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {}", TONICS[self.tonic as usize], SCALES[self.scale as usize].0)
    }
}

pub(crate) fn hertz(pitch: i32) -> f32 {
    440.0 * ((pitch - 69) as f32 / 12.0).exp2()
}
