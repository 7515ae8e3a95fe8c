//! Turns sections into notes, each with its time, pitch and weight.

use pentacade_core::InputError;

use super::head::Head;
use super::marks::Mark;
use super::section::Section;
use super::words::{at_most, missing};
use crate::Key;
use crate::piece::{Layer, Note, Score};

const MAX_SECONDS: usize = 600;
/// A player leans on the first beat of a bar, less on the others, and least between them.
const FIRST_BEAT: f32 = 1.0;
const ON_BEAT: f32 = 0.88;
const OFF_BEAT: f32 = 0.74;
const TAP: f32 = 0.5;
/// Three notes at this weight are about as loud as one.
const IN_CHORD: f32 = 0.58;
/// A chord's notes follow each other by this many seconds, as when it is strummed.
const STRUM: f32 = 0.008;

pub(super) struct Arranger<'a> {
    key: Key,
    layers: &'a [Layer],
    /// One for each step of a bar.
    weights: Vec<f32>,
    step_seconds: f32,
    swing: f32,
}

impl<'a> Arranger<'a> {
    pub(super) fn new(head: &'a Head, key: Key) -> Result<Self, InputError> {
        let beats = head.metre.as_ref().ok_or_else(|| missing("metre"))?;
        let step_seconds = 60.0 / head.tempo.ok_or_else(|| missing("tempo"))? / beats[0] as f32;
        let steps = beats.iter().flat_map(|&steps| 0..steps);
        let mut weights: Vec<_> =
            steps.map(|at| if at == 0 { ON_BEAT } else { OFF_BEAT }).collect();
        weights[0] = FIRST_BEAT;
        Ok(Self {
            key,
            layers: &head.layers,
            weights,
            step_seconds,
            swing: head.swing.unwrap_or(0.0),
        })
    }

    pub(super) fn score(&self, sections: &[&Section]) -> Result<Score, InputError> {
        let steps = |section: &Section| section.length() * self.weights.len();
        let seconds = self.time(sections.iter().map(|section| steps(section)).sum());
        at_most(seconds as usize, MAX_SECONDS, "seconds")?;
        let (mut notes, mut first_step) = (Vec::new(), 0);
        for section in sections {
            let marks: Vec<_> = (0..self.layers.len()).map(|layer| section.marks(layer)).collect();
            for step in 0..steps(section) {
                // The notes of every chord on this step go in turn, which keeps them all in order.
                for turn in 0..3 {
                    let root = section.root(step, self.weights.len());
                    let at = |(layer, marks): (usize, &Vec<Mark>)| {
                        self.note(layer, marks.get(step..)?, first_step + step, root, turn)
                    };
                    notes.extend(marks.iter().enumerate().filter_map(at));
                }
            }
            first_step += steps(section);
        }
        Ok(Score { notes, seconds })
    }

    /// The note that the first of `marks` has for this `turn`. Only a chord has more than one.
    fn note(
        &self,
        layer: usize,
        marks: &[Mark],
        step: usize,
        root: i32,
        turn: i32,
    ) -> Option<Note> {
        let (degree, weight) = match *marks.first()? {
            Mark::Chord(lowest) => (lowest + (root + 2 * turn).rem_euclid(7), IN_CHORD),
            _ if turn > 0 => return None,
            Mark::Rest | Mark::Hold => return None,
            Mark::Degree(degree) => (degree, 1.0),
            Mark::Tap(degree) => (degree, TAP),
            Mark::ChordTone(above) => (root + above, 1.0),
        };
        let held = marks[1..].iter().take_while(|&&mark| mark == Mark::Hold).count();
        Some(Note {
            start: self.time(step) + turn as f32 * STRUM,
            seconds: self.time(step + 1 + held) - self.time(step),
            weight: weight * self.weights[step % self.weights.len()],
            pitch: self.key.pitch(self.layers[layer].octave, degree) as i16,
            layer: layer as u8,
        })
    }

    fn time(&self, step: usize) -> f32 {
        let is_late = step % self.weights.len() % 2 == 1;
        (step as f32 + if is_late { self.swing } else { 0.0 }) * self.step_seconds
    }
}
