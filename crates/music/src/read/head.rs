//! The lines before the first section.

use pentacade_core::InputError;

use super::words::{at_most, expected, named, number, taken, unknown};
use crate::Key;
use crate::instrument::INSTRUMENTS;
use crate::key::SCALES;
use crate::piece::{LAYER_FADE, Layer};

const MAX_LAYERS: usize = 16;
const MAX_BEATS: usize = 8;
const LAYER_EXAMPLE: &str = "layer tune marimba octave 5 level 0.8 from 0.4";
const EXAMPLES: [(&str, &str); 7] = [
    ("key", "key D minor"),
    ("tempo", "tempo 120"),
    ("metre", "metre 2 2 2 2"),
    ("swing", "swing 0.3"),
    ("volume", "volume 0 -1.5 2"),
    ("layer", LAYER_EXAMPLE),
    ("form", "form A A B A"),
];

#[derive(Default)]
pub(super) struct Head {
    pub(super) key: Option<Key>,
    pub(super) tempo: Option<f32>,
    /// The steps in each beat of a bar.
    pub(super) metre: Option<Vec<usize>>,
    pub(super) swing: Option<f32>,
    pub(super) volume: Option<[f32; 3]>,
    pub(super) layers: Vec<Layer>,
    /// With its line, since its sections are not known yet.
    pub(super) form: Option<(usize, Vec<String>)>,
}

impl Head {
    pub(super) fn read(
        &mut self,
        line: usize,
        first: &str,
        rest: &[&str],
    ) -> Result<(), InputError> {
        let decibels = |word| number(word, -24.0..=12.0);
        match (first, rest) {
            ("key", [tonic, scale]) => {
                let key = Key::new(tonic, named(scale, &SCALES)?);
                let no_note =
                    || InputError::new(format!("`{tonic}` is not a note such as C or F#"));
                set(&mut self.key, key.ok_or_else(no_note)?)
            }
            ("tempo", [tempo]) => set(&mut self.tempo, number(tempo, 30.0..=300.0)?),
            ("swing", [swing]) => set(&mut self.swing, number(swing, 0.0..=0.5)?),
            ("volume", [calm, full, stings]) => {
                set(&mut self.volume, [decibels(calm)?, decibels(full)?, decibels(stings)?])
            }
            ("metre", [_, ..]) => {
                at_most(rest.len(), MAX_BEATS, "beats")?;
                let beats: Result<_, _> = rest.iter().map(|steps| number(steps, 1..=6)).collect();
                set(&mut self.metre, beats?)
            }
            ("form", [_, ..]) => {
                set(&mut self.form, (line, rest.iter().map(|&name| name.into()).collect()))
            }
            ("layer", [name, instrument, options @ ..]) => {
                self.add_layer(name, instrument, options)
            }
            _ => Err(expected(named(first, &EXAMPLES)?)),
        }
    }

    fn add_layer(
        &mut self,
        name: &str,
        instrument: &str,
        options: &[&str],
    ) -> Result<(), InputError> {
        if ["chords", "section"].contains(&name) || self.layer(name).is_some() {
            return Err(taken(name));
        }
        let instrument = named(instrument, &INSTRUMENTS)?;
        let mut layer = Layer { name: name.into(), instrument, octave: 4, level: 1.0, from: None };
        for option in options.chunks(2) {
            match option {
                ["octave", octave] => layer.octave = number(octave, 1..=7)?,
                ["level", level] => layer.level = number(level, 0.0..=2.0)?,
                ["from", from] => layer.from = Some(number(from, 0.0..=1.0 - LAYER_FADE)?),
                [other, _] => return Err(unknown(other, ["octave", "level", "from"])),
                _ => return Err(expected(LAYER_EXAMPLE)),
            }
        }
        self.layers.push(layer);
        at_most(self.layers.len(), MAX_LAYERS, "layers")
    }

    pub(super) fn layer(&self, name: &str) -> Option<usize> {
        self.layers.iter().position(|layer| layer.name == name)
    }
}

fn set<T>(slot: &mut Option<T>, value: T) -> Result<(), InputError> {
    slot.replace(value).map_or(Ok(()), |_| Err(InputError::new("is given twice")))
}
